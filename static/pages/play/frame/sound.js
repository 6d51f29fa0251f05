/** Soft sounds, made on the spot so that there is nothing to download. */
import { cardsHome } from "../../../rules/position.js";
import { watchPreferences } from "../../../store/preferences.js";

/** @import { Session } from "../game/session.js" */

const PENTATONIC = [0, 2, 4, 7, 9];

/** @type {AudioContext | undefined} */
let audio;

/** @type {(hertz: number, seconds: number, delay?: number) => void} */
function tone(hertz, seconds, delay = 0) {
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { frequency: hertz });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.006);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  voice.connect(level).connect(audio.destination);
  voice.start(start);
  voice.stop(start + seconds);
}

/** @type {(step: number) => number} */
const note = (step) => 330 * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);

/** @param {Session} session */
export function playSounds(session) {
  let isOn = false;
  watchPreferences(({ sound }) => {
    isOn = sound;
  });
  session.onChange(({ cause, before }) => {
    if (["open", "remote", "end"].includes(cause) || !isOn) return;
    const home = cardsHome(session.position);
    if (session.isWon) for (const n of [0, 1, 2, 3]) tone(note([5, 7, 8, 10][n]), 0.9, n * 0.13);
    else if (home > cardsHome(before)) tone(note(Math.floor(home / 5)), 0.3);
    else tone(session.position.stock.length === before.stock.length ? 220 : 290, 0.09);
  });
}
