// What the workers' pages do with JavaScript. They work without it.

// The countdown to a job's opening. It runs on the time that the server said was left, and asks the server nothing.
for (const take of document.querySelectorAll('.take:not([data-opens-in="0"])')) {
  const loaded = performance.getEntriesByType('navigation')[0]?.responseStart ?? 0;
  // By the wall clock, which goes on while a phone sleeps.
  const opens = Date.now() - (performance.now() - loaded) + Number(take.dataset.opensIn);
  const label = take.querySelector('.opens');
  const button = take.querySelector('button');
  const two = number => String(Math.floor(number)).padStart(2, '0');
  const tick = () => {
    const left = opens - Date.now();
    const seconds = Math.ceil(left / 1000);
    if (button) button.disabled = left > 0;
    if (left <= 0) {
      label.textContent = label.dataset.open;
      return;
    }
    if (seconds < 24 * 3600) {
      label.textContent = `${label.dataset.soon} ${two(seconds / 3600)}:${two(seconds / 60 % 60)}:${two(seconds % 60)}`;
    }
    setTimeout(tick, left % 1000 || 1000);
  };
  tick();
}

// Signing up from a list. The answer is the shift's own page, whose outcome then takes the button's place.
addEventListener('submit', async event => {
  const form = event.target;
  const take = form.closest('[data-listed] .take');
  if (!take) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const button = form.querySelector('button');
  button.disabled = true;
  const answer = await fetch(form.getAttribute('action'), {method: 'POST', body: new URLSearchParams(new FormData(form))}).catch(() => null);
  const page = new DOMParser().parseFromString(await answer?.text().catch(() => '') ?? '', 'text/html');
  button.disabled = false;
  const outcome = !answer ? Object.assign(document.createElement('p'), {textContent: document.body.dataset.noConnection})
    : page.querySelector('article .notice[role]') ?? (answer.ok ? null : page.querySelector('main p'));
  // The list is another login's, or theirs has ended. Sending it again is safe, and lets the whole page say so.
  if (!outcome || answer?.status === 403) return form.submit();
  const card = take.closest('article');
  const waitlist = page.querySelector('.take:has([name=waitlist][value=true])');
  const places = page.querySelector('.places');
  if (places) card.querySelector('.places')?.replaceWith(places);
  // They have seen only the list's terms.
  waitlist?.querySelector('[name=terms]').setAttribute('value', form.terms.value);
  // After any other refusal the button stays, for another try.
  if (answer?.ok || waitlist) take.replaceWith(answer.ok ? '' : waitlist);
  card.querySelector('.outcome')?.remove();
  outcome.classList.add('notice', 'outcome', ...answer?.ok ? [] : ['bad']);
  outcome.tabIndex = -1;
  card.append(outcome);
  outcome.focus({preventScroll: true});
  outcome.scrollIntoView({block: 'nearest'});
  dispatchEvent(new Event('signed-up'));
});

document.querySelector('.days [aria-current=true]')?.scrollIntoView({block: 'nearest', inline: 'center'});

// A view cannot write the attribute for only some inputs.
document.querySelectorAll('[aria-required=true]').forEach(input => input.required = true);

// A second tap would replace the first one's answer with "this link is used".
let sentAt = 0;
addEventListener('submit', event => {
  // A download leaves the page as it is.
  if (event.target.getAttribute('action')?.endsWith('?export')) return;
  if (Date.now() - sentAt < 3000) event.preventDefault();
  else sentAt = Date.now();
});
addEventListener('pageshow', () => sentAt = 0);

const printer = document.getElementById('print');
printer?.addEventListener('click', () => print());
printer?.removeAttribute('hidden');

// A printed code at a site. Without a position the step is taken all the same.
document.querySelector('form.locating')?.addEventListener('submit', event => {
  const form = event.target;
  event.preventDefault();
  form.querySelector('button').disabled = true;
  // The browser's own limit does not run while it waits for permission.
  const giveUp = setTimeout(() => form.submit(), 20000);
  const send = position => {
    clearTimeout(giveUp);
    form.latitude.value = position.coords?.latitude ?? '';
    form.longitude.value = position.coords?.longitude ?? '';
    form.submit();
  };
  navigator.geolocation.getCurrentPosition(send, send, {enableHighAccuracy: true, timeout: 10000});
});
