/** Playing time. It reads the monotonic clock, which setting the device's time does not move. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;
  #now;

  /** @param {() => number} monotonic */
  constructor(monotonic) {
    this.#now = monotonic;
  }

  get ms() {
    const running = this.#runningSince === null ? 0 : this.#now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** @param {boolean} running */
  run(running) {
    if (running === (this.#runningSince !== null)) return;
    this.#banked = this.ms;
    this.#runningSince = running ? this.#now() : null;
  }

  /** @param {number} ms A time that the game is known to have reached. */
  catchUp(ms) {
    this.#banked += Math.max(ms - this.ms, 0);
  }
}
