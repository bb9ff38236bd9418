/** @import {Sentence} from "./narration.js" */

const READING_MS = 2200;

/** The sentence on show. While the search runs by itself, each stays long enough to be read. */
export class Caption {
  /** @type {Sentence | null} */
  sentence = null;
  #shownAt = -Infinity;

  /** Shows it once the last has been read. @param {Sentence | null} sentence @param {number} now In milliseconds. */
  offer(sentence, now) {
    if (sentence && now - this.#shownAt >= READING_MS) this.replace(sentence, now);
  }

  /** Shows it at once: the viewer has asked for this moment, or the search has ended. @param {Sentence} sentence @param {number} now */
  replace(sentence, now) {
    if (JSON.stringify(sentence) === JSON.stringify(this.sentence)) return;
    this.sentence = sentence;
    this.#shownAt = now;
  }
}
