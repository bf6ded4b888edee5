// When Muster does not answer, this serves what the phone has kept: a door's page, or the worker's next shifts. It also shows pushes.
const SHIFTS = '/offline';
const OWN = 'worker';

addEventListener('install', () => skipWaiting());
addEventListener('activate', event => event.waitUntil(clients.claim()));

// A gate's network is more often slow than gone.
async function freshOrKept(request) {
  const {pathname} = new URL(request.url);
  const page = request.mode === 'navigate' && !pathname.startsWith('/admin');
  const kept = await caches.match(page ? SHIFTS : request.url);
  if (!kept) return fetch(request);
  const fresh = fetch(request).catch(() => null);
  // Any other page that is slow or busy, as in a rush, must be waited for and say so itself.
  if (page && !['/me', '/ticket'].includes(pathname)) return await fresh ?? kept;
  const answer = await Promise.race([fresh, new Promise(late => setTimeout(late, page ? 8000 : 3000))]);
  return answer && answer.status < 500 ? answer : kept;
}

addEventListener('fetch', event => {
  const {request} = event;
  const {pathname} = new URL(request.url);
  if (request.method === 'POST' && pathname === '/logout') {
    // Also if the request never arrives.
    event.waitUntil(Promise.all([caches.keys().then(names => Promise.all(names.map(name => caches.delete(name)))), registration.pushManager?.getSubscription().then(own => own?.unsubscribe())]));
  } else if (request.method === 'GET' && request.destination && !/^\/admin(?!\/door$)/.test(pathname)) {
    // The door's own calls have no destination, and their own time-outs.
    event.respondWith(freshOrKept(request));
  }
});

async function keepShifts() {
  const page = await fetch(SHIFTS, {redirect: 'manual'});
  if (page.type === 'opaqueredirect') return caches.delete(OWN);
  if (!page.ok) return;
  const parts = (await page.clone().text()).matchAll(/"(\/(?:assets|colours|logos)\/[^"]+)"/g);
  const cache = await caches.open(OWN);
  await cache.addAll([...new Set([...parts].map(part => part[1]))]);
  await cache.put(SHIFTS, page);
}

addEventListener('message', event => event.waitUntil(new Promise(go => setTimeout(go, Math.random() * event.data.spread)).then(keepShifts)));

// A push about one shift may say that it is off, so the copy follows it.
addEventListener('push', event => {
  const {title, body, path, tag} = event.data.json();
  event.waitUntil(registration.showNotification(title, {body, tag, data: path, icon: '/assets/muster-192.png'}).finally(() => /^\/(jobs|me|hand-overs)\b/.test(path) && keepShifts()));
});

addEventListener('notificationclick', event => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data));
});
