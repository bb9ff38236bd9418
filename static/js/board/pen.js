/** @import {Viewport} from "./viewport.js" */
import { palette } from "../ui/palette.js";

const FONT = getComputedStyle(document.body).fontFamily;

/** Draws on one square at a time. Lengths are in squares, from its centre, and colours are theme names. */
export class Pen {
  x = 0;
  y = 0;
  #font = "";

  /** @param {CanvasRenderingContext2D} context @param {Viewport} viewport */
  constructor(context, viewport) {
    this.context = context;
    this.viewport = viewport;
    this.side = viewport.side;
    this.square = 0;
    Object.assign(context, {
      lineCap: "round",
      lineJoin: "round",
      textAlign: "center",
      textBaseline: "alphabetic",
    });
  }

  /** @param {number} square @param {number} leastSide Keeps a mark visible on a board of tiny squares. */
  at(square, leastSide = 0) {
    this.square = square;
    this.x = this.viewport.x(square);
    this.y = this.viewport.y(square);
    this.side = Math.max(this.viewport.side, leastSide);
    return this;
  }

  get squareColour() {
    const { board } = this.viewport;
    return (board.row(this.square) + board.col(this.square)) % 2 ? "square-dark" : "square-light";
  }

  /** @param {number} radius */
  circle(radius) {
    this.context.beginPath();
    this.context.arc(this.x, this.y, radius * this.side, 0, 2 * Math.PI);
    return this;
  }

  /** @param {number} half */
  box(half) {
    const reach = half * this.side;
    this.context.beginPath();
    this.context.roundRect(this.x - reach, this.y - reach, 2 * reach, 2 * reach, 0.08 * this.side);
    return this;
  }

  /** @param {number[][][]} strokes Each a list of points. */
  lines(...strokes) {
    this.context.beginPath();
    for (const points of strokes) {
      points.forEach(([right, down], index) => {
        this.context[index ? "lineTo" : "moveTo"](this.x + right * this.side, this.y + down * this.side);
      });
    }
    return this;
  }

  /** @param {number} half @param {number} right @param {number} down */
  cross(half, right = 0, down = 0) {
    const diagonal = (/** @type {number} */ slope) =>
      [-half, half].map((end) => [right + end, down + end * slope]);
    return this.lines(diagonal(1), diagonal(-1));
  }

  /** @param {number} radius @param {number} right @param {number} down */
  diamond(radius, right, down) {
    const corners = [0, 1, 2, 3, 4].map((turn) => (turn * Math.PI) / 2);
    return this.lines(
      corners.map((angle) => [right + radius * Math.cos(angle), down + radius * Math.sin(angle)]),
    );
  }

  /** A line to here from another square, stopping `gap` short of each centre. @param {number} square @param {number} gap */
  moveFrom(square, gap) {
    const [right, down] = [this.viewport.x(square) - this.x, this.viewport.y(square) - this.y];
    const share = (gap * this.viewport.side) / Math.hypot(right, down);
    return this.lines(
      [share, 1 - share].map((part) => [(right * part) / this.side, (down * part) / this.side]),
    );
  }

  /** The head of an arrow from another square. @param {number} square @param {number} gap */
  arrowHead(square, gap) {
    const back = Math.atan2(this.viewport.y(square) - this.y, this.viewport.x(square) - this.x);
    const barb = (/** @type {number} */ turn, /** @type {number} */ length) =>
      [Math.cos, Math.sin].map((along) => gap * along(back) + length * along(back + turn));
    return this.lines([barb(-0.6, 0.24), barb(0, 0), barb(0.6, 0.24)]);
  }

  /** @param {string} colour @param {number} alpha */
  fill(colour, alpha = 1) {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = palette.css(colour);
    this.context.fill();
    this.context.globalAlpha = 1;
    return this;
  }

  /** @param {string} colour @param {number} width @param {number[]} dashes */
  stroke(colour, width, dashes = []) {
    this.context.strokeStyle = palette.css(colour);
    this.context.lineWidth = Math.max(width * this.side, 1);
    this.context.setLineDash(dashes.map((length) => length * this.side));
    this.context.stroke();
    this.context.setLineDash([]);
    return this;
  }

  /** @param {string} text @param {string} colour @param {number} size */
  write(text, colour, size) {
    const pixels = Math.round(size * this.side);
    const font = `600 ${pixels}px ${FONT}`;
    if (font !== this.#font) this.context.font = this.#font = font;
    this.context.fillStyle = palette.css(colour);
    this.context.fillText(text, this.x, this.y + 0.36 * pixels);
    return this;
  }
}
