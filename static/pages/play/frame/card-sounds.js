/** The sounds of cards, worked out from noise, so that there is nothing to download. */

export const SAMPLE_RATE = 32_000;

/** Adds a sound into `samples`, from that many seconds in. @typedef {(samples: Float32Array, at: number) => void} Stroke */

/**
 * Noise through a band-pass filter, which swells and dies away.
 * @param {{hertz: number, to?: number, sharpness?: number, attack: number, decay: number, level: number}} shape
 *   The band slides from `hertz` to `to`. Times are in seconds.
 * @returns {Stroke}
 */
function rustle({ hertz, to = hertz, sharpness = 0.8, attack, decay, level }) {
  return (samples, at) => {
    const start = Math.round(at * SAMPLE_RATE);
    const length = Math.min((attack + 6 * decay) * SAMPLE_RATE, samples.length - start);
    // No two cards sound quite alike.
    const pitch = 0.9 + 0.2 * Math.random();
    let [low, band] = [0, 0];
    for (let n = 0; n < length; n++) {
      const time = n / SAMPLE_RATE;
      const tuning = (2 * Math.PI * pitch * (hertz + ((to - hertz) * n) / length)) / SAMPLE_RATE;
      low += tuning * band;
      band += tuning * (2 * Math.random() - 1 - low - band / sharpness);
      const swell = time < attack ? time / attack : Math.exp((attack - time) / decay);
      samples[start + n] += level * swell * band;
    }
  };
}

/** A plucked string, by Karplus and Strong's method. @type {(hertz: number) => Stroke} */
const pluck = (hertz) => (samples, at) => {
  const string = Float32Array.from({ length: Math.round(SAMPLE_RATE / hertz) }, Math.random);
  const mean = string.reduce((sum, each) => sum + each) / string.length;
  const start = Math.round(at * SAMPLE_RATE);
  for (let n = 0; start + n < samples.length; n++) {
    const [here, next] = [n % string.length, (n + 1) % string.length];
    string[here] = (string[here] + string[next]) / 2;
    const fade = Math.min(1, n / 200) * (1 - n / (samples.length - start)) ** 2;
    samples[start + n] += 0.3 * fade * (string[here] - mean);
  }
};

const slide = rustle({ hertz: 1500, to: 2800, attack: 0.04, decay: 0.016, level: 0.14 });
const slideBack = rustle({ hertz: 2400, to: 1100, attack: 0.05, decay: 0.02, level: 0.14 });
const sweep = rustle({ hertz: 1100, to: 2600, attack: 0.17, decay: 0.04, level: 0.18 });
const snap = rustle({ hertz: 3000, attack: 0.001, decay: 0.006, level: 0.42 });
const tick = rustle({ hertz: 2500, attack: 0.001, decay: 0.003, level: 0.26 });
const pat = rustle({ hertz: 900, to: 500, attack: 0.002, decay: 0.014, level: 0.6 });
const knock = rustle({ hertz: 230, sharpness: 2, attack: 0.002, decay: 0.02, level: 1 });

/** @typedef {[at: number, stroke: Stroke][]} Score */

/** @type {(count: number, at: (n: number) => number, stroke: Stroke) => Score} */
const run = (count, at, stroke) => Array.from({ length: count }, (_, n) => [at(n), stroke]);

/** @type {(...strokes: Stroke[]) => (at: number) => Score} */
const together =
  (...strokes) =>
  (at) =>
    strokes.map((stroke) => [at, stroke]);
const lay = together(pat, knock);

/** G major, strummed. @type {(at: number) => Score} */
const chord = (at) =>
  [196, 246.9, 293.7, 392, 493.9].map((hertz, n) => [at + 0.07 * n, pluck(hertz)]);

/** Each is its length in seconds and its strokes, timed to the cards' flights. */
const SOUNDS = /** @satisfies {Record<string, [number, Score]>} */ ({
  place: [0.3, [[0, slide], ...lay(0.13)]],
  home: [0.3, [[0, slide], ...together(pat, snap)(0.14)]],
  reveal: [0.36, [[0, slide], ...lay(0.13), [0.23, snap]]],
  turn: [0.2, [...together(slide)(0), [0.07, snap]]],
  turnThree: [0.25, [[0, slide], ...run(3, (n) => 0.04 + 0.045 * n, snap)]],
  undo: [0.2, [[0, slideBack]]],
  gather: [0.7, [[0, sweep], ...run(7, (n) => 0.1 + 0.038 * n, tick), ...lay(0.42), ...lay(0.54)]],
  deal: [
    1.05,
    [...run(28, (n) => 0.022 * n, tick), ...run(14, (n) => 0.26 + 0.044 * n, pat), [0.95, snap]],
  ],
  // A riffle that gathers speed, and the pack squared.
  win: [2.6, [...run(52, (n) => 0.15 + 0.75 * (n / 52) ** 0.7, tick), ...lay(0.98), ...chord(1.1)]],
  medal: [1.6, chord(0)],
});

/** @typedef {keyof typeof SOUNDS} Sound */

export const SOUND_NAMES = /** @type {Sound[]} */ (Object.keys(SOUNDS));

/** @param {Sound} name */
export function samplesOf(name) {
  const [seconds, score] = SOUNDS[name];
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (const [at, stroke] of score) stroke(samples, at);
  return samples;
}
