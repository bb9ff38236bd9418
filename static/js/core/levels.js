/** @import {Track} from "./track.js" */

/** @typedef {{tried: number[], current: number | undefined, waiting: number[]}} Level */

/** How many levels the tree has: the path, and the moves that wait at its end. @param {Track} track */
export function levelCount({ moment: { depth, entries, isExhausted }, search }) {
  if (isExhausted) return search.root.length + 1;
  return Math.min(Math.max(entries.numbers.at(-1) ?? 0, depth), depth + 1);
}

/** The squares that could take one move number, by what the search has done with them. @param {Track} track @param {number} number @returns {Level} */
export function levelOf({ moment, search, backtrack }, number) {
  const { board, numbers } = moment;
  const path = moment.depth ? moment.path : search.root;
  const current = path.at(number - 1);
  const waiting = moment
    .waiting(number)
    .filter((square) => square !== backtrack?.erased[number - 1 - moment.depth]);
  const isBeingPushed = current === undefined && !backtrack;
  if (number <= search.root.length || isBeingPushed) return { tried: [], current, waiting };
  const wasFree = (/** @type {number} */ square) => !numbers[square] || numbers[square] > number;
  const tried = board
    .neighbours(path[number - 2], search.order)
    .filter((square) => wasFree(square) && !waiting.includes(square));
  return { tried, current, waiting };
}

/** How many squares two paths share from the start. @param {number[]} first @param {number[]} second */
export function sharedLength(first, second) {
  const parted = first.findIndex((square, index) => square !== second[index]);
  return parted < 0 ? first.length : parted;
}
