// What makes the workers' site an app: the copy for when there is no network, and push. Browsers offer both only under https.
const login = document.body.dataset.login;
const onKeptCopy = document.getElementById('kept') !== null;

// What one person left on a shared phone must not outlast their login. Only their push goes on, until somebody else comes.
async function forgetOthers() {
  const before = localStorage.login;
  if (login === 'unknown') return;
  const worker = await navigator.serviceWorker.getRegistration();
  if (login === 'none' || (before && before !== login)) {
    for (const name of await caches.keys()) await caches.delete(name);
    for (const shown of await worker?.getNotifications?.() ?? []) shown.close();
  }
  if (login === 'none') return localStorage.removeItem('login');
  localStorage.login = login;
  if (localStorage.push && ![login, 'off'].includes(localStorage.push)) {
    await (await worker?.pushManager?.getSubscription())?.unsubscribe();
    localStorage.removeItem('push');
  }
}

async function activeWorker() {
  await navigator.serviceWorker.register('/service-worker.js');
  return navigator.serviceWorker.ready;
}

const keepShifts = async spread => (await activeWorker()).active.postMessage({spread});

async function subscribe() {
  const {pushManager} = await activeWorker();
  const {key} = await (await fetch('/api/v1/push-key')).json();
  // One that is left over was another login's, or made with another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return JSON.stringify(await pushManager.subscribe({userVisibleOnly: true, applicationServerKey: key}));
}

async function offerPush(card) {
  const form = card.querySelector('form');
  const hint = card.querySelector('.hint');
  const explain = why => Object.assign(hint, {textContent: hint.dataset[why], hidden: false});
  const on = card.dataset.on === 'true';
  const usable = isSecureContext && 'PushManager' in window;
  form.hidden = !usable;
  if (!usable) explain('unsupported');
  card.hidden = card.dataset.onlyIfNew === 'true' && (on || !usable || Notification.permission === 'denied' || localStorage.push === 'off');
  form.addEventListener('submit', async event => {
    event.preventDefault();
    form.querySelector('button').disabled = true;
    try {
      if (!on && await Notification.requestPermission() !== 'granted') return explain('denied');
      if (!on) form.subscription.value = await subscribe();
      localStorage.push = on ? 'off' : login;
      form.submit();
    } catch {
      explain('failed');
    } finally {
      form.querySelector('button').disabled = false;
    }
  });
  // Their subscription is still that of a login which has run out.
  if (usable && !on && localStorage.push === login && Notification.permission === 'granted' && !sessionStorage.renewed) {
    sessionStorage.renewed = true;
    form.subscription.value = await subscribe();
    await fetch('/notices', {method: 'POST', body: new URLSearchParams(new FormData(form)), redirect: 'manual'});
    location.reload();
  }
}

addEventListener('submit', event => event.target.getAttribute('action') === '/logout' && localStorage.removeItem('push'));

if (onKeptCopy) {
  // Somebody may still check out after the end, but yesterday's code must not be the first.
  document.querySelectorAll('[data-ends]').forEach(shift => Date.parse(shift.dataset.ends) < Date.now() && shift.parentNode.append(shift));
}

(async () => {
  if (navigator.serviceWorker && !onKeptCopy) {
    await forgetOthers();
    // Only where their own shifts may have changed, and then spread over some seconds, so that a rush does not pay for it.
    if (location.pathname === '/me') keepShifts(0);
    if (document.querySelector('article .notice.good[role]')) keepShifts(10000);
    addEventListener('signed-up', () => document.querySelector('.outcome.good') && keepShifts(10000));
  }
  const card = document.getElementById('push');
  if (card) await offerPush(card);
})();
