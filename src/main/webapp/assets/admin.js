// What the admin pages do beside PrimeFaces.

const showCurrent = () => document.querySelectorAll('.menu, .tabs').forEach(links => {
  const current = links.querySelector('[aria-current=page]');
  if (current) links.scrollLeft = current.offsetLeft - links.offsetLeft - 48;
});
showCurrent();

// A note belongs to the action before, not to the address.
history.replaceState(null, '', location.href.replace(/[?&]done=[\w-]*$/, ''));

const zone = document.querySelector('input[id$=":timeZone"]');
if (zone && !zone.value) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (document.getElementById('explorer')) {
  SwaggerUIBundle({url: '/openapi?format=json', dom_id: '#explorer', docExpansion: 'none', validatorUrl: null, defaultModelsExpandDepth: -1});
}

// The roster's poll drops an answer that would redraw rows which were ticked while it was on its way.
function wouldLoseTicks(xhr) {
  return xhr.responseText.includes('roster:rows') && document.querySelector('tr[aria-selected=true]') !== null;
}

$(document).on('pfAjaxError', () => document.getElementById('offline').hidden = false);
$(document).on('pfAjaxSuccess', () => document.getElementById('offline').hidden = true);
$(document).on('pfAjaxComplete', () => {
  showCurrent();
  // What will be sent with the next action must not be folded away.
  document.querySelectorAll('details input').forEach(input => input.closest('details').open ||= input.value !== '');
  document.querySelector('[aria-invalid=true]:not([data-seen])')?.focus();
  document.querySelectorAll('[aria-invalid=true]').forEach(input => input.dataset.seen = 'true');
});
