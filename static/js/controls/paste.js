import { find, findAs, onClick } from "../ui/dom.js";
import { Refused } from "../ui/http.js";
import { t } from "../ui/words.js";

const MOST_BYTES = 2 * 1024 * 1024;
const TYPING_MS = 400;

/** Check's input: text that is typed, pasted, dropped or chosen as a file. */
export class Paste {
  #text = findAs("#paste", HTMLTextAreaElement);
  #size = findAs("#paste-size", HTMLInputElement);
  #timer = 0;
  #listener;

  /** @param {{check: (text: string, size: string) => void, refuse: (error: Refused | null) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    const [root, form] = [find("#check"), find("#check form")];
    const chooser = findAs("#file", HTMLInputElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    for (const field of [this.#text, this.#size]) {
      field.addEventListener("input", () => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(
          () => (this.#text.value.trim() ? this.#submit() : listener.refuse(null)),
          TYPING_MS,
        );
      });
    }
    this.#keepAcrossReloads();
    onClick("#choose-file", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.#read(chooser.files?.[0]);
      chooser.value = ""; // so that the same file can be chosen again, once it has been corrected
    });
    root.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      root.classList.add("dropping");
    });
    root.addEventListener("dragleave", () => root.classList.remove("dropping"));
    root.addEventListener("drop", (event) => {
      root.classList.remove("dropping");
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#read(file);
    });
  }

  /** @param {string | null | undefined} field */
  markFaulty(field) {
    this.#text.ariaInvalid = String(field === "tour");
    this.#size.ariaInvalid = String(field === "size");
  }

  /** Changing the language reloads the page, which must not lose the text. */
  #keepAcrossReloads() {
    const keep = () => history.replaceState({ paste: this.#text.value, size: this.#size.value }, "");
    addEventListener("beforeunload", () => this.#text.value && keep());
    if (!history.state?.paste) return;
    this.#text.value = history.state.paste;
    this.#size.value = history.state.size;
    this.#timer = setTimeout(() => this.#submit());
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (!file || !this.#isSmallEnough(file)) return;
    this.#text.value = await file.text();
    this.#submit();
  }

  #submit() {
    clearTimeout(this.#timer);
    if (this.#isSmallEnough(new Blob([this.#text.value])))
      this.#listener.check(this.#text.value, this.#size.value.trim());
  }

  /** @param {Blob} blob */
  #isSmallEnough({ size }) {
    if (size > MOST_BYTES)
      this.#listener.refuse(new Refused({ field: "tour", message: t("error.too_large") }));
    return size <= MOST_BYTES;
  }
}
