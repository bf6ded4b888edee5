// The door. Each scan or tap is kept on the phone until Muster has answered it, and is sent again under the same key.
const door = document.getElementById('door');
const scanner = document.getElementById('scanner');
const pause = document.getElementById('break');
const answers = document.getElementById('answers');
const PREFIX = door.dataset.queue + '-';
const SHOWN = 30;

// One stored item for each, so that two tabs cannot overwrite each other's. A browser may refuse storage; then the tab must stay open.
const stored = (action, storage = 'localStorage') => {
  try {
    return action(window[storage]);
  } catch {
    return null;
  }
};
const queue = (stored(items => Object.keys(items).filter(name => name.startsWith(PREFIX)).map(name => JSON.parse(items[name]))) ?? [])
  .sort((one, other) => one.key.localeCompare(other.key));

let audio;
function beep(pitch, seconds) {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, {frequency: pitch});
  tone.connect(new GainNode(audio, {gain: 0.3})).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

function show(passage, look, text) {
  const line = document.getElementById(passage.key) ?? Object.assign(document.createElement('p'), {id: passage.key});
  line.className = 'notice ' + look;
  line.textContent = text;
  line.dataset.signUp = passage.signUp;
  if (!line.isConnected) answers.prepend(line);
  // A refusal stays until that worker gets through, for it may have come while nobody was looking.
  [...answers.querySelectorAll('.good')].slice(SHOWN).forEach(old => old.remove());
}

const showWaiting = (passage, why) => show(passage, 'warn', `${passage.name} ${why}`.trim());

function pass(step, whom) {
  const breakMinutes = step === 'FINISH' ? pause.value : '';
  // The same again, while it still waits and nothing else has been done with that worker, is one passage.
  const before = queue.findLast(waiting => waiting.signUp === whom.signUp && waiting.job === door.dataset.job);
  if (before?.step !== step || before.code !== whom.code || before.breakMinutes !== breakMinutes) {
    const at = Date.now();
    const key = `${at}-${String(queue.length).padStart(5, '0')}-${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
    const passage = {...whom, step, job: door.dataset.job, at, key, breakMinutes};
    queue.push(passage);
    stored(items => items.setItem(PREFIX + key, JSON.stringify(passage)));
    showWaiting(passage, door.dataset.waiting);
  }
  beep(600, 0.04);
  answers.scrollTop = 0;
  send();
}

function scan(code) {
  const signUp = code.split('-')[0];
  const name = document.querySelector(`.line[data-sign-up="${CSS.escape(signUp)}"]`)?.dataset.name ?? '';
  pass(document.querySelector('[name=step]:checked').value, {code, signUp, name});
}

// Throws unless Muster has given its final answer.
async function post(passage) {
  const response = await fetch('/admin/passage', {
    method: 'POST',
    redirect: 'manual',
    signal: AbortSignal.timeout(8000),
    body: new URLSearchParams({...passage, ago: Date.now() - passage.at, csrf: document.querySelector('[name=csrf]').value}),
  });
  if (response.type === 'opaqueredirect' || response.status === 403) queue.forEach(waiting => showWaiting(waiting, door.dataset.loggedOut));
  if (!response.ok) throw new Error(`Muster answered ${response.status}`);
  return response.json();
}

let sending = false;
async function send() {
  if (sending || !queue.length) return;
  sending = true;
  while (queue.length) {
    const outcome = await post(queue[0]).catch(() => null);
    if (outcome) {
      const passage = queue.shift();
      stored(items => items.removeItem(PREFIX + passage.key));
      if (outcome.done) [...answers.querySelectorAll('.bad')].filter(line => line.dataset.signUp === passage.signUp).forEach(mended => mended.remove());
      show(passage, outcome.done ? 'good' : 'bad', outcome.text);
      beep(outcome.done ? 1200 : 220, outcome.done ? 0.12 : 0.5);
    } else {
      await new Promise(later => setTimeout(later, 1500));
    }
  }
  sending = false;
  reloadList();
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
      event.preventDefault();
      event.target.value = '';
      scan(code);
      toScanner();
    }
  }
}, true);

door.addEventListener('click', event => {
  const step = event.target.dataset.step;
  if (step) {
    const {signUp, name, seen} = event.target.closest('[data-sign-up]').dataset;
    // Somebody who arrives or leaves does so whatever the list showed.
    pass(step, step === 'UNDO' || step === 'NO_SHOW' ? {signUp, name, seen} : {signUp, name});
    toScanner();
  }
});

const showDirection = () => document.getElementById('leaving').hidden = document.querySelector('[name=step]:checked').value !== 'FINISH';
door.addEventListener('change', event => {
  showDirection();
  if (event.target.name === 'step' || event.target === pause) toScanner();
});

// The page is loaded again when Muster has restarted. That must not turn the door round, or hide a refusal.
const TAB = 'door-' + door.dataset.job;
addEventListener('pagehide', () => stored(items => items.setItem(TAB, JSON.stringify({
  step: document.querySelector('[name=step]:checked').value,
  breakMinutes: pause.value,
  refusals: [...answers.querySelectorAll('.bad')].slice(0, SHOWN).reverse().map(line => ({key: line.id, signUp: line.dataset.signUp, text: line.textContent})),
})), 'sessionStorage'));
const kept = stored(items => JSON.parse(items.getItem(TAB)), 'sessionStorage');
if (kept) {
  document.querySelector(`[name=step][value=${kept.step}]`).checked = true;
  pause.value = kept.breakMinutes;
  kept.refusals.forEach(refusal => show(refusal, 'bad', refusal.text));
  showDirection();
}

// For what other doors have done, and so that the page does not expire during the shift.
setInterval(() => queue.length || reloadList(), 30000);

addEventListener('beforeunload', event => queue.length && event.preventDefault());

toScanner();
queue.forEach(passage => showWaiting(passage, door.dataset.waiting));
send();
