/** @import {Scene} from "../board/scene.js" */
/** @import {Player} from "../core/player.js" */
/** @import {Position} from "../core/position.js" */
/** @import {Track} from "../core/track.js" */
import { searchMarks } from "../board/search-marks.js";
import { BoardView } from "../board/view.js";
import { narrate } from "../core/narration.js";
import { find, setIcon, setShown, setText, Throttle } from "../ui/dom.js";
import { formatNumber, t } from "../ui/words.js";

const LONGEST_HOP_MS = 260;
const SETTLING_MS = 450;
/** Nobody can read figures that change at every frame, and each change costs a layout. */
const FAST_WORDS_MS = 75;

/** One search's board, counters and sentence. */
export class TrackView {
  board;
  #parts;
  #shown = "";
  /** The least depths erased to, in the last stretch of time and in this one. */
  #lows = [Infinity, Infinity];
  #lastDepth = 0;
  #settled = 0;
  #settling = new Throttle();
  #owesWords = false;
  #wording = new Throttle();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.board = new BoardView(find(".board", root));
    const [step, depth, deadEnds, story, narration, nextTour] = [
      ".step",
      ".depth",
      ".dead_ends",
      ".story",
      ".narration",
      ".story button",
    ].map((selector) => find(selector, root));
    this.#parts = { step, depth, deadEnds, story, narration, nextTour };
  }

  get sentence() {
    return this.#parts.narration.textContent ?? "";
  }

  refresh() {
    this.#shown = "";
  }

  /**
   * Returns whether there was anything new to show.
   * @param {Track} track @param {Player} player @param {(scene: Scene) => Scene} decorate
   */
  update(track, player, decorate = (scene) => scene) {
    const { position } = track;
    const isFast = player.isFast && !position.hasEnded;
    const state = `${position.version} ${isFast} ${track.lastEvent?.kind} ${track.nextEvent?.kind}`;
    const hasChanged = state !== this.#shown;
    this.#shown = state;
    if (hasChanged) this.board.show(decorate(this.#scene(track, player, isFast)));
    this.#owesWords ||= hasChanged;
    if (this.#owesWords && (!isFast || this.#wording.ready(FAST_WORDS_MS))) {
      this.#owesWords = false;
      this.#count(position);
      this.#tell(track, isFast ? this.#settled : 0);
      setShown(this.#parts.nextTour, position.isTour && player.tracks.length === 1);
    }
    return hasChanged;
  }

  /** @param {Track} track @param {Player} player @param {boolean} isFast @returns {Scene} */
  #scene(track, player, isFast) {
    const { board, path, depth } = track.position;
    const unchanged = track.position.takeUnchanged();
    const settled = this.#settle(depth, unchanged, isFast);
    this.#settled = settled;
    const hopMs = isFast ? 0 : Math.min(LONGEST_HOP_MS, player.playing ? 2000 / player.pace.rate : Infinity);
    const marks = isFast ? [] : searchMarks(track);
    return { board, path, marks, unchanged, settled, knight: path[settled - 1], hopMs };
  }

  /** How much of the path has stood lately. @param {number} depth @param {number} unchanged @param {boolean} isFast */
  #settle(depth, unchanged, isFast) {
    if (!isFast) this.#lows = [Infinity, Infinity];
    else if (this.#settling.ready(SETTLING_MS)) this.#lows = [this.#lows[1], Infinity];
    // A frame always repeats the last square before it, which is no backtrack.
    if (isFast && unchanged < this.#lastDepth - 1)
      this.#lows[1] = Math.min(this.#lows[1], Math.max(unchanged, 1));
    this.#lastDepth = depth;
    return Math.min(depth, ...this.#lows);
  }

  /** @param {Position} position */
  #count({ step, depth, deadEnds }) {
    setText(this.#parts.step, formatNumber(step));
    setText(this.#parts.depth, formatNumber(depth));
    setText(this.#parts.deadEnds, formatNumber(deadEnds));
  }

  /** @param {Track} track @param {number} settled 0 unless it is too fast to tell each event. */
  #tell(track, settled) {
    const churns = Math.min(...this.#lows) < Infinity;
    const { icon, key, values, rule } = settled
      ? {
          icon: "fast",
          key: churns ? "story.churning" : "story.running",
          values: { number: settled },
          rule: "",
        }
      : narrate(track);
    setIcon(this.#parts.story, icon);
    setText(this.#parts.narration, t(key, { ...values, rule: rule ? t(`cut.${rule}`, values) : "" }));
  }
}
