// The whole list, as Muster last gave it and with the steps that still wait. No row ever moves: newcomers go to the end, and those who leave stay.
import {cached, element, job, text} from './page.js';
import {waiting} from './queue.js';

const ADDRESS = '/admin/passage?job=' + job;
const KEPT = ADDRESS + '&kept';
const people = new Map();
const rows = new Map();

// What was last done with each on this phone.
export const lastTaps = new Map();

export const personOf = signUp => people.get(Number(signUp));

export function after(status, step) {
  if (step === 'UNDO') return {FINISHED: 'CHECKED_IN', CHECKED_IN: 'ADMITTED', NO_SHOW: 'ADMITTED'}[status] ?? status;
  const from = {CHECK_IN: ['ADMITTED', 'NO_SHOW'], FINISH: ['CHECKED_IN'], NO_SHOW: ['ADMITTED']}[step];
  return from.includes(status) ? {CHECK_IN: 'CHECKED_IN', FINISH: 'FINISHED', NO_SHOW: 'NO_SHOW'}[step] : status;
}

// Each waiting step knows the state that it led to on this phone.
export const statusOf = person => waiting.findLast(step => step.job === job && Number(step.signUp) === person.signUpId && step.leadsTo)?.leadsTo ?? person.status;

const fold = typed => typed.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function filter() {
  const typed = element('search').value.trim();
  const words = /^[+\d][\d ()/-]{6,}$/.test(typed) ? [typed.replace(/\D/g, '').replace(/^0{1,2}/, '')] : fold(typed).split(/[\s,]+/);
  rows.forEach((row, id) => row.hidden = !words.every(word => row.dataset.search.includes(word)));
}
element('search').addEventListener('input', filter);

function drawRow(person) {
  const row = rows.get(person.signUpId);
  const status = statusOf(person);
  const leaving = !element('leaving').hidden;
  const last = lastTaps.get(person.signUpId);
  Object.assign(row.querySelector('.badge'), {className: 'badge ' + status, textContent: text('state.' + status)});
  for (const button of row.querySelectorAll('button')) {
    const step = button.dataset.step;
    // Another door may be holding their check-in, so their check-out is kept, and can be undone.
    const held = status === 'ADMITTED' && step === (last === 'FINISH' ? 'UNDO' : leaving && 'FINISH');
    // A second tap must not take back a second step.
    button.disabled = !(after(status, step) !== status || held) || (step === 'UNDO' && last === 'UNDO');
  }
  return status;
}

const shown = new Map();
export function draw(only) {
  (only ? [only] : [...people.values()]).forEach(person => shown.set(person.signUpId, drawRow(person)));
  const count = (...states) => [...shown.values()].filter(status => states.includes(status)).length;
  element('count').textContent = text('arrived', count('CHECKED_IN', 'FINISHED'), count('ADMITTED', 'CHECKED_IN', 'FINISHED'));
  element('nobody').hidden = people.size > 0;
}

function take(list) {
  const gone = new Set(people.keys());
  const byName = new Intl.Collator(document.documentElement.lang, {numeric: true});
  for (const person of list.sort((one, other) => byName.compare(one.name, other.name))) {
    gone.delete(person.signUpId);
    people.set(person.signUpId, person);
    if (!rows.has(person.signUpId)) {
      const row = element('row').content.firstElementChild.cloneNode(true);
      Object.assign(row.dataset, {signUp: person.signUpId, name: person.name, search: `${fold(person.name)} ${person.search} #${person.workerId}`});
      row.querySelector('.name').textContent = person.name;
      row.querySelector('.muted').textContent = '#' + person.workerId;
      rows.set(person.signUpId, element('people').appendChild(row));
    }
  }
  gone.forEach(id => people.get(id).status = 'CANCELLED');
  filter();
  draw();
}

let keeping;
function keep() {
  clearTimeout(keeping);
  keeping = setTimeout(() => cached(cache => cache.put(KEPT, new Response(JSON.stringify([...people.values()].filter(person => person.status !== 'CANCELLED'))))), 50);
}

let answers = 0;
export function confirm(person, status) {
  answers++;
  person.status = ['ADMITTED', 'CHECKED_IN', 'FINISHED', 'NO_SHOW'].includes(status) ? status : 'CANCELLED';
  keep();
}

// Returns whether there is a list. One that an answer has overtaken is out of date.
let loaded = false;
export async function refresh() {
  const before = answers;
  const list = await fetch(ADDRESS, {redirect: 'error', signal: AbortSignal.timeout(8000)}).then(response => response.ok ? response.json() : null).catch(() => null);
  if (list && before === answers) {
    loaded = true;
    take(list);
    keep();
  }
  return loaded;
}

export async function restore() {
  const list = await cached(async cache => (await cache.match(KEPT)).json());
  loaded = list !== null;
  if (loaded) take(list);
}
