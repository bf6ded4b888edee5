// The door's camera. Its frames are read on the phone: by the browser if it can, and else by ZXing.
import {element} from './page.js';

const video = Object.assign(document.createElement('video'), {muted: true, playsInline: true});
const frame = document.createElement('canvas');

async function readWithZXing() {
  const side = Math.min(video.videoWidth, video.videoHeight);
  frame.width = frame.height = Math.min(side, 600);
  frame.getContext('2d', {willReadFrequently: true}).drawImage(video, (video.videoWidth - side) / 2, (video.videoHeight - side) / 2, side, side, 0, 0, frame.width, frame.height);
  return new ZXing.QRCodeReader().decode(new ZXing.BinaryBitmap(new ZXing.HybridBinarizer(new ZXing.HTMLCanvasElementLuminanceSource(frame)))).getText();
}

async function chooseReader() {
  if (!(await window.BarcodeDetector?.getSupportedFormats())?.includes('qr_code')) return readWithZXing;
  const detector = new BarcodeDetector({formats: ['qr_code']});
  return async () => (await detector.detect(video))[0]?.rawValue;
}

let last = {code: '', at: 0};
async function watch(read, scan) {
  const code = video.videoWidth && !document.hidden && await read().catch(() => null);
  if (code) {
    // A code that stays in front of the camera is one scan.
    if (code !== last.code || Date.now() - last.at > 5000) scan(code);
    last = {code, at: Date.now()};
  }
  setTimeout(watch, 300, read, scan);
}

export function offerCamera(scan) {
  element('startCamera').addEventListener('click', async event => {
    const camera = element('camera');
    try {
      video.srcObject = await navigator.mediaDevices.getUserMedia({video: {facingMode: 'environment'}});
      camera.replaceChildren(video);
      event.target.hidden = true;
      await video.play();
      watch(await chooseReader(), scan);
    } catch {
      camera.textContent = camera.dataset.unavailable;
    }
  });
}
