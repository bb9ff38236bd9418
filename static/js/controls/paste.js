import { config } from "../ui/config.js";
import { find, findAs, onClick } from "../ui/dom.js";
import { Refused } from "../ui/http.js";
import { t } from "../ui/words.js";

const TYPING_MS = 400;

/** Check's input: text that is typed, pasted, dropped or chosen as a file. */
export class Paste {
  #text = findAs("#paste", HTMLTextAreaElement);
  #size = findAs("#paste-size", HTMLInputElement);
  #timer = 0;
  /** Then the page must not scroll away to the verdict. */
  isTyping = false;
  /** What is in the two fields. Reading a long text from its field takes a while. */
  given = { paste: "", size: "" };
  #listener;

  /** @param {{check: (text: string, size: string) => unknown, refuse: (error: Refused | null) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    const [root, form] = [find("#check"), find("#check form")];
    const chooser = findAs("#file", HTMLInputElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    for (const field of [this.#text, this.#size]) {
      field.addEventListener("blur", () => {
        this.isTyping = false;
      });
      field.addEventListener("input", (event) => {
        this.isTyping = !(event instanceof InputEvent && event.inputType === "insertFromPaste");
        this.#noteGiven();
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#submitIfAny(), TYPING_MS);
      });
    }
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

  /** Resolves once it has been checked. @param {string} text @param {string} size */
  async fill(text, size) {
    [this.#text.value, this.#size.value] = [text, size];
    await this.#submitIfAny();
  }

  #noteGiven() {
    this.given = { paste: this.#text.value, size: this.#size.value.trim() };
    return this.given;
  }

  #submitIfAny() {
    return this.#noteGiven().paste.trim() ? this.#submit() : this.#listener.refuse(null);
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (!file || !this.#isSmallEnough(file)) return;
    this.#text.value = await file.text();
    this.#submit();
  }

  #submit() {
    clearTimeout(this.#timer);
    const { paste, size } = this.#noteGiven();
    return this.#isSmallEnough(new Blob([paste])) && this.#listener.check(paste, size);
  }

  /** @param {Blob} blob */
  #isSmallEnough({ size }) {
    if (size > config.limits.pasteBytes)
      this.#listener.refuse(new Refused({ field: "tour", sentence: t("error.too_large") }));
    return size <= config.limits.pasteBytes;
  }
}
