// The door. Codes may come faster than Muster answers, and each answer redraws the page, so they queue here.
const codes = [];
let typed = '';

function sendNext() {
  if (codes.length && PrimeFaces.ajax.Queue.isEmpty()) {
    document.getElementById('scan:scanned').value = codes.shift();
    document.getElementById('scan:submit').click();
  }
}

function scan(code) {
  codes.push(code);
  sendNext();
}

// A scanner types its code and Enter. On a phone, the focus would only bring up the keyboard.
if (matchMedia('(pointer: fine)').matches) document.getElementById('scanner').focus();
document.addEventListener('input', event => {
  if (event.target.id === 'scanner') typed = event.target.value;
});
document.addEventListener('keydown', event => {
  if (event.target.id === 'scanner' && event.key === 'Enter') {
    event.preventDefault();
    if (typed.trim()) scan(typed);
    typed = event.target.value = '';
  }
});

// Muster reads the camera's frames, because not every phone's browser can read a QR code.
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
      scan(code);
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

$(document).on('pfAjaxComplete', () => {
  document.getElementById('scanner').value = typed;
  showCamera();
  setTimeout(sendNext);
});
