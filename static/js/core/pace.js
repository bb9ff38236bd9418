export const EVENTS_A_STEP = 3.4;

/** The fastest pace short of full speed, in events a second. */
const FASTEST = 1e8 * EVENTS_A_STEP;
const OPENING_PACE = 4;
/** Set so that the first visit's 20,716,587 steps take about a minute. */
const GATHERING = 0.0046;

/** How fast to play. It gathers speed by itself until the viewer chooses one. */
export class Pace {
  /** Events a second, or Infinity for full speed. */
  rate = OPENING_PACE;
  #chosen = false;
  #isLinkRate = false;
  #seconds = 0;

  get stepsPerSecond() {
    return this.rate / EVENTS_A_STEP;
  }

  /** The place on a logarithmic control, from 0 (one event a second) to 1 (full speed). */
  get level() {
    return Math.min(Math.log(this.rate) / Math.log(FASTEST), 1);
  }

  set level(level) {
    this.choose(FASTEST ** level);
  }

  /** @param {number} change In levels. */
  shift(change) {
    this.level += change;
  }

  /** @param {number} rate */
  choose(rate) {
    this.#chosen = true;
    this.#set(rate);
  }

  /** @param {number} seconds */
  gather(seconds) {
    if (this.#chosen || this.#isLinkRate) return;
    this.#seconds += seconds;
    this.#set(OPENING_PACE * Math.exp(GATHERING * this.#seconds ** 2));
  }

  /** For a new search. @param {number} linkRate Its link's `speed`, which holds for that search alone. */
  open(linkRate) {
    this.#isLinkRate = linkRate > 0;
    if (this.#isLinkRate) this.#set(linkRate);
    this.restart();
  }

  restart() {
    this.#seconds = 0;
    this.gather(0);
  }

  /** @param {number} rate */
  #set(rate) {
    this.rate = rate >= FASTEST ? Infinity : Math.max(rate, 1);
  }
}
