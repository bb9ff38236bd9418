const MOVES = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((side) => [down, (2 * side) / Math.abs(down)]));

/** a to z, then aa, ab, … @param {number} col */
export function fileName(col) {
  const lead = Math.floor(col / 26);
  return (lead ? String.fromCharCode(96 + lead) : "") + String.fromCharCode(97 + (col % 26));
}

/** A square is one integer, `row * cols + col`, with row 0 at the top. */
export class Board {
  /** @param {{rows: number, cols: number, blocked: number[]}} shape */
  constructor({ rows, cols, blocked }) {
    this.rows = rows;
    this.cols = cols;
    this.area = rows * cols;
    this.blocked = new Set(blocked);
    this.squareCount = this.area - this.blocked.size;
  }

  get sizeName() {
    return `${this.rows}×${this.cols}`;
  }

  /** @param {number} square */
  row(square) {
    return Math.floor(square / this.cols);
  }

  /** @param {number} square */
  col(square) {
    return square % this.cols;
  }

  /** The square at a place, or -1 off the board. @param {number} row @param {number} col */
  square(row, col) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : -1;
  }

  /** @param {number} square @param {number[]} move */
  shifted(square, [down, right]) {
    return this.square(this.row(square) + down, this.col(square) + right);
  }

  /** @param {number} square */
  name(square) {
    return fileName(this.col(square)) + (this.rows - this.row(square));
  }

  /** @param {Iterable<number>} squares */
  names(squares) {
    return Array.from(squares, (square) => this.name(square)).join(",");
  }

  /** @param {string} name As the server writes it. */
  named(name) {
    const letters = name.replace(/\d+$/, "");
    const col = [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 96, 0) - 1;
    return this.square(this.rows - Number(name.slice(letters.length)), col);
  }

  /** @param {number} square @param {number[][]} order */
  neighbours(square, order = MOVES) {
    return order.map((move) => this.shifted(square, move)).filter((to) => to >= 0 && !this.blocked.has(to));
  }

  /** @param {number} from @param {number} to */
  isMove(from, to) {
    return Math.abs((this.row(from) - this.row(to)) * (this.col(from) - this.col(to))) === 2;
  }

  /** @param {ArrayLike<number>} path */
  isClosedTour(path) {
    return path.length === this.squareCount && this.isMove(path[0], path[path.length - 1]);
  }
}
