/** @import {Mark, Scene} from "../board/scene.js" */
/** @import {Outlook} from "../core/types.js" */
/** @import {Panel, PanelContext} from "./panel.js" */
import { omit, writeQuery } from "../core/link.js";
import { find, setShown, setText } from "../ui/dom.js";
import { server } from "../ui/server.js";
import { formatShort, t } from "../ui/words.js";
import { Scale } from "./scale.js";

const PREFIXES = { exact: "", estimate: "~", at_least: ">" };

/**
 * @typedef {object} Survey
 * @property {string} query
 * @property {(Outlook | null)[]} cells By square, as far as they have come. A blocked square has null.
 * @property {number} counted The squares before this one have had their exact count, if it was affordable.
 * @property {number} affordable
 */

/** Kept while the visitor tries one start after another. @type {Survey} */
let survey = { query: "-", cells: [], counted: 0, affordable: 0 };

/** Every start square, coloured by the steps that the search needs from it. @implements {Panel} */
export class MapPanel {
  hidesSearch = true;
  #host;
  #player;
  /** The search's version when it first stood still beneath the map. */
  #restingVersion = -1;
  /** The start's own cell, where an opening makes its search differ from the survey's. @type {Outlook | null} */
  #own = null;
  #root;
  #track;
  #scale = new Scale([]);
  /** @type {Scene | null} */
  #scene = null;

  /** @param {PanelContext} context */
  constructor({ root, player, host, signal }) {
    this.#root = root;
    this.#host = host;
    this.#player = player;
    [this.#track] = player.tracks;
    if (player.playing) player.pause(); // the map covers the search, and can use its share of the server
    const query = writeQuery(omit(this.#track.search.options, ["start", "opening"]));
    if (query !== survey.query) survey = { query, cells: [], counted: 0, affordable: 0 };
    signal.addEventListener("abort", () => server.cancel("panel"));
    this.#fill(survey, () => {
      this.#scene = null;
      host.refresh();
    });
  }

  /** A search that is set going must not run unseen. */
  tick() {
    const { version } = this.#track.moment;
    if (this.#restingVersion < 0) this.#restingVersion = this.#player.isStill ? version : -1;
    else if (version !== this.#restingVersion || !this.#player.isStill) this.#host.uncover();
  }

  draw() {
    const { area } = this.#track.moment.board;
    let progress = t("map.done");
    if (survey.cells.length < area)
      progress = t("map.estimating", { done: survey.cells.length, squares: area });
    else if (survey.counted < area) progress = t("map.counting");
    setText(find(".progress", this.#root), progress);
    setShown(find(".opening", this.#root), this.#track.search.root.length > 1);
    this.#scale.label(this.#root);
  }

  /** @returns {Scene} */
  decorate() {
    this.#scene ??= this.#makeScene();
    return { ...this.#scene, marks: [...this.#scene.marks] };
  }

  /** @returns {Scene} */
  #makeScene() {
    const { root } = this.#track.search;
    const cells = survey.cells.map((cell, square) =>
      square === root[0] && root.length > 1 ? this.#own : cell,
    );
    const steps = cells.map((cell) => (cell?.status === "no_tour" ? 0 : (cell?.steps ?? 0)));
    const scale = new Scale(steps);
    this.#scale = scale;
    /** @type {Mark[]} */
    const marks = [{ kind: "pointed", square: root[0] }];
    cells.forEach((cell, square) => {
      if (cell?.status === "no_tour") marks.push({ kind: "crossed", square });
      else if (cell)
        marks.push({
          kind: "value",
          square,
          text: cell.certainty === "unknown" ? "?" : PREFIXES[cell.certainty] + formatShort(cell.steps),
        });
    });
    return {
      board: this.#track.moment.board,
      path: [],
      marks,
      shade: (square) => scale.shade(steps[square] ?? 0),
    };
  }

  /** First a quick value for every square, then an exact one where that is affordable. @param {Survey} known @param {() => void} changed */
  async #fill(known, changed) {
    const { query, cells } = known;
    const { area } = this.#track.moment.board;
    const { search } = this.#track;
    if (search.root.length > 1) {
      const reply = await server.ask(
        "map",
        { query: search.query, first: search.root[0], count: true },
        "panel",
      );
      if (!reply) return;
      [this.#own] = reply.cells;
    }
    while (cells.length < area) {
      const reply = await server.ask("map", { query, first: cells.length }, "panel");
      if (!reply) return;
      cells.push(...reply.cells);
      known.affordable = reply.affordable;
      changed();
    }
    for (; known.counted < area; known.counted++) {
      const cell = cells[known.counted];
      if (cell?.status !== "tour" || cell.certainty !== "estimate" || cell.steps > known.affordable) continue;
      const reply = await server.ask("map", { query, first: known.counted, count: true }, "panel");
      if (!reply) return;
      if (reply.cells[0].certainty === "exact") [cells[known.counted]] = reply.cells;
      changed();
    }
    changed();
  }
}
