/** @import {Rgb} from "../ui/palette.js" */
/** @import {Pen} from "./pen.js" */
/** @import {Viewport} from "./viewport.js" */
import { fileName } from "../core/board.js";
import { palette } from "../ui/palette.js";

const LEAST_SIDE_FOR_CHEQUERS = 4;
const LABEL_GAPS = [1, 2, 5, 10, 20, 50];

/** Colours every square at once, as an image with one pixel for each: quick at any size. */
export class SquareColours {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** @param {Viewport} viewport @param {(paint: (square: number, colour: Rgb) => void) => void} fill */
  repaint({ board }, fill) {
    if (this.#image.width !== board.cols || this.#image.height !== board.rows) {
      this.#image = new ImageData(board.cols, board.rows);
      Object.assign(this.#canvas, { width: board.cols, height: board.rows });
    }
    const data = this.#image.data.fill(0);
    fill((square, colour) => {
      data[4 * square] = colour[0];
      data[4 * square + 1] = colour[1];
      data[4 * square + 2] = colour[2];
      data[4 * square + 3] = 255;
    });
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    return this;
  }

  /** @param {Pen} pen */
  draw({ context, viewport: { left, top, side, board } }) {
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#canvas, left, top, board.cols * side, board.rows * side);
  }
}

/** @param {Pen} pen @param {SquareColours} colours */
export function drawChequers(pen, colours) {
  const { board, side } = pen.viewport;
  const shades = ["square-light", side < LEAST_SIDE_FOR_CHEQUERS ? "square-light" : "square-dark"];
  const [light, dark, blocked] = [...shades, "blocked"].map((name) => palette.rgb(name));
  const fill = (/** @type {(square: number, colour: Rgb) => void} */ paint) => {
    for (let square = 0; square < board.area; square++) {
      paint(square, (board.row(square) + board.col(square)) % 2 ? dark : light);
    }
    for (const square of board.blocked) paint(square, blocked);
  };
  colours.repaint(pen.viewport, fill).draw(pen);
  if (side < 2 * LEAST_SIDE_FOR_CHEQUERS) return;
  for (const square of board.blocked) pen.at(square).cross(0.2).stroke("on-blocked", 0.04);
}

/** Ranks down the left and files along the bottom, thinned out until they fit. @param {Pen} pen */
export function drawCoordinates(pen) {
  const { board, side, frame, margin } = pen.viewport;
  const size = Math.min(Math.max(margin * 0.62, 11), board.rows > 99 ? 11 : 15);
  const gap = LABEL_GAPS.find((squares) => squares * side >= size * (board.cols > 26 ? 2.4 : 1.7)) ?? 100;
  /** @param {string} text @param {number} x @param {number} y */
  const label = (text, x, y) => Object.assign(pen, { x, y, side: size }).write(text, "muted", 1);
  for (let rank = gap; rank <= board.rows; rank += gap) {
    const y = pen.viewport.y(board.square(board.rows - rank, 0));
    if (y > frame.top + size / 3 && y < frame.top + frame.height)
      label(String(rank), frame.left - margin / 2, y);
  }
  for (let col = 0; col < board.cols; col += gap) {
    const x = pen.viewport.x(col);
    if (x > frame.left && x < frame.left + frame.width)
      label(fileName(col), x, frame.top + frame.height + margin / 2);
  }
}
