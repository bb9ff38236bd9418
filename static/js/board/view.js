/** @import {Scene} from "./scene.js" */
import { find, findAs, setShown, sharpContext, Throttle } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { palette } from "../ui/palette.js";
import { listenToGestures } from "./gestures.js";
import { Knight } from "./knight.js";
import { drawMarks } from "./marks.js";
import { PathPainter } from "./path.js";
import { Pen } from "./pen.js";
import { describeBoard, describeSquare } from "./reader.js";
import { marksOn, pathScene } from "./scene.js";
import { drawChequers, drawCoordinates, SquareColours } from "./squares.js";
import { Viewport } from "./viewport.js";

const TABLE_INTERVAL_MS = 2000;
const LEAST_SIDE_TO_TAP = 16;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Draws scenes on a canvas, at most once a frame, and reports the squares picked on it. */
export class BoardView {
  viewport = new Viewport();
  scene = pathScene(this.viewport.board, []);
  /** @type {(square: number) => void} */
  onPick = () => {};
  /** While set, dragging paints instead of panning. @type {((square: number, first: boolean) => void) | null} */
  brush = null;
  /** Whether a board of tiny squares opens zoomed in, and the knight's moves are kept in sight. */
  followsKnight = false;
  #root;
  #surface;
  #canvas;
  #backdrop = document.createElement("canvas");
  #chequers = new SquareColours();
  #shades = new SquareColours();
  #path = new PathPainter();
  #knight = new Knight();
  #tableThrottle = new Throttle();
  #unchanged = 0;
  #cursor = -1;
  #drawnLook = "";
  #stale = { canvas: true, table: true };

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#surface = find(".surface", root);
    this.#canvas = findAs("canvas", HTMLCanvasElement, root);
    new ResizeObserver(() => this.#fit()).observe(this.#surface);
    listenToGestures(this.#surface, this.viewport, {
      pick: (square) => this.onPick(square),
      brush: () => this.brush,
    });
    this.#surface.addEventListener("keydown", (event) => this.#onKey(event));
    this.#surface.addEventListener("focus", () => this.#moveCursor(this.scene.knight ?? 0));
    this.#surface.addEventListener("blur", () => this.#moveCursor(-1));
    find(".zoom-in", root).addEventListener("click", () => this.#zoomTowardsKnight(2));
    find(".zoom-out", root).addEventListener("click", () => this.viewport.zoom(1 / 2));
  }

  /** @param {Scene} scene */
  show(scene) {
    const samePath = scene.path === this.scene.path;
    this.#unchanged = samePath ? Math.min(this.#unchanged, scene.unchanged ?? 0) : 0;
    const { rows, cols } = this.viewport.board;
    this.scene = scene;
    this.#stale = { canvas: true, table: true };
    if (scene.board.rows !== rows || scene.board.cols !== cols) {
      this.#cursor = Math.min(this.#cursor, 0);
      this.#fit();
    } else if (scene.board !== this.viewport.board) {
      this.viewport.board = scene.board;
      this.viewport.pan(0, 0);
    }
    this.#follow();
  }

  focus() {
    this.#surface.focus();
  }

  draw() {
    const { viewport } = this;
    if (!viewport.width) return;
    if (this.#stale.table && this.#tableThrottle.ready(TABLE_INTERVAL_MS)) {
      find(".board-text", this.#root).replaceChildren(describeBoard(this.scene));
      this.#stale.table = false;
    }
    const look = `${viewport.version} ${palette.version} ${devicePixelRatio} ${Boolean(this.brush)}`;
    if (look !== this.#drawnLook) this.#drawBackdrop();
    else if (!this.#stale.canvas && !this.#knight.isHopping) return;
    this.#drawnLook = look;
    this.#stale.canvas = false;
    this.#drawScene();
  }

  #fit() {
    const { board } = this.scene;
    this.#root.style.setProperty("--shape", String(Math.min(Math.max(board.cols / board.rows, 0.8), 2.5)));
    const { width, height } = this.#surface.getBoundingClientRect();
    this.viewport.fit(board, width, height);
    setShown(find(".zoom", this.#root), this.viewport.canZoom);
    const { side } = this.viewport;
    if (this.followsKnight && side < LEAST_SIDE_TO_TAP) this.viewport.zoom((2.5 * LEAST_SIDE_TO_TAP) / side);
    this.#follow();
  }

  #follow() {
    if (this.followsKnight && this.scene.knight !== undefined) this.viewport.reveal(this.scene.knight, 2);
  }

  /** A pen for a cleared canvas. @param {HTMLCanvasElement} canvas */
  #penFor(canvas) {
    const { width, height } = this.viewport;
    const context = sharpContext(canvas, width, height);
    context.clearRect(0, 0, width + 1, height + 1);
    return new Pen(context, this.viewport);
  }

  /** @param {Pen} pen @param {() => void} draw */
  #insideFrame({ context }, draw) {
    const { left, top, width, height } = this.viewport.frame;
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    draw();
    context.restore();
  }

  #drawBackdrop() {
    const pen = this.#penFor(this.#backdrop);
    this.#insideFrame(pen, () => drawChequers(pen, this.#chequers));
    drawCoordinates(pen);
    // A finger scrolls the page, unless the board has a use for it.
    const wanted = this.viewport.isZoomed || this.brush;
    this.#surface.style.touchAction = wanted ? "none" : this.viewport.canZoom ? "pan-y" : "manipulation";
  }

  #drawScene() {
    const { scene } = this;
    const pen = this.#penFor(this.#canvas);
    const backdrop = this.#backdrop;
    pen.context.drawImage(
      backdrop,
      0,
      0,
      backdrop.width / devicePixelRatio,
      backdrop.height / devicePixelRatio,
    );
    this.#insideFrame(pen, () => {
      if (scene.shade) this.#drawShades(pen, scene.shade);
      this.#path.draw(pen, scene, this.#unchanged);
      drawMarks(pen, [...scene.marks, ...marksOn("pointed", this.#cursor < 0 ? [] : [this.#cursor])]);
    });
    if (scene.knight === undefined || this.viewport.shows(scene.knight, 0)) this.#knight.draw(pen, scene);
    this.#unchanged = scene.path.length;
  }

  /** @param {Pen} pen @param {(square: number) => number} shade */
  #drawShades(pen, shade) {
    const ramp = palette.ramp("scale-low", "scale-middle", "scale-high");
    this.#shades
      .repaint(this.viewport, (paint) => {
        for (let square = 0; square < this.scene.board.area; square++) {
          const level = shade(square);
          if (level >= 0) paint(square, ramp[Math.round(Math.min(level, 1) * (ramp.length - 1))]);
        }
      })
      .draw(pen);
  }

  /** @param {number} factor */
  #zoomTowardsKnight(factor) {
    const { knight } = this.scene;
    if (knight === undefined || !this.viewport.shows(knight, 0)) this.viewport.zoom(factor);
    else this.viewport.zoom(factor, this.viewport.x(knight), this.viewport.y(knight));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const square = this.scene.board.shifted(this.#cursor, ARROWS[event.key]);
      if (square >= 0) this.#moveCursor(square);
    } else if (event.key === "Enter") {
      if (this.brush) this.brush(this.#cursor, true);
      else this.onPick(this.#cursor);
    } else if (event.key === "Escape") {
      this.#surface.blur();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} square */
  #moveCursor(square) {
    this.#cursor = square;
    this.#stale.canvas = true;
    if (square < 0) return;
    this.viewport.reveal(square);
    announce(`${this.scene.board.name(square)}: ${describeSquare(this.scene, square)}`);
  }
}
