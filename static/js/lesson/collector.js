/** @import {Options} from "../core/types.js" */
import { LessonError } from "../core/lesson.js";
import { fitsInLink, omit, shortened, writeQuery } from "../core/link.js";
import { find, onClick, setShown, setText } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { draft } from "./draft.js";
import { lessonFault } from "./source.js";
import { newStopFields, StopFields } from "./stop-fields.js";

/** The part of Share that adds what is on screen to the teacher's lesson. */
export class Collector {
  #root = find("#collector");
  #fields;
  #link = "";
  #isTooLong = false;

  constructor() {
    this.#fields = new StopFields(find(".fields", this.#root).appendChild(newStopFields()));
    onClick("#add-stop", () => this.#add());
  }

  /** @param {Options} shown */
  offer(shown) {
    setShown(this.#root, shown.view !== "learn");
    // A stop shows a panel only if its link names one, and Watch's first panel goes unnamed.
    const named = shown.view ? shown : { ...shown, panel: shown.panel || "list" };
    const link = writeQuery(shortened(omit(named, ["lang", "names"])));
    this.#isTooLong = Boolean(shown.paste) && !fitsInLink(shown);
    if (link !== this.#link) this.#fields.setLink(link);
    if (link !== this.#link) this.#report("");
    this.#link = link;
    this.#showCount();
  }

  async #add() {
    try {
      if (this.#isTooLong) throw new Error(t("lesson.too_long_stop"));
      const stop = await this.#fields.read();
      draft.change(({ stops }) => stops.push(stop));
      this.#fields.show({ link: this.#link, caption: "" });
      this.#report(t("lesson.added", { number: draft.read().stops.length }));
    } catch (error) {
      this.#report(
        "",
        error instanceof LessonError ? lessonFault(error) : /** @type {Error} */ (error).message,
      );
    }
  }

  /** @param {string} news @param {string} fault */
  #report(news, fault = "") {
    setText(find(".added", this.#root), news);
    setText(find(".error", this.#root), fault);
    this.#showCount();
  }

  #showCount() {
    setText(
      find("[data-action=editLesson]", this.#root),
      t("lesson.edit", { count: draft.read().stops.length }),
    );
  }
}
