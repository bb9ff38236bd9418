/** @import {Pen} from "./pen.js" */
/** @import {Mark, MarkKind} from "./scene.js" */

export const LEAST_SIDE_FOR_TEXT = 22;
/** These marks matter even where a square is two pixels wide, so they are drawn larger than it. */
const LEAST_SIDES = /** @type {Partial<Record<MarkKind, number>>} */ ({
  fatal: 30,
  problem: 18,
  pointed: 18,
  start: 18,
});
const FEW_PROOF_SQUARES = 8;

/** A move number, smaller the more digits it has. @param {Pen} pen @param {string} text @param {string} colour */
export function writeNumber(pen, text, colour) {
  pen.write(text, colour, Math.min(0.34, 0.8 / text.length));
}

/** @param {Pen} pen @param {Mark} mark @param {number} width */
function drawCandidate(pen, { text }, width) {
  pen
    .circle(text ? 0.21 : 0.17)
    .fill(pen.squareColour)
    .stroke("push", width);
  if (text) pen.write(text, "push", 0.27);
}

/** Each event has a shape as well as a colour: push a ring, pop a diamond, backtrack a cross. @type {Record<MarkKind, (pen: Pen, mark: Mark) => unknown>} */
const DRAW = {
  waiting: (pen) => pen.circle(0.1).stroke("push", 0.03),
  candidate: (pen, mark) => {
    if (mark.from !== undefined) pen.moveFrom(mark.from, 0.3).stroke("push", 0.025, [0.02, 0.09]);
    drawCandidate(pen, mark, 0.05);
  },
  onward: (pen, { text }) => text && pen.circle(0.21).fill(pen.squareColour).write(text, "push", 0.27),
  legal: (pen, mark) => drawCandidate(pen.box(0.46).fill("push", 0.14), mark, 0.05),
  hint: (pen) => pen.box(0.45).stroke("accent", 0.07),
  pop: (pen) => pen.diamond(0.11, 0.33, -0.33).fill("pop"),
  deadEnd: (pen) => {
    pen.box(0.46).fill("backtrack", 0.14).stroke("backtrack", 0.045);
    pen.cross(0.06, 0.31, -0.31).stroke("backtrack", 0.04);
  },
  erased: (pen, { text, from }) => {
    if (from !== undefined) pen.moveFrom(from, 0.3).stroke("backtrack", 0.025, [0.1, 0.1]);
    if (!text) return;
    writeNumber(pen, text, "backtrack");
    pen
      .lines([
        [-0.24, 0.14],
        [0.24, -0.14],
      ])
      .stroke("backtrack", 0.025);
  },
  proof: (pen) => pen.box(0.43).fill("pop", 0.18).stroke("pop", 0.05, [0.12, 0.11]),
  fatal: (pen, { from }) => {
    if (from !== undefined) {
      pen.moveFrom(from, 0.47).stroke("backtrack", 0.1).arrowHead(from, 0.47).stroke("backtrack", 0.1);
    }
    pen.circle(0.41).stroke("backtrack", 0.07);
  },
  problem: (pen, { from }) => {
    if (from !== undefined) pen.moveFrom(from, 0.34).stroke("backtrack", 0.07, [0.14, 0.14]);
    DRAW.deadEnd(pen, { kind: "deadEnd", square: pen.square });
  },
  number: (pen, { text, from }) => {
    if (from !== undefined) pen.moveFrom(from, 0.3).stroke("muted", 0.025);
    if (text) writeNumber(pen.circle(0.27).fill(pen.squareColour), text, "ink");
  },
  value: (pen, { text }) => text && pen.write(text, "ink", Math.min(0.24, 1.1 / text.length)),
  crossed: (pen) => pen.cross(0.22).stroke("muted", 0.05),
  pointed: (pen) => pen.box(0.48).stroke("ink", 0.06),
  start: (pen) => pen.circle(0.41).stroke("accent", 0.05),
};

/** @param {Pen} pen @param {Mark[]} marks */
export function drawMarks(pen, marks) {
  const showsText = pen.viewport.side >= LEAST_SIDE_FOR_TEXT;
  const fewProofs = marks.filter(({ kind }) => kind === "proof").length <= FEW_PROOF_SQUARES;
  for (const mark of marks) {
    const leastSide = mark.kind === "proof" && fewProofs ? 18 : (LEAST_SIDES[mark.kind] ?? 0);
    const visible = pen.viewport.shows(mark.square, 3) && (leastSide || pen.viewport.side >= 7);
    if (visible) DRAW[mark.kind](pen.at(mark.square, leastSide), showsText ? mark : { ...mark, text: "" });
  }
}
