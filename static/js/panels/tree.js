/** @import {Panel, PanelContext} from "./panel.js" */
/** @import {Branch} from "./tree-row.js" */
import { levelCount, levelOf, sharedLength } from "../core/levels.js";
import { NO_LIMIT } from "../core/track.js";
import { find, Throttle } from "../ui/dom.js";
import { Rows } from "../ui/rows.js";
import { server } from "../ui/server.js";
import { formatNumber } from "../ui/words.js";
import { treeRow } from "./tree-row.js";

/** As `--level` in panels.css. */
const LEVEL_REMS = 2.3;
const SPARE_LEVELS = 3;
/** The most that the server measures at once. */
const MEASURED_LEVELS = 128;
const MEASURE_MS = 400;

/** The path, a level a row, with each level's siblings. Only the rows in sight exist. @implements {Panel} */
export class TreePanel {
  #root;
  #list;
  #player;
  #levelHeight = LEVEL_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  #levels = 0;
  #levelsInSight = 0;
  #firstInSight = 1;
  #followsTip = true;
  #scrolledTo = -1;
  #rows;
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
    this.#rows = new Rows(this.#list);
    const digits = formatNumber(player.tracks[0].moment.board.squareCount).length;
    this.#list.style.setProperty("--digits", String(digits));

    const resizing = new ResizeObserver(() => {
      this.#levelsInSight = Math.ceil(root.clientHeight / this.#levelHeight);
      this.#levels = 0;
      this.draw();
    });
    resizing.observe(root);
    root.addEventListener("scroll", () => this.#onScroll(), { signal });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      server.cancel("panel");
    });
  }

  draw() {
    const levels = levelCount(this.#player.tracks[0]);
    const hasResized = levels !== this.#levels;
    this.#levels = levels;
    const firstAtTip = Math.max(levels - this.#levelsInSight + 1, 1);
    this.#firstInSight = this.#followsTip ? firstAtTip : Math.min(this.#firstInSight, firstAtTip);
    this.#drawRows();
    if (!hasResized) return;
    this.#list.style.height = `${levels * LEVEL_REMS}rem`;
    if (this.#followsTip) this.#root.scrollTop = this.#root.scrollHeight;
    this.#scrolledTo = this.#root.scrollTop;
  }

  async tick() {
    const [{ moment, search }] = this.#player.tracks;
    const page = MEASURED_LEVELS / 2;
    const first = moment.depth < MEASURED_LEVELS ? 1 : Math.floor((this.#firstInSight - 1) / page) * page + 1;
    const question = `${moment.step} ${first}`;
    const isNew = !this.#isAsking && !this.#player.isFast && question !== this.#asked;
    if (!isNew || !this.#throttle.ready(MEASURE_MS)) return;
    this.#asked = question;
    this.#isAsking = true;
    const path = [...moment.path];
    const request = {
      query: search.query,
      ...moment.locator,
      tour: NO_LIMIT,
      first,
      count: MEASURED_LEVELS,
    };
    const reply = await server.ask("branches", request, "panel");
    this.#isAsking = false;
    if (!reply) return;
    this.#measured = { path, branches: reply.branches };
    this.draw();
  }

  #onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#root;
    if (scrollTop === this.#scrolledTo) return;
    this.#scrolledTo = scrollTop;
    this.#followsTip = scrollHeight - scrollTop - clientHeight < this.#levelHeight / 2;
    this.#firstInSight = Math.floor(scrollTop / this.#levelHeight) + 1;
    this.draw();
  }

  #drawRows() {
    const [track] = this.#player.tracks;
    const last = Math.min(this.#firstInSight + this.#levelsInSight + SPARE_LEVELS, this.#levels);
    // A branch's size holds for as long as the path down to its parent stands.
    const lastMeasured = sharedLength(this.#measured.path, track.moment.path) + 1;
    const contents = [];
    for (let number = Math.max(this.#firstInSight - SPARE_LEVELS, 1); number <= last; number++) {
      const branches = this.#measured.branches.filter(
        (known) => known.number === number && number <= lastMeasured,
      );
      contents.push({ number, level: levelOf(track, number), branches });
    }
    this.#rows.show(contents, ({ number, level, branches }) =>
      treeRow(track.moment.board, number, level, branches),
    );
  }
}
