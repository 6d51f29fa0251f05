/** Makes a line fit to show: no move that it can do without, and no card passed over and fetched. */
import { BASES, HOME } from "./model.js";
import { DROPPED, Progress, SPOT, TO_HOME } from "./steps.js";

/** @import { Start } from "./model.js" */

/** @type {(progress: Progress, spot: number) => number} */
const isHome = ({ cards }, spot) => (cards[HOME + (spot >> 5)] >> spot) & 1;

class Tidier {
  /**
   * @param {Start} start
   * @param {number[]} steps
   */
  constructor(start, steps) {
    this.steps = steps;
    this.progress = new Progress(start);
    this.trial = new Progress(start);
    this.total = this.trial.movesToWin(steps, 0);
  }

  /**
   * Takes the steps as they now stand if they win within that many moves.
   * @param {number} at
   * @param {number} most
   */
  #accepts(at, most) {
    const length = this.trial.goTo(this.progress).movesToWin(this.steps, at);
    if (length <= most) this.total = length;
    return length <= most;
  }

  /** Makes one step, or none, of this step and its card's next. @param {number} at */
  mergeWithNext(at) {
    const { steps, progress } = this;
    const step = steps[at];
    const spot = step & SPOT;
    let later = at + 1;
    while (later < steps.length && (steps[later] === DROPPED || (steps[later] & SPOT) !== spot)) {
      later++;
    }
    if (later === steps.length) return;
    const next = steps[later];
    /** @type {(now: number, then: number) => boolean} */
    const becomes = (now, then) => {
      steps[at] = now;
      steps[later] = then;
      return this.#accepts(at, this.total - 1);
    };
    // A player expects a face-down card to be turned over as soon as it can be.
    const covering = progress.cards[BASES + (spot >> 5)] & ~progress.start.bottoms[spot >> 5];
    const mayWait = step >= TO_HOME || !(covering & (1 << spot));
    if (mayWait && becomes(DROPPED, DROPPED)) return;
    if (becomes(next, DROPPED) || (mayWait && becomes(DROPPED, next))) return;
    steps[at] = step;
    steps[later] = next;
  }

  /** Brings forward a step that needs fewer turns than this one, if it can. @param {number} at */
  playOnTheWay(at) {
    const { steps, progress, trial } = this;
    const cost = trial.goTo(progress).advance(steps[at]);
    if (cost === progress.moves + 1) return false;
    for (let later = at + 1; later < steps.length; later++) {
      const step = steps[later];
      if (step === DROPPED || isHome(progress, step & SPOT)) continue;
      if (trial.goTo(progress).advance(step) >= cost) continue;
      steps.splice(at, 0, ...steps.splice(later, 1));
      if (this.#accepts(at, this.total)) return true;
      steps.splice(later, 0, ...steps.splice(at, 1));
    }
    return false;
  }
}

/**
 * @param {Start} start
 * @param {number[]} steps
 * @returns {Generator<void, number[]>}
 */
export function* tidySteps(start, steps) {
  const tidier = new Tidier(start, steps);
  for (let before = 0; tidier.total !== before; ) {
    before = tidier.total;
    tidier.progress = new Progress(start);
    for (let at = 0; at < steps.length; at++) {
      while (steps[at] !== DROPPED) {
        yield;
        tidier.mergeWithNext(at);
        if (steps[at] === DROPPED || !tidier.playOnTheWay(at)) break;
      }
      tidier.progress.advance(steps[at]);
    }
  }
  return steps.filter((step) => step !== DROPPED);
}
