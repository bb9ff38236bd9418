/** @import {Options} from "../core/types.js" */
/** @import {Way} from "../ui/advice.js" */
/** @import {Mode} from "./mode.js" */
import { changeSearch } from "../controls/change.js";
import { asSecond, secondSide } from "../core/link.js";
import { findAll } from "../ui/dom.js";
import { narrateAloud } from "../ui/notices.js";
import { t } from "../ui/words.js";
import { openSides, Playback } from "./playback.js";
import { TrackView } from "./track-view.js";

/** Two ways to search one puzzle, on one step clock. @implements {Mode} */
export class Compare {
  #views = findAll("#compare .side").map((root) => new TrackView(root));
  boards = this.#views.map((view) => view.board);
  /** @type {Playback | null} */
  playback = null;

  constructor() {
    for (const view of this.boards) {
      view.onPick = (square) => changeSearch({ start: view.scene.board.name(square), opening: "" });
    }
  }

  get actions() {
    // The jumps that follow one search's own dead ends and tours would part the two clocks.
    const { previousDeadEnd, nextDeadEnd, leaveBranch, nextTour, ...shared } = this.playback?.actions ?? {};
    return shared;
  }

  /** @param {Options} options */
  async open(options) {
    const sides = await openSides([options, secondSide(options)]);
    if (!sides) return null;
    const searches = sides.map(({ search }) => search);
    /** @type {(side: number) => Way[]} */
    const waysOut = (side) =>
      searches[side].prune ? [] : [[t("way.prune"), () => changeSearch({ prune: "1" }, side)]];
    this.playback = new Playback(sides, options, waysOut);
    for (const view of this.#views) view.refresh();
    const place = { view: "compare", ...searches[0].options, ...asSecond(searches[1].options) };
    return { place, searches, problems: sides.flatMap(({ problems }) => problems) };
  }

  close() {
    this.playback?.close();
    this.playback = null;
  }

  /** @param {number} seconds */
  tick(seconds) {
    if (!this.playback) return;
    this.playback.tick(seconds);
    const { player } = this.playback;
    for (const [side, view] of this.#views.entries()) view.update(player.tracks[side], player);
    const [first, second] = this.#views.map((view) => view.sentence);
    narrateAloud(`${t("compare.first")}: ${first} ${t("compare.second")}: ${second}`, player.isStill);
  }

  /** @type {Mode["share"]} */
  share() {
    const timing = this.playback?.hold();
    return { timing, picture: timing ? { ...timing.search, ...timing.moment } : null };
  }
}
