/** @import {Panel, PanelContext} from "./panel.js" */
import { find, findAll, make, setIcon, setShown, setText } from "../ui/dom.js";
import { t } from "../ui/words.js";

const MOST_ROWS = 40;

/** @typedef {{square: number, number: number, kind: string, note: string, isLit: boolean}} Entry */

/** The top of the work list, with the entry that the last event touched lit. @implements {Panel} */
export class WorkListPanel {
  #root;
  #player;
  #rows;

  /** @param {PanelContext} context */
  constructor({ root, player }) {
    this.#root = root;
    this.#player = player;
    const glyph = root.querySelector(".glyph") ?? make("span", "");
    this.#rows = Array.from({ length: MOST_ROWS }, () =>
      make("li", "", glyph.cloneNode(true), make("b", ""), make("span", "origin"), make("span", "muted")),
    );
    find(".entries", root).replaceChildren(...this.#rows);
  }

  draw() {
    const { tracks, isFast } = this.#player;
    const [{ position, lastEvent, backtrack }] = tracks;
    const { board, path, entries } = position;
    const kind = isFast ? "" : (lastEvent?.kind ?? "assign");
    for (const key of findAll(".legend li", this.#root)) key.ariaCurrent = String(key.dataset.kind === kind);

    const shown = this.#topEntries(kind);
    this.#rows.forEach((row, index) => {
      const entry = shown[index];
      setShown(row, Boolean(entry));
      if (!entry) return;
      const parent = path[entry.number - 2] ?? backtrack?.erased[entry.number - 2 - path.length];
      const from = parent === undefined ? "" : board.name(parent);
      Object.assign(row.dataset, { square: entry.square, kind: entry.kind });
      row.ariaCurrent = String(entry.isLit);
      setIcon(row, entry.kind);
      setText(row.children[1], board.name(entry.square));
      setText(row.children[2], t(from ? "list.entry" : "list.start", { number: entry.number, from }));
      setText(row.children[3], entry.note && t(`list.${entry.note}`));
    });
    const count = entries.squares.length;
    setText(
      find(".rest", this.#root),
      t(count > MOST_ROWS ? "list.rest" : count ? "list.size" : "list.empty", { count, most: MOST_ROWS }),
    );
  }

  /** Top first, with an entry that was just popped still in its place. @param {string} kind The last event's. */
  #topEntries(kind) {
    const [{ position, lastEvent }] = this.#player.tracks;
    const { entries, path } = position;
    const numbers = entries.numbers.slice(-MOST_ROWS).reverse();
    /** @type {Entry[]} */
    const top = entries.squares
      .slice(-MOST_ROWS)
      .reverse()
      .map((square, index) => {
        const isCurrent = path[numbers[index] - 1] === square;
        const look = isCurrent ? { kind: "assign", note: "current" } : { kind: "push", note: "" };
        return { square, number: numbers[index], ...look, isLit: false };
      });
    if (lastEvent && kind === "pop") {
      const { square, number, beneath } = lastEvent;
      top.splice(beneath, 0, { square, number, kind, note: kind, isLit: true });
    } else if (kind && top.length) {
      Object.assign(top[0], { kind, note: kind, isLit: true });
    }
    return top;
  }
}
