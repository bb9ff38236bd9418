/** @import {Search} from "./types.js" */
import { Board } from "./board.js";

/** A tour made by hand. */
export class Game {
  /** @type {number[]} */
  #undone = [];

  /** @param {Search} search */
  constructor(search) {
    this.search = search;
    this.board = new Board(search);
    this.path = [...search.root];
  }

  get knight() {
    return this.path[this.path.length - 1];
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isWon() {
    return this.search.closed
      ? this.board.isClosedTour(this.path)
      : this.path.length === this.board.squareCount;
  }

  get options() {
    return { ...this.search.options, opening: this.board.names(this.path.slice(1)) };
  }

  /** @param {number} square */
  movesFrom(square) {
    return this.board.neighbours(square).filter((next) => !this.path.includes(next));
  }

  /** @param {number} square A legal move. */
  move(square) {
    if (this.#undone.pop() !== square) this.#undone = [];
    this.path.push(square);
  }

  /** @param {number} length How many squares to keep. The start always stays. */
  undoTo(length) {
    this.#undone.push(...this.path.splice(Math.max(length, 1)).reverse());
  }

  redo() {
    this.path.push(...this.#undone.splice(-1));
  }
}
