// A line and a tone for each step.
import {element} from './page.js';

const answers = element('answers');
const SHOWN = 30;

let audio;
export function beep(pitch, seconds) {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, {frequency: pitch});
  tone.connect(new GainNode(audio, {gain: 0.3})).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

export function show(step, look, words, final) {
  const line = element(step.key) ?? Object.assign(document.createElement('p'), {id: step.key});
  line.className = `notice ${look} ${final ? 'final' : ''}`;
  line.textContent = words;
  line.dataset.signUp = step.signUp;
  // A refusal stays until that worker gets through, and comes to the top, for it may be about a step of hours ago.
  if (!line.isConnected || (final && look === 'bad')) answers.prepend(line);
  if (final && look !== 'bad') refusals().filter(refusal => refusal.dataset.signUp === step.signUp).forEach(mended => mended.remove());
  [...answers.querySelectorAll('.final:not(.bad)')].slice(SHOWN).forEach(old => old.remove());
  answers.scrollTop = 0;
}

export const refusals = () => [...answers.querySelectorAll('.final.bad')];
