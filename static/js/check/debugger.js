/** @import {BoardCanvas} from "../board/canvas.js" */
/** @import {Options} from "../core/types.js" */
/** @import {Replay} from "./run.js" */
import { router } from "../place/router.js";
import { Playback } from "../playback/playback.js";
import { find, findAll, make, onClick, setBusy, setShown, setText } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { LogLines } from "./log-lines.js";
import { Run } from "./run.js";
import { entryScene, faultScene, LogBoard } from "./run-scene.js";

/**
 * @typedef {object} Report docs/debug.md describes each field.
 * @property {{kind: string, line: number, squares: string[], expected: string[], path: string[], towards: number[] | null} | null} fault
 * @property {string} headline
 * @property {{cause: string, fix: string}[]} explanations
 * @property {{cause: string, fix: string}[]} advice
 * @property {string[]} details
 * @property {string} read_as
 * @property {boolean} certain
 * @property {Options | null} search
 * @property {Options | null} quicker
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} blocked
 * @property {number | null} origin
 * @property {boolean} column_first
 * @property {Replay} replay
 */

const SHARED_ACTIONS = [
  "play",
  "reverse",
  "stepBack",
  "stepForward",
  "eventBack",
  "eventForward",
  "restart",
  "goTo",
  "faster",
  "slower",
];

/** Replays a student's run, with its line lit and the cause of its fault. */
export class Debugger {
  #canvas;
  #root = find("#run");
  #lines = new LogLines();
  /** @type {{report: Report, run: Run, board: LogBoard, playback: Playback} | null} */
  #open = null;
  #drawn = "";
  /** The entry at which the replay last stood still. */
  restingEntry = 0;

  /** @param {BoardCanvas} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    onClick("#to-fault", () => this.#goToEntry(this.#open?.run.replay.fault ?? 0));
    onClick("#run-watch", () => router.go({ ...this.#open?.report.search }));
    onClick("#run-quicker", () => router.go({ ...this.#open?.report.quicker }));
  }

  get playback() {
    return this.#open?.playback ?? null;
  }

  /** @returns {Record<string, () => unknown>} */
  get actions() {
    if (!this.#open) return {};
    const { playback, run } = this.#open;
    return {
      ...Object.fromEntries(SHARED_ACTIONS.map((name) => [name, playback.actions[name]])),
      finish: () => this.#goToEntry(run.lastEntry),
      previousDeadEnd: () => playback.player.toDeadEnd(-1),
      nextDeadEnd: () => playback.player.toDeadEnd(1),
    };
  }

  /** @param {Report} report @param {string} text @param {number} wanted An entry, or NaN for the one that matters. */
  open(report, text, wanted) {
    this.close();
    const run = new Run(report.replay);
    const isEntry = Number.isInteger(wanted) && wanted >= 0 && wanted <= run.lastEntry;
    this.restingEntry = isEntry ? wanted : (run.replay.fault ?? run.lastEntry);
    const playback = new Playback([run.opened(report, this.restingEntry)], {}, { playing: 0 }, () => [], run);
    const [{ history }] = playback.player.tracks;
    for (let step = 0; step <= run.lastStep; step++)
      history.addDepths(step, step, run.depthAt(step), run.depthAt(step));
    this.#open = { report, run, board: new LogBoard(report), playback };
    this.#lines.load(text);
    this.#explain(report);
    this.#draw(this.restingEntry, run.replay.depths[this.restingEntry]);
  }

  close() {
    this.#open?.playback.close();
    [this.#open, this.#drawn] = [null, ""];
    for (const part of findAll("#check .of-run")) setShown(part, false);
  }

  /** @param {number} seconds */
  tick(seconds) {
    if (!this.#open) return;
    const { run, playback } = this.#open;
    const { player } = playback;
    const [track] = player.tracks;
    const present = () => run.entryAt(player.step, track.eventsTaken ?? 0);
    // Undos may follow the last placement. They are played too, unless events are too quick to see.
    player.lastStep = run.lastStep + Number(present() < run.lastEntry && !player.isFast);
    playback.tick(seconds);
    setBusy(this.#root, !player.isStill);
    if (player.isStill) this.restingEntry = present();
    this.#draw(present(), track.moment.depth);
  }

  /** @param {number} entry @param {number} depth Less than the entry's, on the way back to the next one. */
  #draw(entry, depth) {
    if (!this.#open || this.#drawn === `${entry} ${depth}`) return;
    this.#drawn = `${entry} ${depth}`;
    const { report, run, board } = this.#open;
    const { lines, depths, fault, firstNumber } = run.replay;
    const isAtFault = entry === fault && depth === depths[entry];
    this.#canvas.show(
      report.fault && isAtFault
        ? faultScene(board, report.fault, firstNumber)
        : entryScene(board, run, entry, depth),
    );
    this.#lines.show(lines[entry], report.fault?.line);
    find("#to-fault").style.visibility = isAtFault ? "hidden" : "";
  }

  /** @param {number} entry */
  async #goToEntry(entry) {
    if (!this.#open) return;
    const { run, playback } = this.#open;
    const { step, event } = run.momentOf(entry);
    if ((await playback.goTo(step)) && event) playback.player.enterStep(event);
  }

  /** @param {Report} report */
  #explain({ fault, explanations, advice, details, search, quicker }) {
    for (const part of findAll("#check .of-run")) setShown(part, true);
    const causes = [...explanations, ...advice].map(({ cause, fix }, index) =>
      make(
        "p",
        "cause",
        index && !advice.length ? `${t("debug.also_fits")} ` : "",
        make("b", "", cause),
        ` ${fix}`,
      ),
    );
    find("#findings").replaceChildren(...causes, ...details.map((sentence) => make("p", "", sentence)));
    setText(find("#to-fault"), t("run.to_fault", { line: String(fault?.line) }));
    setShown(find("#to-fault"), Boolean(fault));
    setShown(find("#run-watch"), Boolean(search));
    setShown(find("#run-quicker"), Boolean(quicker));
    setShown(find("#run-ways"), Boolean(search ?? quicker));
  }
}
