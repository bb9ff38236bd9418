/** @import {Scene} from "../board/scene.js" */
/** @import {Diagnosis, Forecast, Options, Status} from "../core/types.js" */
/** @import {Way} from "../ui/advice.js" */
/** @import {Mode} from "./mode.js" */
import { diagnosisMarks, marksOn, pathScene } from "../board/scene.js";
import { changeSearch } from "../controls/change.js";
import { Panels } from "../panels/panels.js";
import { hideAdvice, showAdvice } from "../ui/advice.js";
import { isEmbedded } from "../ui/config.js";
import { find } from "../ui/dom.js";
import { narrateAloud } from "../ui/notices.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";
import { openSides, Playback } from "./playback.js";
import { TrackView } from "./track-view.js";

/** One search, with the panels beside it. @implements {Mode} */
export class Watch {
  #view = new TrackView(find("#watch"));
  boards = [this.#view.board];
  /** @type {Playback | null} */
  playback = null;
  #panels = new Panels({
    refresh: () => this.#view.refresh(),
    point: (square) => this.#point(square),
    showOwnTour: (path) => this.#showTour(path, t("tour.own")),
    prune: () => this.#prune(),
  });
  #pointed = -1;
  /** A tour shown in place of the search, until the search moves. @type {{scene: Scene, version: number} | null} */
  #tour = null;
  /** Why the start has no tour, while that advice shows. @type {Diagnosis | null} */
  #impossible = null;

  constructor() {
    this.#view.board.onPick = (square) => {
      const start = this.#view.board.scene.board.name(square);
      this.#panels.leaveMap();
      changeSearch({ start, opening: "" });
    };
  }

  get actions() {
    return { ...this.playback?.actions, showTour: () => this.#showAnyTour() };
  }

  /** @param {Options} options */
  async open(options) {
    const sides = await openSides([options]);
    if (!sides) return null;
    const [{ search, problems }] = sides;
    this.playback = new Playback(sides, options, (_, forecast) => this.#waysOut(forecast));
    this.#pointed = -1;
    this.#view.refresh();
    const panel = this.#panels.open(this.playback.player, options.panel);
    if (!isEmbedded) this.#warnIfImpossible();
    return { place: { ...search.options, panel }, searches: [search], problems };
  }

  close() {
    this.playback?.close();
    this.playback = null;
    this.#panels.close();
    server.cancel("start");
    server.cancel("tour");
  }

  /** @param {number} seconds */
  tick(seconds) {
    if (!this.playback) return;
    this.playback.tick(seconds);
    const { player } = this.playback;
    const [track] = player.tracks;
    if (this.#tour && this.#tour.version !== track.position.version) hideAdvice();
    const changed = this.#view.update(track, player, (scene) => this.#decorate(scene));
    this.#panels.tick(changed);
    narrateAloud(this.#view.sentence, player.isStill);
  }

  /** @type {Mode["share"]} */
  share() {
    const timing = this.playback?.hold();
    const tour = this.#tour?.scene;
    const shown = tour ? { opening: tour.board.names(tour.path.slice(1)), step: "0" } : timing?.moment;
    return { timing, picture: timing ? { ...timing.search, ...shown } : null };
  }

  /** @param {Scene} scene */
  #decorate(scene) {
    if (this.#tour) return this.#tour.scene;
    const { player } = this.playback ?? {};
    if (this.#impossible && player)
      scene.marks.unshift(...diagnosisMarks(this.#impossible, player.tracks[0].search.root));
    const decorated = this.#panels.decorate(scene);
    if (this.#pointed >= 0) decorated.marks.push(...marksOn("pointed", [this.#pointed]));
    return decorated;
  }

  /** @param {number} square */
  #point(square) {
    this.#pointed = square;
    if (square >= 0) this.#view.board.viewport.reveal(square);
    this.#view.refresh();
  }

  get #query() {
    return this.playback?.player.tracks[0].search.query ?? "";
  }

  async #warnIfImpossible() {
    /** @type {Diagnosis | null} */
    const diagnosis = await server.ask("diagnosis", { query: this.#query }, "start");
    if (diagnosis?.status !== "no_tour") return;
    showAdvice(diagnosis.reason, [], () => {
      this.#impossible = null;
      this.#view.refresh();
    });
    this.#impossible = diagnosis;
    this.#view.refresh();
  }

  async #showAnyTour() {
    /** @type {{status: Status, path: number[]} | null} */
    const answer = await server.ask("tour", { query: this.#query }, "tour");
    if (answer?.status === "tour") this.#showTour(answer.path, t("tour.any"));
    else if (answer?.status === "no_tour") this.#warnIfImpossible();
    else if (answer) showAdvice(t("solve.limit"), []);
  }

  /** @param {number[]} path @param {string} sentence */
  #showTour(path, sentence) {
    if (!this.playback) return;
    this.playback.player.pause();
    const { board, version } = this.playback.player.tracks[0].position;
    showAdvice(sentence, [[t("tour.back"), hideAdvice]], () => {
      this.#tour = null;
      this.#view.refresh();
    });
    this.#tour = { scene: pathScene(board, path), version };
    this.#view.refresh();
  }

  #prune() {
    changeSearch({ prune: "1" });
  }

  /** @param {Forecast} forecast @returns {Way[]} */
  #waysOut({ tour, status }) {
    const explain = () => {
      hideAdvice();
      this.#panels.choose("why");
    };
    /** @type {Way[]} */
    const ways = [[t("panel.why"), explain]];
    if (tour.length) ways.push([t("way.own_tour"), () => this.#showTour(tour, t("tour.own"))]);
    else if (status !== "no_tour") ways.push([t("action.showTour"), () => this.#showAnyTour()]);
    if (!this.playback?.player.tracks[0].search.prune) ways.push([t("way.prune"), () => this.#prune()]);
    return ways;
  }
}
