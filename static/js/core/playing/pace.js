export const EVENTS_A_STEP = 3.4;
/** Above this many events a second, single events cannot be seen. */
export const MOST_EVENTS_SEEN = 45;

/** The fastest pace short of full speed, in events a second. */
const FASTEST = 1e8 * EVENTS_A_STEP;
const OPENING_RATE = 6;
/** Set so that the first visit, with its intro and its 20,716,587 steps, takes about a minute. */
const GATHERING = 0.0118;

/** How fast to play. It gathers speed by itself until the viewer or the link chooses one. */
export class Pace {
  /** Events a second, or Infinity for full speed. */
  rate = OPENING_RATE;
  /** @type {"automatic" | "link" | "viewer"} */
  source = "automatic";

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

  /** @param {number} rate @param {Pace["source"]} source */
  choose(rate, source = "viewer") {
    this.source = source;
    this.rate = rate >= FASTEST ? Infinity : Math.max(rate, 1);
  }

  /** The rate grows as exp(t²): gently while the moves can be followed, and then very quickly. @param {number} seconds */
  gather(seconds) {
    if (this.source !== "automatic") return;
    const elapsed = Math.sqrt(Math.max(Math.log(this.rate / OPENING_RATE), 0) / GATHERING);
    this.choose(OPENING_RATE * Math.exp(GATHERING * (elapsed + seconds) ** 2), "automatic");
  }

  /** Gives up any speed that it has gathered. */
  slowDown() {
    if (this.source === "automatic") this.rate = OPENING_RATE;
  }

  /** A new search starts slowly, or at a speed that the viewer chose and could follow. */
  forNextSearch() {
    const pace = new Pace();
    if (this.source === "viewer" && this.rate <= MOST_EVENTS_SEEN) pace.choose(this.rate);
    return pace;
  }
}
