/** @import {Mark, Scene} from "../board/scene.js" */
/** @import {Options} from "../core/types.js" */
/** @import {Mode} from "./mode.js" */
import { marksOn, pathScene } from "../board/scene.js";
import { BoardView } from "../board/view.js";
import { Paste } from "../controls/paste.js";
import { Board } from "../core/board.js";
import { writeQuery } from "../core/link.js";
import { find, make, onClick, setIcon, setShown, setText } from "../ui/dom.js";
import { post, Refused } from "../ui/http.js";
import { announce } from "../ui/notices.js";
import { router } from "../ui/router.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";

/**
 * @typedef {object} Verdict docs/check.md describes each field.
 * @property {"open" | "closed" | "unfinished" | "wrong"} verdict
 * @property {string} summary
 * @property {string} read_as
 * @property {{kind: string, squares: string[], message: string}[]} problems
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} blocked
 * @property {number} first_number
 * @property {string[]} path
 * @property {(number | null)[]} numbers
 */

const ICONS = { open: "tour", closed: "tour", unfinished: "assign", wrong: "backtrack" };
const EMPTY = pathScene(new Board({ rows: 8, cols: 8, blocked: [] }), []);

/** Draws a pasted tour, with its verdict. @implements {Mode} */
export class Check {
  #view = new BoardView(find("#check .board"));
  boards = [this.#view];
  actions = {};
  #card = find("#verdict");
  #paste = new Paste({
    check: (text, size) => this.#check(text, size),
    refuse: (error) => this.#refuse(error),
  });
  /** Counts the checks asked for, so that a late reply is passed over. */
  #asked = 0;

  constructor() {
    onClick("#check-solve", () => this.#solve());
    onClick("#check-watch", () => router.go(this.#drawn));
    onClick("#check-play", () => router.go({ view: "play", ...this.#drawn }));
  }

  async open() {
    return { place: { view: "check" }, searches: [], problems: [] };
  }

  close() {}

  share() {
    return { picture: this.#view.scene.path.length ? { ...this.#drawn, step: "0" } : null };
  }

  /** The legal path on the board, as a search's options. @returns {Options} */
  get #drawn() {
    const { board, path } = this.#view.scene;
    const [size, blocked] = [`${board.rows}x${board.cols}`, board.names(board.blocked)];
    return { size, start: board.name(path[0]), blocked, opening: board.names(path.slice(1)) };
  }

  /** @param {string} text @param {string} size */
  async #check(text, size) {
    const asked = ++this.#asked;
    try {
      const verdict = await (await post("api/check", new Blob([text]), { size })).json();
      if (asked === this.#asked) this.#show(verdict);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (asked === this.#asked) this.#refuse(error);
    }
  }

  /** @param {Refused | null} error Null clears the verdict. */
  #refuse(error) {
    this.#asked += 1;
    this.#paste.markFaulty(error?.field);
    this.#view.show(EMPTY);
    this.#say("backtrack", error?.message ?? "");
  }

  /** @param {Verdict} verdict */
  #show(verdict) {
    this.#paste.markFaulty(null);
    this.#view.show(sceneOf(verdict));
    this.#say(ICONS[verdict.verdict], verdict.summary, verdict.read_as);
    // The summary already tells the first.
    find(".problems", this.#card).append(
      ...verdict.problems.slice(1).map(({ message }) => make("li", "", message)),
    );
    setShown(find(".hand-over", this.#card), verdict.verdict === "unfinished");
  }

  async #solve() {
    const asked = this.#asked;
    if (!router.allows(this.#drawn)) return;
    const answer = await server.ask("tour", { query: writeQuery(this.#drawn) }, "check");
    if (!answer || asked !== this.#asked) return;
    if (answer.status === "tour") {
      const { board, firstNumber } = this.#view.scene;
      this.#view.show({ ...pathScene(board, answer.path), firstNumber });
      this.#say("tour", t("check.solved"));
    } else {
      this.#say("backtrack", answer.reason ? t("check.lost", { reason: answer.reason }) : t("solve.limit"));
      setShown(find(".hand-over", this.#card), true);
    }
  }

  /** @param {string} icon @param {string} sentence @param {string} readAs */
  #say(icon, sentence, readAs = "") {
    setShown(this.#card, Boolean(sentence));
    setIcon(this.#card, icon);
    setText(find(".narration", this.#card), sentence);
    setText(find(".read-as", this.#card), readAs);
    find(".problems", this.#card).replaceChildren();
    setShown(find(".hand-over", this.#card), false);
    announce(sentence);
  }
}

/** @param {Verdict} verdict @returns {Scene} */
function sceneOf({ rows, cols, blocked, path, numbers, problems, first_number: firstNumber, verdict }) {
  const whole = new Board({ rows, cols, blocked: [] });
  const squares = (/** @type {string[]} */ names) => names.map((name) => whole.named(name));
  const scene = pathScene(new Board({ rows, cols, blocked: squares(blocked) }), squares(path));
  const onPath = new Set(scene.path);
  /** @type {Mark[]} */
  const marks = [];
  // Past a missing number the path is unknown, but most of its moves can still be shown.
  const holders = new Map(numbers.map((number, square) => [number, square]));
  numbers.forEach((number, square) => {
    if (number === null || onPath.has(square)) return;
    const before = holders.get(number - 1);
    const from = before !== undefined && whole.isMove(before, square) ? before : undefined;
    marks.push({ kind: "number", square, text: String(number), from });
  });
  for (const problem of verdict === "wrong" ? problems : []) {
    const [from, square] = squares(problem.squares);
    if (problem.kind === "illegal_move") marks.push({ kind: "problem", square, from });
    else marks.push(...marksOn(problem.kind === "missing" ? "proof" : "problem", squares(problem.squares)));
  }
  return { ...scene, marks, firstNumber, knight: verdict === "wrong" ? undefined : scene.knight };
}
