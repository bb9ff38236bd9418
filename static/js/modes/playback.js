/** @import {Forecast, Opened, Options} from "../core/types.js" */
/** @import {Way} from "../ui/advice.js" */
/** @import {Timing} from "./mode.js" */
import { transport } from "../controls/transport.js";
import { MOMENT_FIELDS, parseCount, pick, SEARCH_FIELDS, writeQuery } from "../core/link.js";
import { Pace } from "../core/pace.js";
import { Player } from "../core/player.js";
import { Track } from "../core/track.js";
import { hideAdvice, showAdvice } from "../ui/advice.js";
import { reducedMotion } from "../ui/config.js";
import { router } from "../ui/router.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";

/** Finish gives up on a search that would take longer. */
const HOPELESS_SECONDS = 120;
const FORECAST_AFTER_MS = 400;
const LOOP_REST_SECONDS = 1.5;
const OFFERED_STEPS = 199;
const SPEED_NOTCH = 0.04;

const pace = new Pace();

/** Asks for a link's searches, one for each side. @param {Options[]} sides @returns {Promise<Opened[] | null>} */
export async function openSides(sides) {
  const queries = sides.map((side) => writeQuery(pick(side, [...SEARCH_FIELDS, ...MOMENT_FIELDS])));
  const replies = await Promise.all(
    queries.map((query, side) => server.ask("open", { query }, `open${side}`)),
  );
  return replies.includes(null) ? null : replies;
}

/** What Watch and Compare share: a player, as a link asks for it and as the transport drives it. */
export class Playback {
  player;
  /** The link's own step, which leaves the address bar once the search has moved on. @type {number | null} */
  #linkStep = null;
  /** @type {{from: number, rested: number} | null} */
  #loop = null;
  #waysOut;

  /**
   * @param {Opened[]} sides @param {Options} options
   * @param {(side: number, forecast: Forecast) => Way[]} waysOut What to offer when Finish is hopeless.
   */
  constructor(sides, options, waysOut) {
    this.#waysOut = waysOut;
    this.player = new Player(
      sides.map((opened, side) => new Track(server, opened, `side${side}`)),
      pace,
    );
    pace.open(parseCount(options.speed ?? ""));
    transport.attach(this.player);
    this.#begin(Math.max(...sides.map(({ step }) => step)), options);
  }

  /** @type {Record<string, () => unknown>} */
  actions = {
    play: () => (this.player.playing || this.player.jump ? this.#stop() : this.#play()),
    reverse: () => this.player.play(-1),
    stepBack: () => this.player.nudge(-1, "step"),
    stepForward: () => this.player.nudge(1, "step"),
    eventBack: () => this.player.nudge(-1, "event"),
    eventForward: () => this.player.nudge(1, "event"),
    restart: () => this.#restart(this.player.playing && this.player.direction > 0),
    finish: () => this.player.isAtEnd(1) || this.#finish(0),
    nextTour: () => this.#finish(this.player.tracks[0].position.isTour ? 1 : 0),
    previousDeadEnd: () => this.player.toDeadEnd(-1),
    nextDeadEnd: () => this.player.toDeadEnd(1),
    leaveBranch: () => this.player.leaveBranch(),
    goTo: () => transport.askForStep(),
    faster: () => pace.shift(SPEED_NOTCH),
    slower: () => pace.shift(-SPEED_NOTCH),
  };

  /** @param {number} seconds */
  tick(seconds) {
    const { player } = this;
    player.tick(seconds);
    if (this.#linkStep !== null && player.step !== this.#linkStep) {
      this.#linkStep = null;
      router.rewrite(router.place);
    }
    if (this.#loop && !reducedMotion.matches && player.isStill && player.isAtEnd(1)) {
      this.#loop.rested += seconds;
      if (this.#loop.rested > LOOP_REST_SECONDS) this.#restart(true);
    }
    transport.draw();
  }

  close() {
    this.player.close();
    server.cancel("finish");
  }

  /** @returns {Timing} */
  hold() {
    const { player } = this;
    const { playing, direction, step, tracks } = player;
    if (playing) player.pause();
    const [at, at2 = ""] = tracks.map((track) => track.position.at);
    const [{ history, position, search, lastTour }] = tracks;
    const tour = (/** @type {number} */ number) => (number > 1 ? String(number) : "");
    const { locator } = position;
    return {
      moment: { step: String(step), at, at2, tour: tour(position.tours + 1) },
      range: player.isAtEnd(1) ? [Math.max(step - OFFERED_STEPS, 0), step] : [step, step + OFFERED_STEPS],
      momentAt: (from) => ({
        step: String(from),
        at: history.nearest(from, locator).at,
        tour: tour(lastTour),
      }),
      search: search.options,
      resume: () => playing && player.play(direction),
    };
  }

  /** @param {number} step @param {Options} options */
  async #begin(step, options) {
    const { player } = this;
    const lastStep = parseCount(options.to ?? "");
    if (lastStep > step) {
      player.lastStep = lastStep;
      this.#loop = { from: step, rested: 0 };
    }
    const isThere = player.tracks.every((track) => track.position.step === step);
    if (!isThere && !(await player.goTo(step))) return;
    if (!this.#loop && (options.step || options.at)) {
      this.#linkStep = player.step;
    } else if (!reducedMotion.matches) {
      player.play(1);
      player.queue(1, "step"); // the knight moves at once, and then the pace settles
    }
  }

  #play() {
    if (this.player.isAtEnd(1)) this.#restart(true);
    else this.player.play(1);
  }

  #stop() {
    server.cancel("finish");
    this.player.pause();
  }

  /** @param {boolean} playOn */
  async #restart(playOn) {
    if (this.#loop) this.#loop.rested = 0;
    pace.restart();
    if ((await this.player.goTo(this.#loop?.from ?? 0)) && playOn) this.player.play(1);
  }

  /** @param {number} skipped How many tours to go past. */
  async #finish(skipped) {
    const arrival = this.player.finish(skipped);
    // A forecast is of the first tour, and only a search that is taking a while needs one.
    const timer = setTimeout(() => skipped || this.#stopIfHopeless(), FORECAST_AFTER_MS);
    await arrival;
    clearTimeout(timer);
  }

  async #stopIfHopeless() {
    const { player } = this;
    const { jump } = player;
    for (const [side, { position, search }] of player.tracks.entries()) {
      if (position.hasEnded || position.tours) continue;
      /** @type {Forecast | null} */
      const forecast = await server.ask("forecast", { query: search.query }, "finish");
      if (!forecast || player.jump !== jump) return;
      const unknown = forecast.certainty === "unknown";
      if (!unknown && forecast.seconds < HOPELESS_SECONDS) continue;
      player.pause();
      const runAnyway = () => {
        hideAdvice();
        player.finish();
      };
      const sentence = t(unknown ? "finish.doubtful" : "finish.hopeless", { forecast: forecast.sentence });
      showAdvice(sentence, [...this.#waysOut(side, forecast), [t("way.anyway"), runAnyway]]);
      return;
    }
  }
}
