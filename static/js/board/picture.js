/** @import {Surface} from "../drawing/surface.js" */
/** @import {Scene} from "./scene.js" */
import { Pen } from "../drawing/pen.js";
import { ScenePainter } from "../drawing/scene-painter.js";
import { drawCoordinates } from "../drawing/squares.js";
import { CanvasSurface } from "../drawing/surface.js";
import { SvgSurface } from "../drawing/svg-surface.js";
import { palette } from "../ui/palette.js";
import { Viewport } from "./viewport.js";

/** A board's longer side. */
const PIXELS = 1200;
const MARGIN = 42;

/**
 * The boards on screen, side by side, as a file. The code that draws the page draws it, so the two agree.
 * @param {Scene[]} scenes @param {"svg" | "png"} format
 * @returns {Promise<Blob>}
 */
export function pictureOf(scenes, format) {
  const { rows, cols } = scenes[0].board;
  const side = (PIXELS - MARGIN) / Math.max(rows, cols);
  const [pitch, height] = [cols, rows].map((squares) => Math.round(squares * side) + MARGIN);
  const width = pitch * scenes.length;

  const draw = (/** @type {Surface} */ surface) => {
    surface.begin();
    surface.box(0, 0, width, height);
    surface.fill(palette.css("page"), 1);
    scenes.forEach((scene, place) => {
      const pen = new Pen(surface, Viewport.fixed(scene.board, side, place * pitch + MARGIN, MARGIN));
      drawCoordinates(pen);
      new ScenePainter().draw(pen, scene);
    });
    return surface;
  };
  if (format === "svg")
    return Promise.resolve(
      new Blob([String(draw(new SvgSurface(width, height)))], { type: "image/svg+xml" }),
    );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(new CanvasSurface(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"))));
  return new Promise((resolve) => canvas.toBlob((file) => resolve(/** @type {Blob} */ (file))));
}
