// The door: turns scans and taps into steps, and answers each at once from the phone's own list. Muster's answer follows when it can.
import {cached, element, ends, job, starts, stored, text} from './page.js';
import * as queue from './queue.js';
import * as people from './people.js';
import {beep, refusals, show} from './answers.js';
import {offerCamera} from './camera.js';

const MINUTE = 60_000;
const scanner = element('scanner');
const pause = element('break');
const direction = () => document.querySelector('[name=step]:checked').value;

// Each worker's last step on this phone that changed their state.
const lastSteps = new Map(queue.waiting.filter(step => step.leadsTo).map(step => [step.signUp, step]));

let trouble = '';
const showWaiting = () => element('waiting').textContent = trouble || (queue.waiting.length ? text('stepsWaiting', queue.waiting.length) : '');

// For a scan that is far from the shift, as at the wrong day's door, and for a check-out that may be a slip of the finger.
function timing({step, at}) {
  if (step !== 'CHECK_IN' && step !== 'FINISH') return '';
  if (at < Date.parse(starts) - 60 * MINUTE) return ' ' + text('atDoor.early', text('when'));
  if (step === 'FINISH' && at < (Date.parse(starts) + Date.parse(ends)) / 2) return ' ' + text('atDoor.soon');
  return at > Date.parse(ends) + (step === 'FINISH' ? 60 * MINUTE : 0) ? ' ' + text('atDoor.late', text('when')) : '';
}

// What the phone's own list has against a step.
function doubtOf(step, status) {
  if (!status || status === 'CANCELLED') return text('atDoor.notListed');
  if (step === 'UNDO' || people.after(status, step) !== status) return '';
  return text(step === 'CHECK_IN' ? (status === 'FINISHED' ? 'atDoor.wasOut' : 'refusal.already-checked-in') : status === 'FINISHED' ? 'refusal.already-checked-out' : 'atDoor.notIn');
}

function showAsWaiting(step) {
  const words = step.doubt
    ? step.name ? text('atDoor.refused', step.name, step.doubt) : step.doubt
    : step.job === job && step.leadsTo ? text('atDoor.' + step.step, step.name, text('state.' + step.leadsTo)) + timing(step) : step.name;
  show(step, step.doubt ? 'bad' : 'warn', `${words} ${text('scanWaiting')}`, false);
}

function answered(step, outcome) {
  const person = step.job === job && outcome.status && people.personOf(step.signUp);
  if (person) {
    people.confirm(person, outcome.status);
    people.draw(person);
  }
  const warning = outcome.done && step.job === job ? timing(step) : '';
  show(step, !outcome.done ? 'bad' : warning ? 'warn' : 'good', outcome.text + warning, true);
  trouble = '';
  showWaiting();
  // A tone for a step of long ago would be taken for the answer to whoever is at the door now.
  if (Date.now() - step.at < 8000 && (outcome.done || !step.doubt)) beep(...!outcome.done ? [220, 0.5] : warning ? [440, 0.5] : [1200, 0.12]);
  if (!queue.waiting.length && (!person || !outcome.done)) refresh();
}

function send() {
  showWaiting();
  queue.send(answered, () => {
    trouble = text('scanLoggedOut');
    showWaiting();
  });
}

function pass(name, signUp, person, more) {
  const before = queue.waiting.findLast(step => step.signUp === signUp && step.job === job);
  const breakMinutes = name === 'FINISH' && direction() === 'FINISH' ? pause.value : '';
  if (before?.step === name && before.code === more.code && before.breakMinutes === breakMinutes && Date.now() - before.at < MINUTE) return beep(600, 0.04);
  const status = person && people.statusOf(person);
  const doubt = doubtOf(name, status);
  const leadsTo = !doubt ? people.after(status, name) : name === 'FINISH' && status === 'ADMITTED' ? 'FINISHED' : '';
  const last = lastSteps.get(signUp);
  const undone = name === 'UNDO' && last?.step !== 'UNDO' && (last?.leadsTo === status || last?.from === 'ADMITTED' && status === 'ADMITTED') ? last : null;
  const step = queue.add({
    ...more, job, step: name, signUp, name: person?.name ?? '', doubt,
    leadsTo: undone?.from && undone.from !== 'NO_SHOW' ? undone.from : leadsTo,
    from: status ?? '',
    // Somebody who arrives or leaves does so whatever the list showed.
    seen: name === 'UNDO' || name === 'NO_SHOW' ? status : '',
    undoes: undone?.key ?? '',
    breakMinutes,
  });
  if (step.leadsTo) lastSteps.set(signUp, step);
  if (person) {
    people.lastTaps.set(person.signUpId, name);
    people.draw(person);
  }
  showAsWaiting(step);
  beep(...doubt ? [220, 0.5] : [600, 0.04]);
  send();
}

function scan(code) {
  const signUp = code.split('-')[0];
  const person = people.personOf(signUp);
  pass(direction(), signUp, person && code.endsWith(person.codeEnd) ? person : null, {code});
}

// On a phone, the focus would only bring up the keyboard.
const toScanner = () => matchMedia('(pointer: fine)').matches && scanner.focus({preventScroll: true});

// A scanner types its code and Enter, wherever the focus happens to be.
document.addEventListener('keydown', event => {
  if (event.target === scanner && event.key === 'Enter') {
    if (scanner.value.trim()) scan(scanner.value.trim());
    scanner.value = '';
  } else if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !event.target.matches('input:not([type=radio])')) {
    scanner.focus({preventScroll: true});
  } else if (event.key === 'Enter' && event.target.matches('input')) {
    const code = event.target.value.match(/\d+-[0-9a-f]{32}$/)?.[0];
    if (code) {
      event.target.value = '';
      event.target.dispatchEvent(new Event('input'));
      scan(code);
      toScanner();
    }
  }
}, true);

element('people').addEventListener('click', ({target}) => {
  if (target.dataset.step) {
    const {signUp} = target.closest('[data-sign-up]').dataset;
    pass(target.dataset.step, signUp, people.personOf(signUp), {});
    toScanner();
  }
});

const showDirection = () => element('leaving').hidden = direction() !== 'FINISH';
element('door').addEventListener('change', ({target}) => {
  if (target.name === 'step' || target === pause) {
    showDirection();
    people.draw();
    toScanner();
  }
});

// Loading the page again must not turn the door round, or hide a refusal.
const TAB = 'door-' + job;
addEventListener('pagehide', () => stored(items => items.setItem(TAB, JSON.stringify({
  step: direction(),
  breakMinutes: pause.value,
  refusals: refusals().reverse().map(line => ({key: line.id, signUp: line.dataset.signUp, text: line.textContent})),
})), 'sessionStorage'));
const kept = stored(items => JSON.parse(items.getItem(TAB)), 'sessionStorage');
if (kept) {
  document.querySelector(`[name=step][value=${kept.step}]`).checked = true;
  pause.value = kept.breakMinutes;
  showDirection();
}

async function refresh() {
  const missing = text('listMissing');
  trouble = await people.refresh() ? trouble.replace(missing, '') : missing;
  showWaiting();
}

// So that the page opens without the network. Only the last few doors stay on the phone.
async function keepThePage() {
  await navigator.serviceWorker?.register('/service-worker.js');
  const parts = performance.getEntriesByType('resource').filter(part => part.initiatorType !== 'fetch').map(part => part.name);
  await cached(async cache => {
    await cache.addAll([...new Set(['/admin/door?id=' + job, ...parts])].map(address => new Request(address, {redirect: 'error'})));
    await Promise.all((await caches.keys()).filter(name => name.startsWith('door-') && name !== 'door-' + job).slice(0, -9).map(name => caches.delete(name)));
    await navigator.serviceWorker.ready;
    element('door').dataset.kept = 'true';
  });
}

if (queue.ofOthers) show({key: 'others'}, 'bad', text('othersSteps', queue.ofOthers), false);
offerCamera(scan);
toScanner();
queue.waiting.forEach(showAsWaiting);
kept?.refusals.forEach(refusal => show(refusal, 'bad', refusal.text, true));
await people.restore();
send();
await refresh();

// For what other doors have done.
setInterval(refresh, 30_000);
keepThePage().catch(() => {});
