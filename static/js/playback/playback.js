/** @import {Direction, Opened, Options, Server} from "../core/types.js" */
/** @import {Memory} from "../views/view.js" */
/** @import {WaysOut} from "./hopeless.js" */
import { pick, writeQuery } from "../core/link.js";
import { Pace } from "../core/pace.js";
import { Player } from "../core/player.js";
import { Track } from "../core/track.js";
import { changeSearch } from "../place/change.js";
import { SEARCH_FIELDS } from "../place/fields.js";
import { reducedMotion } from "../ui/config.js";
import { showNote } from "../ui/notices.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";
import { stopIfHopeless } from "./hopeless.js";
import { transport } from "./transport.js";

const TIMING_FIELDS = ["step", "at", "tour", "event", "to", "speed"];
const FORECAST_AFTER_MS = 400;
const LOOP_REST_SECONDS = 2.5;
const OFFERED_STEPS = 199;
const SPEED_NOTCH = 0.04;

let lastPace = new Pace();

/** Asks for a link's searches, one for each side. @param {Options[]} sides @returns {Promise<Opened[] | null>} */
export async function openSides(sides) {
  const queries = sides.map((side) => writeQuery(pick(side, [...SEARCH_FIELDS, ...TIMING_FIELDS])));
  const replies = await Promise.all(
    queries.map((query, side) => server.ask("open", { query }, `open${side}`)),
  );
  return replies.includes(null) ? null : replies;
}

/** What Watch and Compare share: a player, as a link asks for it and as the transport drives it. */
export class Playback {
  player;
  /** Resolves once the search stands where the link asked. */
  begun;
  /** @type {{from: number, to: number, rested: number} | null} */
  loop = null;
  #waysOut;
  /** Starts the jump that is under way again, from wherever it has got to. */
  #errand = () => {};

  /**
   * @param {Opened[]} sides @param {Options} options @param {Memory} memory @param {WaysOut} waysOut
   * @param {Server} source Where the events and frames come from.
   */
  constructor(sides, options, memory, waysOut, source = server) {
    const [{ speed, to, event }] = sides;
    const step = Math.max(...sides.map((side) => side.step));
    const pace = lastPace.forNextSearch();
    lastPace = pace;
    if (speed) pace.choose(speed, "link");
    this.#waysOut = waysOut;
    this.player = new Player(
      sides.map((opened, side) => new Track(source, opened, `side${side}`)),
      pace,
    );
    if (to) {
      this.loop = { from: step, to, rested: 0 };
      this.player.lastStep = to;
    }
    transport.attach(this);
    const staysPaused = reducedMotion.matches || (!to && (options.step || options.at));
    this.begun = this.#begin(step, event, memory.playing ?? (staysPaused ? 0 : 1), memory);
  }

  /** @type {Record<string, () => unknown>} */
  actions = {
    play: () => (this.player.playing || this.player.jump ? this.player.pause() : this.#play()),
    reverse: () => this.player.play(-1),
    stepBack: () => this.player.nudge(-1, "step"),
    stepForward: () => this.player.nudge(1, "step"),
    eventBack: () => this.player.nudge(-1, "event"),
    eventForward: () => this.player.nudge(1, "event"),
    restart: () => this.#restart(this.player.playing && this.player.direction > 0),
    finish: () => this.player.isAtEnd(1) || this.#finish(0),
    nextTour: () => this.#finish(this.player.tracks[0].moment.isTour ? 1 : 0),
    previousDeadEnd: () => this.#toDeadEnd(-1),
    nextDeadEnd: () => this.#toDeadEnd(1),
    leaveBranch: () => this.#run(() => this.player.leaveBranch()),
    goTo: () => transport.askForStep(),
    faster: () => this.#changeSpeed(SPEED_NOTCH),
    slower: () => this.#changeSpeed(-SPEED_NOTCH),
  };

  /** @param {number} seconds */
  tick(seconds) {
    const { player, loop } = this;
    player.tick(seconds);
    if (loop && !reducedMotion.matches && player.isStill && player.isAtEnd(1)) {
      loop.rested += seconds;
      if (loop.rested > LOOP_REST_SECONDS) this.#restart(true);
    }
    transport.draw();
  }

  close() {
    this.player.close();
    server.cancel("finish");
  }

  /** Resolves to whether it arrived. A step past the end means the end, and the visitor is told. @param {number} step */
  async goTo(step) {
    const { player } = this;
    const hasArrived = await this.#run(() => player.goTo(step));
    if (hasArrived && player.step < step) showNote(t("note.past_end", { step, end: player.step }));
    return hasArrived;
  }

  /** @param {number} step */
  scrubTo(step) {
    this.#run(() => this.player.goTo(step));
  }

  /** A loop is there to be watched, often in someone's slides, so a stray click must not end it. @param {number} square */
  pickStart(square) {
    const [{ search, moment }] = this.player.tracks;
    if (!this.loop && square !== search.root[0]) changeSearch({ start: moment.board.name(square) });
  }

  /** Holds the search still, and returns what sets it going again. */
  hold() {
    const { player } = this;
    const { playing, direction, jump } = player;
    const resume = jump ? this.#errand : () => playing && player.play(direction);
    player.pause();
    return resume;
  }

  /** The options that open this very moment. During a jump, that is where it is going. @returns {Options} */
  shown() {
    const { player, loop } = this;
    if (loop) return this.loopOptions(loop);
    const { tracks, jump } = player;
    const [{ moment, lastTour, eventsTaken }] = tracks;
    const [at, at2 = ""] = tracks.map((track) => (track.moment.step ? track.moment.at : ""));
    if (jump?.isToStep) return { step: String(jump.until), at, at2, tour: tourOption(lastTour) };
    const event = tracks.length === 1 ? String(eventsTaken ?? "") : "";
    return { step: String(player.step), at, at2, tour: tourOption(moment.tours + 1), event };
  }

  /** A link with a moment opens paused, so a search that is playing keeps its moment out of the address. @returns {Options} */
  linked() {
    const { playing, jump, pace } = this.player;
    const isRunning = !this.loop && (playing || (jump && !jump.isToStep));
    const speed = pace.source === "link" ? String(Math.min(pace.rate, 1e9)) : "";
    const options = jump?.isToStep ? { ...this.shown(), at: "", at2: "" } : this.shown();
    return { ...(isRunning ? {} : options), speed };
  }

  /** @returns {Memory} */
  memory() {
    const { playing, direction, pace, tracks } = this.player;
    return {
      playing: this.loop ? undefined : playing ? direction : 0,
      pace: { level: pace.level, source: pace.source },
      charts: tracks.map(({ history }) => history.depths),
    };
  }

  /** The steps to suggest for a loop or a GIF. */
  get offeredRange() {
    const { player, loop } = this;
    const { step } = player;
    if (loop) return { ...loop, end: Infinity };
    if (player.isAtEnd(1)) return { from: Math.max(step - OFFERED_STEPS, 0), to: step, end: step };
    return { from: step, to: step + OFFERED_STEPS, end: Infinity };
  }

  /** @param {{from: number, to: number}} range @returns {Options} */
  loopOptions({ from, to }) {
    const { tracks } = this.player;
    const [at, at2 = ""] = tracks.map(({ history, moment }) => history.nearest(from, moment.locator).at);
    return { step: String(from), at, at2, tour: tourOption(tracks[0].lastTour), to: String(to) };
  }

  /** @param {number} step @param {number | null} event @param {Direction | 0} playing @param {Memory} memory */
  async #begin(step, event, playing, { pace, charts }) {
    const { player } = this;
    for (const [side, depths] of charts?.entries() ?? []) player.tracks[side].history.depths = depths;
    const isThere = player.tracks.every((track) => track.moment.step === step);
    if (!isThere && !(await this.goTo(step))) return;
    Object.assign(player.pace, pace);
    if (playing) player.play(playing);
    if (event !== null && player.step === step) player.enterStep(event);
    else if (playing && !step && !player.beat) player.queue(1, "step"); // the knight moves at once
  }

  #play() {
    if (this.player.isAtEnd(1)) this.#restart(true);
    else this.player.play(1);
  }

  /** @param {number} change */
  #changeSpeed(change) {
    this.player.pace.level += change;
  }

  /** @param {boolean} playOn */
  async #restart(playOn) {
    if (this.loop) this.loop.rested = 0;
    if ((await this.goTo(this.loop?.from ?? 0)) && playOn) this.player.play(1);
  }

  /** @param {Direction} direction */
  async #toDeadEnd(direction) {
    const { player } = this;
    if (!(await this.#run(() => player.toDeadEnd(direction)))) return;
    if (player.tracks[0].moment.isTour) showNote(t("note.tour_before_dead_end"));
    else if (!player.step) showNote(t(direction < 0 ? "note.no_earlier_dead_end" : "note.no_later_dead_end"));
  }

  /** @param {number} passed How many tours to go past. */
  async #finish(passed) {
    const { player } = this;
    const arrival = this.#run(() => player.finish(passed));
    const runAnyway = () => this.#run(() => player.finish());
    // A forecast is of the first tour, and only a search that is taking a while needs one.
    const timer = setTimeout(
      () => passed || stopIfHopeless(player, this.#waysOut, runAnyway),
      FORECAST_AFTER_MS,
    );
    await arrival;
    clearTimeout(timer);
  }

  /** @param {() => Promise<boolean>} jump */
  #run(jump) {
    this.#errand = jump;
    this.player.pace.slowDown();
    return jump();
  }
}

/** @param {number} tour */
function tourOption(tour) {
  return tour > 1 ? String(tour) : "";
}
