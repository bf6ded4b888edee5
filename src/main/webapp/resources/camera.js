// The door's camera. Muster reads its frames, because not every phone's browser can read a QR code. One that can needs no network.
const video = Object.assign(document.createElement('video'), {muted: true, playsInline: true});
const frame = document.createElement('canvas');
let last = {code: '', at: 0};

async function readAtMuster() {
  const side = Math.min(video.videoWidth, video.videoHeight);
  frame.width = frame.height = Math.min(side, 600);
  frame.getContext('2d').drawImage(video, (video.videoWidth - side) / 2, (video.videoHeight - side) / 2, side, side, 0, 0, frame.width, frame.height);
  const answer = await fetch('/admin/frame?csrf=' + document.querySelector('[name=csrf]').value, {
    method: 'POST',
    redirect: 'error',
    signal: AbortSignal.timeout(5000),
    body: await new Promise(done => frame.toBlob(done, 'image/jpeg', 0.6)),
  });
  if (!answer.ok) throw new Error(`Muster answered ${answer.status}`);
  return answer.text();
}

async function chooseReader() {
  if (!(await window.BarcodeDetector?.getSupportedFormats())?.includes('qr_code')) return readAtMuster;
  const detector = new BarcodeDetector({formats: ['qr_code']});
  return async () => (await detector.detect(video))[0]?.rawValue ?? '';
}

async function watchCamera(read) {
  const code = video.videoWidth && !document.hidden ? await read().catch(() => null) : '';
  document.getElementById('blind').hidden = code !== null;
  if (code) {
    // A code that stays in front of the camera is one scan.
    if (code !== last.code || Date.now() - last.at > 5000) scan(code);
    last = {code, at: Date.now()};
  }
  setTimeout(watchCamera, 400, read);
}

document.getElementById('startCamera').addEventListener('click', async event => {
  const camera = document.getElementById('camera');
  try {
    video.srcObject = await navigator.mediaDevices.getUserMedia({video: {facingMode: 'environment'}});
    camera.replaceChildren(video);
    event.target.hidden = true;
    await video.play();
    watchCamera(await chooseReader());
  } catch {
    camera.textContent = camera.dataset.unavailable;
  }
});
