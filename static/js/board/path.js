/** @import {Scene} from "./scene.js" */
import { sharpContext } from "../ui/dom.js";
import { palette } from "../ui/palette.js";
import { LEAST_SIDE_FOR_TEXT, writeNumber } from "./marks.js";
import { Pen } from "./pen.js";
import { SquareColours } from "./squares.js";

const LEAST_SIDE_FOR_LINES = 5;
const FAINT = 0.22;
/** A long path is kept as a picture in blocks of this many moves, and only its tip is redrawn. */
const BLOCK_MOVES = 256;

export class PathPainter {
  #colours = new SquareColours();
  #kept = { canvas: document.createElement("canvas"), depth: 0, look: "" };

  /** @param {Pen} pen @param {Scene} scene @param {number} unchanged */
  draw(pen, scene, unchanged) {
    const { board, path, settled = path.length } = scene;
    if (pen.viewport.side < LEAST_SIDE_FOR_LINES) {
      this.#kept.depth = 0;
      if (!scene.shade) this.#fillSquares(pen, scene);
      return;
    }
    const crisp = Math.min(settled, path.length);
    strokeMoves(pen, scene, this.#drawKept(pen, scene, unchanged, crisp), crisp);
    pen.context.globalAlpha = FAINT;
    strokeMoves(pen, scene, crisp, path.length);
    pen.context.globalAlpha = 1;
    if (board.isClosedTour(path))
      pen
        .at(path[0])
        .moveFrom(path[path.length - 1], 0.3)
        .stroke("accent", 0.06, [0.1, 0.14]);
    if (pen.viewport.side >= LEAST_SIDE_FOR_TEXT) numberSquares(pen, scene, crisp);
  }

  /** @param {Pen} pen @param {Scene} scene */
  #fillSquares(pen, { board, path }) {
    const ramp = palette.ramp("path-first", "path-last");
    const scale = ramp.length / board.squareCount;
    this.#colours
      .repaint(pen.viewport, (paint) => {
        for (let index = 0; index < path.length; index++) paint(path[index], ramp[Math.floor(index * scale)]);
      })
      .draw(pen);
  }

  /** Returns the depth drawn. @param {Pen} pen @param {Scene} scene @param {number} unchanged @param {number} crisp */
  #drawKept(pen, scene, unchanged, crisp) {
    const { viewport } = pen;
    const kept = this.#kept;
    const look = `${viewport.version} ${palette.version}`;
    const depth = Math.max(Math.floor(crisp / BLOCK_MOVES - 0.5), 0) * BLOCK_MOVES;
    if (look !== kept.look || Math.min(unchanged, crisp) < kept.depth)
      Object.assign(kept, { depth: 0, look });
    if (depth > kept.depth) {
      const context = sharpContext(kept.canvas, viewport.width, viewport.height);
      if (!kept.depth) context.clearRect(0, 0, viewport.width, viewport.height);
      strokeMoves(new Pen(context, viewport), scene, kept.depth, depth);
      kept.depth = depth;
    }
    if (kept.depth) {
      const { canvas } = kept;
      pen.context.drawImage(canvas, 0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio);
    }
    return kept.depth;
  }
}

/** The moves after depth `from`, up to depth `to`. @param {Pen} pen @param {Scene} scene @param {number} from @param {number} to */
function strokeMoves({ context, viewport }, { board, path }, from, to) {
  const ramp = palette.ramp("path-first", "path-last");
  const shade = (/** @type {number} */ index) => Math.floor((index * ramp.length) / board.squareCount);
  context.lineWidth = Math.max(1, 0.07 * viewport.side);
  for (let index = Math.max(from, 1); index < to; ) {
    const present = shade(index);
    context.beginPath();
    for (; index < to && shade(index) === present; index++) {
      if (!viewport.shows(path[index], 2) || !board.isMove(path[index - 1], path[index])) continue;
      context.moveTo(viewport.x(path[index - 1]), viewport.y(path[index - 1]));
      context.lineTo(viewport.x(path[index]), viewport.y(path[index]));
    }
    context.strokeStyle = `rgb(${ramp[present]})`;
    context.stroke();
  }
}

/** @param {Pen} pen @param {Scene} scene @param {number} depth */
function numberSquares(pen, { path, knight, firstNumber = 1 }, depth) {
  for (let index = 0; index < depth; index++) {
    if (path[index] === knight || !pen.viewport.shows(path[index], 1)) continue;
    pen.at(path[index]).circle(0.27).fill(pen.squareColour);
    if (index === 0) pen.stroke("accent", 0.04);
    writeNumber(pen, String(index + firstNumber), "ink");
  }
}
