// The door's service worker. When Muster does not answer, it serves the page and its parts as assets/door/door.js has kept them.
addEventListener('install', () => skipWaiting());
addEventListener('activate', event => event.waitUntil(clients.claim()));

async function freshOrKept(request) {
  const kept = await caches.match(request.url);
  if (!kept) return fetch(request);
  const fresh = await Promise.race([fetch(request).catch(() => null), new Promise(late => setTimeout(late, 3000))]);
  return fresh && fresh.status < 500 ? fresh : kept;
}

// The door's own calls have their own time-outs.
addEventListener('fetch', event => event.request.method === 'GET' && event.request.destination && event.respondWith(freshOrKept(event.request)));
