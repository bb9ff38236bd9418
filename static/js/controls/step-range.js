import { parseCount } from "../core/link.js";
import { find, findAs, setText } from "../ui/dom.js";
import { formatNumber, t } from "../ui/words.js";

/** Two fields for a first and a last step, with a line for what is wrong with them. */
export class StepRange {
  #fields;
  #error;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#fields = [".from", ".to"].map((selector) => findAs(selector, HTMLInputElement, root));
    this.#error = find(".error", root);
  }

  /** @param {number[]} steps */
  offer(steps) {
    this.#fields.forEach((field, index) => {
      field.value = formatNumber(steps[index]);
    });
    this.complain("");
  }

  read() {
    const [from, to] = this.#fields.map((field) => parseCount(field.value));
    this.complain(from < to ? "" : t("error.range"));
    return from < to ? { from, to } : null;
  }

  /** @param {string} message */
  complain(message) {
    setText(this.#error, message);
  }
}
