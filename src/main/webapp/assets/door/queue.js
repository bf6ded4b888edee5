// Each step is kept on the phone until Muster has answered it, and is sent again under the same key.
import {account, stored} from './page.js';

const PREFIX = `door-${account}-`;

// Of all of this account's doors. One stored item for each, so that two tabs cannot overwrite each other's.
export const waiting = (stored(items => Object.keys(items).filter(name => name.startsWith(PREFIX)).map(name => JSON.parse(items[name]))) ?? [])
  .sort((one, other) => one.key.localeCompare(other.key));

// They can be sent only under the login that made them.
export const ofOthers = stored(items => Object.keys(items).filter(name => name.startsWith('door-') && !name.startsWith(PREFIX)).length) ?? 0;

export function add(details) {
  const at = Date.now();
  const step = {...details, at, key: `${at}-${String(waiting.length).padStart(5, '0')}-${crypto.getRandomValues(new Uint32Array(2)).join('')}`};
  waiting.push(step);
  stored(items => items.setItem(PREFIX + step.key, JSON.stringify(step)));
  return step;
}

// Throws unless Muster has given its final answer.
async function post(step, loggedOut) {
  const response = await fetch('/admin/passage', {
    method: 'POST',
    redirect: 'manual',
    signal: AbortSignal.timeout(8000),
    body: new URLSearchParams({...step, ago: Date.now() - step.at, csrf: document.querySelector('[name=csrf]').value}),
  });
  if (response.type === 'opaqueredirect' || response.status === 403) loggedOut();
  if (!response.ok) throw new Error(`Muster answered ${response.status}`);
  return response.json();
}

let sending = false;
export async function send(answered, loggedOut) {
  if (sending) return;
  sending = true;
  while (waiting.length) {
    const outcome = await post(waiting[0], loggedOut).catch(() => null);
    if (outcome) {
      const step = waiting.shift();
      answered(step, outcome);
      stored(items => items.removeItem(PREFIX + step.key));
    } else {
      await new Promise(later => setTimeout(later, 1500));
    }
  }
  sending = false;
}

addEventListener('beforeunload', event => waiting.length && !navigator.serviceWorker?.controller && event.preventDefault());
