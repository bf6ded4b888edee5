// What the admin pages do beside PrimeFaces.

const showCurrent = () => document.querySelectorAll('.menu, .tabs').forEach(links => {
  const current = links.querySelector('[aria-current=page]');
  if (current) links.scrollLeft = current.offsetLeft - links.offsetLeft - 48;
});
showCurrent();

// A note belongs to the action before, not to the address.
history.replaceState(null, '', location.href.replace(/[?&]done=[\w-]*$/, ''));

const zone = document.querySelector('input[id$=":timeZone"]');
if (zone && !zone.value && !zone.closest('.optional')) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

document.addEventListener('click', ({target}) => target.id === 'print' && print());

if (document.getElementById('explorer')) {
  SwaggerUIBundle({url: '/openapi?format=json', dom_id: '#explorer', docExpansion: 'none', validatorUrl: null, defaultModelsExpandDepth: -1});
}

// The roster's poll drops an answer that would redraw rows which were ticked while it was on its way.
function wouldLoseTicks(xhr) {
  return xhr.responseText.includes('roster:rows') && document.querySelector('tr[aria-selected=true]') !== null;
}

// It stops once an action leads elsewhere. A poll for a job that was just deleted would overtake that page with its error.
let leaving = false;
$(document).on('pfAjaxComplete', (event, request, settings, answer) => {
  leaving ||= answer?.redirect === true;
});

// An answer that is not the note at the top, such as a preview or a new secret.
const showAnswer = () => {
  const answer = document.querySelector('.answer:not([data-seen])');
  answer?.scrollIntoView();
  answer?.setAttribute('data-seen', 'true');
};
showAnswer();

// A file that the server would refuse is not sent first.
document.querySelector('[data-too-large]')?.addEventListener('change', ({target: input}) => {
  input.setCustomValidity(input.files[0]?.size > 10 << 20 ? input.dataset.tooLarge : '');
  if (!input.reportValidity()) input.value = '';
});

// A request that hangs would hold up every later one. An import or a message may wait for its turn.
$.ajaxSetup({timeout: /^\/admin\/(import|member-import|message|plan|gaps|pick)/.test(location.pathname) ? 185000 : 35000});
$(document).on('pfAjaxError', (event, request) => {
  const notice = document.getElementById('offline');
  notice.textContent = notice.dataset[request.status] ?? notice.dataset.none;
  notice.hidden = false;
  // PrimeFaces enables a pressed button again only after an answer.
  Object.values(PrimeFaces.widgets).filter(widget => widget.jq?.hasClass('ui-state-loading')).forEach(button => PrimeFaces.buttonEndAjaxDisabled(button, button.jq));
});
$(document).on('pfAjaxSuccess', () => document.getElementById('offline').hidden = true);
$(document).on('pfAjaxComplete', () => {
  showCurrent();
  showAnswer();
  // What will be sent with the next action must not be folded away, and nor must an error.
  document.querySelectorAll('details input').forEach(input => input.closest('details').open ||= (input.type !== 'checkbox' && input.value !== '') || input.matches('[aria-invalid=true]'));
  const wrong = document.querySelector('[aria-invalid=true]:not([data-seen])');
  wrong?.focus();
  wrong?.closest('.field')?.scrollIntoView({block: 'nearest'});
  document.querySelectorAll('[aria-invalid=true]').forEach(input => input.dataset.seen = 'true');
});

// Without a request, which would redraw the table and drop a count that is mistyped.
document.addEventListener('click', ({target}) => target.closest('.tick-all')?.form.querySelectorAll('[type=checkbox]').forEach(tick => tick.checked = true));

// The box for all ticks this page's rows. The server does the same for the list's other pages.
document.addEventListener('change', ({target}) => target.matches('input.all') && target.form.querySelectorAll('.tick input').forEach(tick => tick.checked = target.checked));

// The editor's rows are kept nowhere until they are made. Its own answer may lead on.
let asking = false;
$(document).on('pfAjaxSend', () => { asking = true; }).on('pfAjaxComplete', () => { asking = false; });
addEventListener('beforeunload', event => !asking && !leaving && document.querySelectorAll('.cells.field').length > 1 && event.preventDefault());

// Enter moves down a column of counts, as in a spreadsheet.
document.addEventListener('keydown', event => {
  if (event.key === 'Enter' && event.target.matches('input.down')) {
    event.preventDefault();
    const column = [...document.querySelectorAll('input.down')];
    column[column.indexOf(event.target) + 1]?.focus();
  }
});

// In the grid, a tick and a chosen day undo each other.
document.addEventListener('change', ({target}) => {
  const scope = document.getElementById('plan:scope');
  if (scope && target.matches('.slot input')) scope.value = 'ticked';
  if (target === scope) document.querySelectorAll('.slot :checked').forEach(tick => tick.checked = false);
});

// The question before a step says which jobs it is for, and how many.
document.addEventListener('click', ({target}) => {
  if (!target.closest('.steps-on-many [data-pfconfirmcommand]')) return;
  const [scope] = document.getElementById('plan:scope').selectedOptions;
  const chosen = {ticked: '.slot :checked', all: '.slot'}[scope.value] ?? `.slot[data-day="${scope.value}"]`;
  document.querySelector('.ui-confirm-dialog-message').prepend(`${scope.text} (${document.querySelectorAll(chosen).length}): `);
});

// Enter in one of the grid's fields presses the button beside it.
document.addEventListener('keydown', ({key, target}) => {
  if (key === 'Enter' && target.matches('.steps-on-many .bar input')) $(target).closest('.bar > *').nextAll('button').first().trigger('click');
});

// The browser sends an impossible date as an empty field, which would clear the stored one.
document.addEventListener('click', event => {
  const impossible = [...event.target.closest('button[type=submit]')?.form?.elements ?? []].find(input => input.validity.badInput);
  if (impossible) {
    event.preventDefault();
    event.stopPropagation();
    impossible.reportValidity();
  }
}, true);

// An answer redraws the whole page. That must drop nothing that was typed into another card, and no password of a refused form.
const CARDS = 'form.card:not(.answer) :is(input:not([type=hidden], [type=checkbox], [type=file]), textarea, select)';
const storedIn = input => input.options ? (input.querySelector('[selected]') ?? input.options[0])?.value : input.defaultValue;
let unsent = [];
$(document).on('pfAjaxSend', (event, request, {source}) => {
  const sent = (typeof source === 'string' ? document.getElementById(source) : source)?.closest?.('form');
  unsent = [...document.querySelectorAll(CARDS)].filter(input => input.form !== sent || input.type === 'password');
});
$(document).on('pfAjaxComplete', () => unsent.splice(0).forEach(old => {
  const input = document.getElementById(old.id);
  const refused = document.querySelector('[aria-invalid=true], #notes .bad');
  if (input?.matches(CARDS) && storedIn(input) === storedIn(old) && (input.type !== 'password' || refused)) input.value = old.value;
}));
