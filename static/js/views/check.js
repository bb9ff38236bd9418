/** @import {Verdict} from "../board/verdict-scene.js" */
/** @import {Diagnosis, Options} from "../core/types.js" */
/** @import {View} from "./view.js" */

import { BoardCanvas } from "../board/canvas.js";
import { pathOptions, pathScene, withFatalMove } from "../board/scene.js";
import { verdictScene } from "../board/verdict-scene.js";
import { Paste } from "../controls/paste.js";
import { Board } from "../core/board.js";
import { writeQuery } from "../core/link.js";
import { router } from "../place/router.js";
import { find, make, onClick, setIcon, setShown, setText } from "../ui/dom.js";
import { post, Refused } from "../ui/http.js";
import { announce } from "../ui/notices.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";

const ICONS = { open: "tour", closed: "tour", unfinished: "assign", wrong: "backtrack" };
const EMPTY = pathScene(new Board({ rows: 8, cols: 8, blocked: [] }), []);

/** Draws a pasted tour, with its verdict. @implements {View} */
export class Check {
  #canvas = new BoardCanvas(find("#check .board"));
  boards = [this.#canvas];
  actions = {};
  #card = find("#verdict");
  #paste = new Paste({
    check: (text, size) => this.#check(text, size),
    refuse: (error) => this.#refuse(error),
  });
  /** Counts the checks asked for, so that a late reply is passed over. */
  #asked = 0;
  /** @type {Verdict | null} */
  #verdict = null;
  /** Whether the board shows the answer to "Finish it now". */
  #isSolved = false;

  constructor() {
    onClick("#check-solve", () => this.#solve());
    onClick("#check-watch", () => router.go(this.#drawn));
    onClick("#check-play", () => router.go({ view: "play", ...this.#drawn }));
  }

  /** @param {Options} options */
  async open({ paste = "", size = "", show }) {
    this.#paste.fill(paste, size).then(() => {
      if (show && this.#verdict?.verdict === "unfinished") this.#solve();
    });
    return { place: { view: "check" }, searches: [], problems: [] };
  }

  close() {
    this.#asked += 1;
  }

  shown() {
    return { ...this.#paste.given, show: this.#isSolved ? "finish" : "" };
  }

  /** @returns {Options[]} */
  paths() {
    if (this.#verdict?.verdict === "wrong") return [this.#paste.given];
    return this.#verdict ? [{ ...this.#drawn, step: "0" }] : [];
  }

  /** The legal path on the board, as a search's options. */
  get #drawn() {
    return pathOptions(this.#canvas.scene);
  }

  /** @param {string} text @param {string} size */
  async #check(text, size) {
    const asked = ++this.#asked;
    try {
      const verdict = await (await post("api/check", new Blob([text]), { size })).json();
      if (verdict.tours) throw new Refused({ field: "tour", sentence: t("error.tour.several") });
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
    [this.#verdict, this.#isSolved] = [null, false];
    this.#canvas.show(EMPTY);
    this.#say("backtrack", error?.message ?? "");
  }

  /** @param {Verdict} verdict */
  #show(verdict) {
    this.#paste.markFaulty(null);
    [this.#verdict, this.#isSolved] = [verdict, false];
    this.#canvas.show(verdictScene(verdict));
    this.#say(ICONS[verdict.verdict], verdict.summary, verdict.read_as);
    // The summary already tells the first.
    find(".problems", this.#card).append(
      ...verdict.problems.slice(1).map(({ message }) => make("li", "", message)),
    );
    setShown(find(".hand-over", this.#card), verdict.verdict === "unfinished");
  }

  async #solve() {
    const [asked, query] = [this.#asked, writeQuery(this.#drawn)];
    const answer = await server.ask("tour", { query }, "check");
    /** @type {Diagnosis | null} */
    const diagnosis = answer?.status === "no_tour" ? await server.ask("diagnosis", { query }, "check") : null;
    if (!answer || asked !== this.#asked) return;
    const { scene } = this.#canvas;
    this.#isSolved = true;
    if (answer.status === "tour") {
      this.#canvas.show({ ...pathScene(scene.board, answer.path), firstNumber: scene.firstNumber });
      this.#say("tour", t("check.solved"));
      return;
    }
    // The fatal move is told counting from 1, so the board must count that way too.
    if (diagnosis?.number) this.#canvas.show(withFatalMove({ ...scene, firstNumber: 1 }, diagnosis));
    const reason = diagnosis?.number ? diagnosis.reason : answer.reason;
    this.#say("backtrack", reason ? t("check.lost", { reason }) : t("solve.limit"));
    setShown(find(".hand-over", this.#card), true);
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
    if (!this.#paste.isTyping) find(".story", this.#card).scrollIntoView({ block: "nearest" });
  }
}
