/** @import {Scene} from "../board/scene.js" */
/** @import {Diagnosis, Forecast} from "../core/types.js" */
/** @import {Panel, PanelContext} from "./panel.js" */
import { diagnosisMarks } from "../board/scene.js";
import { sharedLength } from "../core/levels.js";
import { NO_LIMIT } from "../core/track.js";
import { find, setShown, setText, Throttle } from "../ui/dom.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";

const ASK_MS = { slow: 200, fast: 1500 };

/** The fatal move, the wait, and the ways out. @implements {Panel} */
export class WhyPanel {
  #root;
  #player;
  #host;
  /** @type {(Diagnosis & {path: number[]}) | null} */
  #diagnosis = null;
  /** @type {Forecast | null} */
  #forecast = null;
  #askedStep = -1;
  #isAsking = false;
  #throttle = new Throttle();

  /** @param {PanelContext} context */
  constructor({ root, player, host, signal }) {
    this.#root = root;
    this.#player = player;
    this.#host = host;
    find(".own-tour", root).addEventListener("click", () => host.showOwnTour(this.#forecast?.tour ?? []), {
      signal,
    });
    find(".prune", root).addEventListener("click", host.prune, { signal });
    signal.addEventListener("abort", () => {
      for (const lane of ["panel", "forecast"]) server.cancel(lane);
    });
    this.#askForecast();
  }

  /** The diagnosis, if its fatal move is still on the path. */
  get #standing() {
    const diagnosis = this.#diagnosis;
    const { path } = this.#player.tracks[0].position;
    return diagnosis?.number && sharedLength(diagnosis.path, path) >= diagnosis.number ? diagnosis : null;
  }

  draw() {
    const [{ search }] = this.#player.tracks;
    const forecast = this.#forecast;
    setText(find(".diagnosis", this.#root), this.#diagnosis?.reason ?? t("why.thinking"));
    setShown(find(".key", this.#root), (this.#diagnosis?.number ?? 0) > 1);
    setText(find(".forecast", this.#root), forecast?.sentence ?? t("why.estimating"));
    setShown(find(".own-tour", this.#root), Boolean(forecast?.tour.length));
    setShown(
      find("[data-action]", this.#root),
      forecast?.status !== "no_tour" && forecast?.tour.length === 0,
    );
    setShown(find(".prune", this.#root), !search.prune);
  }

  async tick() {
    const [{ position, search, backtrack }] = this.#player.tracks;
    // After a backtrack the path is shorter than that of its step, which is the one that the server sees.
    if (this.#isAsking || backtrack || position.step === this.#askedStep || this.#standing) return;
    if (!this.#throttle.ready(ASK_MS[this.#player.isFast ? "fast" : "slow"])) return;
    this.#askedStep = position.step;
    this.#isAsking = true;
    const path = [...position.path];
    const diagnosis = await server.ask(
      "diagnosis",
      { query: search.query, ...position.locator, tour: NO_LIMIT },
      "panel",
    );
    this.#isAsking = false;
    if (!diagnosis) return;
    this.#diagnosis = { ...diagnosis, path };
    this.#host.refresh();
  }

  /** @param {Scene} scene */
  decorate(scene) {
    const diagnosis = this.#standing;
    return diagnosis
      ? { ...scene, marks: [...scene.marks, ...diagnosisMarks(diagnosis, scene.path)] }
      : scene;
  }

  async #askForecast() {
    this.#forecast = await server.ask("forecast", { query: this.#player.tracks[0].search.query }, "forecast");
    this.#host.refresh();
  }
}
