/** @import {Pen} from "./pen.js" */
/** @import {Scene} from "./scene.js" */
import { config, reducedMotion } from "../ui/config.js";
import { palette } from "../ui/palette.js";
import { LEAST_SIDE_FOR_TEXT } from "./marks.js";

const OUTLINE = new Path2D(config.knight);
const OUTLINE_SIDE = 100;
const LEAST_SIDE = 20;

/** The knight, which hops to wherever the scene has it. */
export class Knight {
  #from = -1;
  #to = -1;
  #began = 0;
  #duration = 0;
  isHopping = false;

  /** @param {Pen} pen @param {Scene} scene */
  draw(pen, { knight = -1, hopMs = 0, path, settled = path.length, firstNumber = 1 }) {
    const now = performance.now();
    if (knight !== this.#to) {
      this.#duration = this.#to < 0 || reducedMotion.matches ? 0 : hopMs;
      [this.#from, this.#to, this.#began] = [this.#to, knight, now];
    }
    this.isHopping = knight >= 0 && now - this.#began < this.#duration;
    if (knight < 0) return;

    const { context, viewport } = pen;
    let { x, y, side } = pen.at(knight, LEAST_SIDE);
    if (this.isHopping) {
      const flown = (now - this.#began) / this.#duration;
      const left = (1 + Math.cos(Math.PI * flown)) / 2;
      const height = Math.sin(Math.PI * flown);
      x += (viewport.x(this.#from) - x) * left;
      y += (viewport.y(this.#from) - y) * left - 0.25 * side * height;
      side *= 1 + 0.15 * height;
    }
    const scale = (0.85 * side) / OUTLINE_SIDE;
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    context.translate(-OUTLINE_SIDE / 2, -OUTLINE_SIDE / 2);
    Object.assign(context, { lineWidth: 6, strokeStyle: palette.css("page"), fillStyle: palette.css("ink") });
    context.stroke(OUTLINE);
    context.fill(OUTLINE, "evenodd");
    context.restore();
    if (viewport.side >= LEAST_SIDE_FOR_TEXT) drawBadge(pen, String(settled - 1 + firstNumber));
  }
}

/** The knight's own number, in the corner of its square. @param {Pen} pen @param {string} text */
function drawBadge(pen, text) {
  pen.x -= 0.31 * pen.side;
  pen.y -= 0.31 * pen.side;
  pen
    .circle(0.18)
    .fill("assign")
    .write(text, "on-accent", Math.min(0.22, 0.38 / text.length));
}
