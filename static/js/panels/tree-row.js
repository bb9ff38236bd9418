/** @import {Board} from "../core/board.js" */
/** @import {Level} from "../core/levels.js" */
import { make } from "../ui/dom.js";
import { formatNumber, formatShort, t } from "../ui/words.js";

const MOST_STEPS_IN_FULL = 99_999;

/** @typedef {{number: number, square: number, steps: number, exact: boolean}} Branch */

/** One level of the tree. @param {Board} board @param {number} number @param {Level} level @param {Branch[]} branches */
export function treeRow(board, number, { tried, current, waiting }, branches) {
  /** @param {string} state @param {number} square @param {(Node | string)[]} rest */
  const node = (state, square, ...rest) => {
    const name = make(state === "tried" ? "s" : "span", "", board.label(square));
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
  const row = make(
    "li",
    "",
    make("span", "number muted", formatNumber(number)),
    ...tried.map((square) =>
      node("tried", square, sizeOf(branches.find((known) => known.square === square))),
    ),
    ...(current === undefined ? [] : [node("current", current)]),
    ...waiting.map((square) => node("waiting", square)),
  );
  row.style.setProperty("--index", String(number - 1));
  return row;
}

/** @param {Branch | undefined} branch */
function sizeOf(branch) {
  if (!branch) return "";
  const format = branch.exact && branch.steps <= MOST_STEPS_IN_FULL ? formatNumber : formatShort;
  return make("small", "", (branch.exact ? "" : "~") + format(branch.steps));
}
