/** @import {Board} from "../core/board.js" */

/**
 * @typedef {"waiting" | "candidate" | "onward" | "pop" | "deadEnd" | "erased" | "proof" | "fatal" | "legal" | "hint"
 *   | "problem" | "number" | "value" | "crossed" | "pointed" | "start"} MarkKind
 */

/** @typedef {{kind: MarkKind, square: number, text?: string, from?: number}} Mark `from` draws a move to it. */

/**
 * @typedef {object} Scene Everything that a board view draws.
 * @property {Board} board
 * @property {number[]} path
 * @property {Mark[]} marks
 * @property {number} [unchanged] How much of the path is as it was in the last scene.
 * @property {number} [settled] The path past this depth is drawn faintly.
 * @property {number} [knight] Its square, if it is shown.
 * @property {number} [hopMs] How long the knight takes to get there.
 * @property {number} [firstNumber] The start's number, if not 1.
 * @property {(square: number) => number} [shade] 0 to 1 on the colour scale, or negative for none.
 */

/** A path with the knight at its end. @param {Board} board @param {number[]} path @returns {Scene} */
export function pathScene(board, path) {
  return { board, path, marks: [], knight: path.at(-1) };
}

/** @param {MarkKind} kind @param {readonly number[]} squares @returns {Mark[]} */
export function marksOn(kind, squares) {
  return squares.map((square) => ({ kind, square }));
}

/** The fatal move, and the squares that prove it. @param {import("../core/types.js").Diagnosis} diagnosis @param {number[]} path @returns {Mark[]} */
export function diagnosisMarks({ number, squares }, path) {
  if (!number) return [];
  const fatal = /** @type {const} */ ({ kind: "fatal", square: path[number - 1], from: path[number - 2] });
  return [...marksOn("proof", squares), fatal];
}
