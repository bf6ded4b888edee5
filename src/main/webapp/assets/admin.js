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

// The door's camera. Muster reads the frames, because not every phone's browser can read a QR code.
const video = Object.assign(document.createElement('video'), {muted: true, playsInline: true});
const frame = document.createElement('canvas');
let last = {code: '', at: 0};

function showCamera() {
  if (video.srcObject) {
    document.getElementById('camera').append(video);
    document.getElementById('startCamera').hidden = true;
    video.play().catch(() => {});
  }
}

async function readFrame() {
  const side = Math.min(video.videoWidth, video.videoHeight);
  frame.width = frame.height = Math.min(side, 600);
  frame.getContext('2d').drawImage(
    video, (video.videoWidth - side) / 2, (video.videoHeight - side) / 2, side, side, 0, 0, frame.width, frame.height);
  const answer = await fetch('/admin/frame?csrf=' + document.querySelector('[name=csrf]').value, {
    method: 'POST',
    redirect: 'error',
    body: await new Promise(done => frame.toBlob(done, 'image/jpeg', 0.6)),
  });
  return answer.ok ? answer.text() : '';
}

async function watchCamera() {
  const code = video.videoWidth && !document.hidden ? await readFrame().catch(() => '') : '';
  if (code) {
    // A code that stays in front of the camera is one scan.
    if (code !== last.code || Date.now() - last.at > 5000) {
      document.getElementById('scan:code').value = code;
      document.getElementById('scan:submit').click();
    }
    last = {code, at: Date.now()};
  }
  setTimeout(watchCamera, 400);
}

document.addEventListener('click', async event => {
  if (event.target.id === 'startCamera') {
    try {
      video.srcObject = await navigator.mediaDevices.getUserMedia({video: {facingMode: 'environment'}});
      showCamera();
      watchCamera();
    } catch {
      const camera = document.getElementById('camera');
      camera.textContent = camera.dataset.unavailable;
    }
  }
});

$(document).on('pfAjaxError', () => document.getElementById('offline').hidden = false);
$(document).on('pfAjaxSuccess', () => document.getElementById('offline').hidden = true);
$(document).on('pfAjaxComplete', () => {
  showCamera();
  showCurrent();
  document.querySelector('[aria-invalid=true]:not([data-seen])')?.focus();
  document.querySelectorAll('[aria-invalid=true]').forEach(input => input.dataset.seen = 'true');
});
