/** @import {Options} from "../core/types.js" */
/** @import {Sharing} from "../modes/mode.js" */
import { writeQuery } from "../core/link.js";
import { find, findAll, setEnabled, setShown } from "../ui/dom.js";
import { post, Refused } from "../ui/http.js";
import { palette } from "../ui/palette.js";
import { StepRange } from "./step-range.js";

const KEEP_FILE_MS = 60_000;

/** Saves the board as a picture or as data. The server makes the files. */
export class Downloads {
  #root = find("#downloads");
  #range = new StepRange(this.#root);
  /** @type {Sharing} */
  #sharing = { picture: null };

  constructor() {
    for (const button of findAll("[data-suffix]", this.#root)) {
      button.addEventListener("click", () => button.ariaDisabled === "true" || this.#download(button));
    }
  }

  /** @param {Sharing} sharing */
  offer(sharing) {
    this.#sharing = sharing;
    setShown(this.#root, Boolean(sharing.picture));
    setShown(find(".animation", this.#root), Boolean(sharing.timing));
    this.#range.offer(sharing.timing?.range ?? [0, 1]);
  }

  /** @param {HTMLElement} button */
  async #download(button) {
    const { suffix } = button.dataset;
    this.#range.complain("");
    const options = suffix === "gif" ? this.#animation() : this.#sharing.picture;
    if (!options) return;
    setEnabled(button, false);
    try {
      const theme = palette.isDark ? "dark" : "light";
      const file = await (await post(`board.${suffix}`, writeQuery({ ...options, theme }))).blob();
      const name = ["knights-tour", options.size, options.start, Number(options.step) || ""]
        .filter(Boolean)
        .join("-");
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: `${name}.${suffix}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#range.complain(error.message);
    } finally {
      setEnabled(button, true);
    }
  }

  /** @returns {Options | null} */
  #animation() {
    const { timing } = this.#sharing;
    const range = this.#range.read();
    return timing && range
      ? { ...timing.search, ...timing.momentAt(range.from), to: String(range.to) }
      : null;
  }
}
