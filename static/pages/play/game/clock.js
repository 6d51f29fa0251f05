/** A stopwatch on the monotonic clock, so changing the device's time does nothing to it. */
export class Clock {
  #banked;
  /** @type {number | null} */
  #since = null;

  constructor(ms = 0) {
    this.#banked = ms;
  }

  get isRunning() {
    return this.#since !== null;
  }

  get ms() {
    return Math.floor(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    if (running === this.isRunning) return;
    this.#banked = this.ms;
    this.#since = running ? performance.now() : null;
  }
}
