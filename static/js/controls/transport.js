/** @import {Player} from "../core/player.js" */
import { parseCount } from "../core/link.js";
import { NO_LIMIT } from "../core/track.js";
import { find, findAs, setEnabled, setIcon, setShown, setText } from "../ui/dom.js";
import { formatShort, t } from "../ui/words.js";
import { Timeline } from "./timeline.js";

const MOST_EVENTS_NAMED = 100;

/** The bar under the board. Its buttons name actions, which main.js carries out. */
class Transport {
  /** @type {Player | null} */
  #player = null;
  #root = find("#transport");
  #play = find(".buttons [data-action=play]");
  #backwards = ["restart", "stepBack", "eventBack"].map((name) => find(`.buttons [data-action=${name}]`));
  #forwards = ["eventForward", "stepForward", "finish"].map((name) => find(`.buttons [data-action=${name}]`));
  #speed = findAs("#speed", HTMLInputElement);
  #speedLabel = find(".speed span");
  #progress = find("#progress");
  #jumps = find("#jumps");
  #goTo = findAs("#go-to", HTMLInputElement);
  #timeline = new Timeline();
  #shownRate = 0;

  constructor() {
    const choose = () => {
      if (this.#player) this.#player.pace.level = this.#speed.valueAsNumber;
    };
    this.#speed.addEventListener("input", choose);
    this.#speed.addEventListener("pointerdown", choose);
    // A click must not take the focus, or Space would press that button again instead of pausing.
    find(".buttons", this.#root).addEventListener("mousedown", (event) => event.preventDefault());
    find("form", this.#jumps).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#goToTyped();
    });
  }

  /** @param {Player} player */
  attach(player) {
    this.#player = player;
    this.#timeline.attach(player);
  }

  askForStep() {
    this.#jumps.showPopover();
    this.#goTo.focus();
    this.#goTo.select();
  }

  draw() {
    const player = this.#player;
    if (!player) return;
    const action = player.playing || player.isOnLongJump ? "pause" : "play";
    const label = t(`action.${action}`);
    if (this.#play.title !== label) Object.assign(this.#play, { title: label, ariaLabel: label });
    setIcon(this.#play, action);
    for (const button of this.#backwards) setEnabled(button, !player.isAtEnd(-1));
    for (const button of this.#forwards) setEnabled(button, !player.isAtEnd(1));
    this.#drawSpeed(player);
    this.#drawProgress(player);
    this.#timeline.draw();
  }

  /** @param {Player} player */
  #drawSpeed({ pace }) {
    if (pace.rate === this.#shownRate) return;
    this.#shownRate = pace.rate;
    let label = t("speed.full");
    if (pace.rate < MOST_EVENTS_NAMED) label = t("speed.events", { count: Math.round(pace.rate) });
    else if (pace.rate < Infinity) label = t("speed.steps", { rate: formatShort(pace.stepsPerSecond) });
    setText(this.#speedLabel, label);
    Object.assign(this.#speed, { valueAsNumber: pace.level, ariaValueText: label });
  }

  /** @param {Player} player */
  #drawProgress({ jump, step, isOnLongJump }) {
    setShown(this.#progress, isOnLongJump);
    if (!jump || !isOnLongJump) return;
    const bar = findAs("progress", HTMLProgressElement, this.#progress);
    const isOpenEnded = jump.until === NO_LIMIT;
    setText(find("span", this.#progress), isOpenEnded ? t("jump.open") : t("jump.to", { step: jump.until }));
    if (isOpenEnded) bar.removeAttribute("value");
    else bar.value = (step - jump.from) / (jump.until - jump.from || 1);
  }

  #goToTyped() {
    const step = parseCount(this.#goTo.value);
    const isValid = !Number.isNaN(step);
    setText(find("#go-to-error"), isValid ? "" : t("error.go_to", { most: NO_LIMIT }));
    this.#goTo.ariaInvalid = String(!isValid);
    if (!isValid) return;
    this.#jumps.hidePopover();
    this.#goTo.blur();
    this.#player?.goTo(step);
  }
}

export const transport = new Transport();
