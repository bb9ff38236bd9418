/** @import {Track} from "../core/track.js" */
/** @import {Mark} from "./scene.js" */
import { marksOn } from "./scene.js";

/** The top of the work list is near the knight. On a large board, the rest would only be noise. */
const MOST_WAITING = 400;
const MOST_ERASED = 200;

/** What the search is doing, as marks on the board. @param {Track} track @returns {Mark[]} */
export function searchMarks(track) {
  const { position, lastEvent, backtrack, deadEnd } = track;
  if (position.isTour) return [];
  if (position.isExhausted) return marksOn("start", [track.search.root[0]]);

  const marks = waitingMarks(track);
  if (backtrack) {
    const { erased, number: kept } = backtrack;
    for (let index = Math.max(erased.length - MOST_ERASED, 0); index < erased.length; index++) {
      const from = erased[index - 1] ?? position.path.at(-1);
      marks.push({ kind: "erased", square: erased[index], text: String(kept + 1 + index), from });
    }
  }
  if (deadEnd) marks.push(...marksOn("proof", deadEnd.proof));
  if (lastEvent?.kind === "pop") marks.push({ kind: "pop", square: lastEvent.square });
  else if (deadEnd) marks.push({ kind: "deadEnd", square: deadEnd.square });
  return marks.filter(({ square }) => square >= 0);
}

/** @param {Track} track @returns {Mark[]} */
function waitingMarks({ position, search, backtrack, deadEnd }) {
  const { entries, depth, numbers, board } = position;
  const knight = position.path[depth - 1];
  const showsOnward = search.strategy !== "dfs" || search.prune;
  const onward = (/** @type {number} */ square) => (showsOnward ? String(position.onward(square)) : "");

  /** @type {Map<number, Mark>} */
  const marks = new Map();
  for (
    let index = Math.max(entries.squares.length - MOST_WAITING, 0);
    index < entries.squares.length;
    index++
  ) {
    const square = entries.squares[index];
    if (numbers[square] || backtrack?.erased.includes(square)) continue;
    const isNext = entries.numbers[index] === depth + 1;
    marks.set(
      square,
      isNext
        ? { kind: "candidate", square, from: knight, text: onward(square) }
        : { kind: "waiting", square },
    );
  }
  if (showsOnward && !deadEnd) {
    for (const square of board.neighbours(knight)) {
      if (numbers[square] || marks.get(square)?.kind === "candidate") continue;
      marks.set(square, { kind: "onward", square, text: onward(square) });
    }
  }
  return [...marks.values()];
}
