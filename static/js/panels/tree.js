/** @import {Panel, PanelContext} from "./panel.js" */
import { levelCount, levelOf, sharedLength } from "../core/levels.js";
import { NO_LIMIT } from "../core/track.js";
import { find, make, Throttle } from "../ui/dom.js";
import { server } from "../ui/server.js";
import { formatNumber, formatShort, t } from "../ui/words.js";

/** As `--level` in panels.css. */
const LEVEL_REMS = 2.3;
const SPARE_LEVELS = 3;
/** The most that the server measures at once. */
const MEASURED_LEVELS = 128;
const MEASURE_MS = 400;
const MOST_STEPS_IN_FULL = 99_999;

/** @typedef {{number: number, square: number, steps: number, exact: boolean}} Branch */

/** The path, a level a row, with each level's siblings. Only the rows in sight exist. @implements {Panel} */
export class TreePanel {
  #root;
  #list;
  #player;
  #signal;
  #levelHeight = LEVEL_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  #followsTip = true;
  #scrolledTo = -1;
  #firstInSight = 1;
  /** The finished branches beside a path. @type {{path: number[], branches: Branch[]}} */
  #measured = { path: [], branches: [] };
  #asked = "";
  #isAsking = false;
  #throttle = new Throttle();

  /** @param {PanelContext} context */
  constructor({ root, player, signal }) {
    this.#root = root;
    this.#list = find(".levels", root);
    this.#player = player;
    this.#signal = signal;
    const onScroll = () => {
      if (root.scrollTop === this.#scrolledTo) return;
      this.#followsTip = root.scrollHeight - root.scrollTop - root.clientHeight < this.#levelHeight / 2;
      this.#drawRows();
    };
    root.addEventListener("scroll", onScroll, { signal });
    signal.addEventListener("abort", () => server.cancel("panel"));
    this.#list.style.setProperty(
      "--digits",
      String(formatNumber(player.tracks[0].position.board.squareCount).length),
    );
  }

  draw() {
    this.#list.style.height = `${levelCount(this.#player.tracks[0]) * LEVEL_REMS}rem`;
    this.#list.replaceChildren();
    if (this.#followsTip) this.#root.scrollTop = this.#root.scrollHeight;
    this.#scrolledTo = this.#root.scrollTop;
    this.#drawRows();
  }

  async tick() {
    const [{ position, search }] = this.#player.tracks;
    const page = MEASURED_LEVELS / 2;
    const first =
      position.depth < MEASURED_LEVELS ? 1 : Math.floor((this.#firstInSight - 1) / page) * page + 1;
    const question = `${position.step} ${first}`;
    if (
      this.#isAsking ||
      this.#player.isFast ||
      question === this.#asked ||
      !this.#throttle.ready(MEASURE_MS)
    )
      return;
    this.#asked = question;
    this.#isAsking = true;
    const path = [...position.path];
    const request = {
      query: search.query,
      ...position.locator,
      tour: NO_LIMIT,
      first,
      count: MEASURED_LEVELS,
    };
    const reply = await server.ask("branches", request, "panel");
    this.#isAsking = false;
    if (!reply || this.#signal.aborted) return;
    this.#measured = { path, branches: reply.branches };
    this.#drawRows();
  }

  #drawRows() {
    const [track] = this.#player.tracks;
    const { scrollTop, clientHeight } = this.#root;
    const first = Math.max(Math.floor(scrollTop / this.#levelHeight) - SPARE_LEVELS, 1);
    const last = Math.min(
      Math.ceil((scrollTop + clientHeight) / this.#levelHeight) + SPARE_LEVELS,
      levelCount(track),
    );
    this.#firstInSight = first;
    // A branch's size holds for as long as the path down to its parent stands.
    const lastValid = sharedLength(this.#measured.path, track.position.path) + 1;
    const branches = this.#measured.branches.filter(
      ({ number }) => number >= first && number <= Math.min(last, lastValid),
    );
    const rows = Array.from({ length: Math.max(last - first + 1, 0) }, (_, index) =>
      this.#row(first + index, branches),
    );
    this.#list.replaceChildren(...rows);
  }

  /** @param {number} number @param {Branch[]} branches */
  #row(number, branches) {
    const [track] = this.#player.tracks;
    const { tried, current, waiting } = levelOf(track, number);
    /** @param {string} state @param {number} square @param {(Node | string)[]} rest */
    const node = (state, square, ...rest) => {
      const name = make(state === "tried" ? "s" : "span", "", track.position.board.name(square));
      const element = make(
        "span",
        `node ${state}`,
        name,
        make("span", "unseen", ` ${t(`tree.${state}`)} `),
        ...rest,
      );
      element.dataset.square = String(square);
      return element;
    };
    const size = (/** @type {number} */ square) => {
      const branch = branches.find((known) => known.number === number && known.square === square);
      if (!branch) return "";
      const format = branch.exact && branch.steps <= MOST_STEPS_IN_FULL ? formatNumber : formatShort;
      return make("small", "", (branch.exact ? "" : "~") + format(branch.steps));
    };
    const row = make(
      "li",
      "",
      make("span", "number muted", formatNumber(number)),
      ...tried.map((square) => node("tried", square, size(square))),
      ...(current === undefined ? [] : [node("current", current)]),
      ...waiting.map((square) => node("waiting", square)),
    );
    row.style.setProperty("--index", String(number - 1));
    return row;
  }
}
