// What the door's parts share: the page's facts and texts, and the browser's storage.
export const element = id => document.getElementById(id);
export const {job, account, starts, ends} = element('door').dataset;

const texts = new Map([...element('texts').content.querySelectorAll('[data-key]')].map(one => [one.dataset.key, one.textContent]));
export const text = (key, a, b) => texts.get(key).replace(/\$[ab]/g, name => name === '$a' ? a : b);

// A browser may refuse storage; then the tab must stay open.
export function stored(action, storage = 'localStorage') {
  try {
    return action(window[storage]);
  } catch {
    return null;
  }
}

// The same for the cache that service-worker.js serves the page from. It exists only under https.
export async function cached(action) {
  try {
    return await action(await caches.open('door-' + job));
  } catch {
    return null;
  }
}
