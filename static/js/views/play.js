/** @import {Mark} from "../board/scene.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Diagnosis, Options} from "../core/types.js" */
/** @import {View} from "./view.js" */

import { BoardCanvas } from "../board/canvas.js";
import { deadEndMarks, marksOn, pathScene, withFatalMove } from "../board/scene.js";
import { Game } from "../core/game.js";
import { writeQuery } from "../core/link.js";
import { changeSearch } from "../place/change.js";
import { router } from "../place/router.js";
import { openSides } from "../playback/playback.js";
import { find, findAs, onClick, setEnabled, setIcon, setShown, setText } from "../ui/dom.js";
import { server } from "../ui/server.js";
import { formatNumber, t } from "../ui/words.js";

const HOP_MS = 200;

/** The visitor moves the knight. @implements {View} */
export class Play {
  #root = find("#play");
  #canvas = new BoardCanvas(find(".board", this.#root));
  boards = [this.#canvas];
  #counts = findAs("#counts", HTMLInputElement);
  /** @type {Game | null} */
  #game = null;
  /** The answer to "Can I still finish?", until the next move. @type {Diagnosis | null} */
  #diagnosis = null;
  #hinted = false;

  actions = {
    undo: () => this.#change((game) => game.undoTo(game.path.length - 1)),
    redo: () => this.#change((game) => game.redo()),
  };

  constructor() {
    this.#canvas.isPlayed = true;
    this.#canvas.onPick = (square) => this.#pick(square);
    this.#counts.addEventListener("change", () => this.#show());
    onClick("#undo", this.actions.undo);
    onClick("#redo", this.actions.redo);
    onClick("#start-again", () => this.#change((game) => game.undoTo(1)));
    onClick("#rescue", () => this.#change((game) => game.undoTo((this.#diagnosis?.number ?? 0) - 1)));
    onClick("#hint", () => this.#diagnose(true));
    onClick("#can-finish", () => this.#diagnose(false));
    onClick("#hand-over", () => this.#game && router.go(this.#game.options));
  }

  /** @param {Options} options */
  async open(options) {
    const sides = await openSides([options]);
    if (!sides) return null;
    const [{ search, problems }] = sides;
    this.#game = new Game(search);
    this.#diagnosis = null;
    this.#counts.checked = Boolean(options.counts);
    this.#show();
    if (options.show) this.#diagnose(options.show === "hint");
    return { place: { view: "play", ...search.options }, searches: [search], problems };
  }

  close() {
    server.cancel("play");
    this.#game = null;
  }

  shown() {
    return {
      counts: this.#counts.checked ? "1" : "",
      show: this.#diagnosis ? (this.#hinted ? "hint" : "fate") : "",
    };
  }

  /** @param {number} square */
  #pick(square) {
    const game = this.#game;
    if (!game || square === game.knight) return;
    const { board, path } = game;
    if (game.movesFrom(game.knight).includes(square)) {
      const longer = { ...game.options, opening: board.names([...path.slice(1), square]) };
      if (router.allows(longer)) this.#change(() => game.move(square));
    } else if (path.length === 1) {
      changeSearch({ start: board.name(square) });
    } else {
      const key = path.includes(square) || board.blocked.has(square) ? "play.taken" : "play.not_a_move";
      this.#say("backtrack", t(key, { square: board.label(square), from: board.label(game.knight) }));
    }
  }

  /** @param {(game: Game) => void} change */
  #change(change) {
    if (!this.#game) return;
    change(this.#game);
    server.cancel("play");
    this.#diagnosis = null;
    router.place = { view: "play", ...this.#game.options };
    this.#show();
  }

  /** @param {boolean} wantsHint */
  async #diagnose(wantsHint) {
    if (!this.#game) return;
    const diagnosis = await server.ask("diagnosis", { query: writeQuery(this.#game.options) }, "play");
    if (!diagnosis) return;
    this.#diagnosis = diagnosis;
    this.#hinted = wantsHint;
    this.#show();
  }

  #show() {
    const game = this.#game;
    if (!game) return;
    const { board, path, knight } = game;
    const moves = game.movesFrom(knight);
    const onward = (/** @type {number} */ square) =>
      this.#counts.checked ? String(game.movesFrom(square).length) : "";
    /** @type {Mark[]} */
    const marks = moves.map((square) => ({ kind: "legal", square, text: onward(square) }));
    if (!moves.length && !game.isWon) marks.push(...deadEndMarks(board, knight));
    const hint = this.#hinted ? (this.#diagnosis?.nextSquare ?? -1) : -1;
    if (hint >= 0) marks.push(...marksOn("hint", [hint]));
    const scene = { ...pathScene(board, [...path]), marks, hopMs: HOP_MS };
    // While the knight can still move, it stays where the player left it.
    const inPlay = moves.length ? { marks, knight } : {};
    this.#canvas.show(
      this.#diagnosis?.number ? { ...withFatalMove(scene, this.#diagnosis), ...inPlay } : scene,
    );

    setText(
      find(".visited", this.#root),
      `${formatNumber(path.length)} / ${formatNumber(board.squareCount)}`,
    );
    setText(find(".choices", this.#root), formatNumber(moves.length));
    for (const id of ["#undo", "#start-again"]) setEnabled(find(id), path.length > 1);
    setEnabled(find("#redo"), game.canRedo);
    const fatal = this.#diagnosis?.number ?? 0;
    setText(find(".reason", this.#root), fatal ? (this.#diagnosis?.reason ?? "") : "");
    setShown(find("#rescue"), fatal > 1);
    setText(find("#rescue"), t("play.rescue", { number: Math.max(fatal - 1, 1) }));
    this.#tell(game, moves.length > 0, hint);
  }

  /** @param {Game} game @param {boolean} canMove @param {number} hint */
  #tell({ board, path, knight, isWon }, canMove, hint) {
    const diagnosis = this.#diagnosis;
    const stuck = canMove ? "" : t("play.stuck", { square: board.label(knight) });
    if (isWon) this.#say("tour", t(board.isClosedTour(path) ? "play.won_closed" : "play.won"));
    else if (hint >= 0) this.#say("tour", t("play.hinted", { square: board.label(hint) }));
    else if (diagnosis?.status === "tour") this.#say("tour", t("play.still_can"));
    else if (diagnosis) this.#say("backtrack", [stuck, verdictOf(diagnosis, board, path)].join(" ").trim());
    else if (canMove)
      this.#say("assign", t(path.length > 1 ? "play.go_on" : "play.begin", { square: board.label(knight) }));
    else {
      this.#say("backtrack", stuck);
      this.#diagnose(false);
    }
  }

  /** @param {string} icon @param {string} sentence */
  #say(icon, sentence) {
    setIcon(find(".story", this.#root), icon);
    setText(find(".narration", this.#root), sentence);
  }
}

/** The short of it. The proof is told apart, for those who want it. @param {Diagnosis} diagnosis @param {Board} board @param {number[]} path */
function verdictOf({ number, exact, reason }, board, path) {
  if (!number) return reason;
  if (number === 1) return t("play.no_tour", { start: board.label(path[0]) });
  const [source, target] = path.slice(number - 2).map((square) => board.label(square));
  return t(exact ? "play.fatal" : "play.lost_by", { number, source, target });
}
