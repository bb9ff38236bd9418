/** @import {Options} from "../core/types.js" */
/** @import {Sharing} from "../modes/mode.js" */
import { fitsInLink, omit, pick, readQuery, withQuery } from "../core/link.js";
import { config } from "../ui/config.js";
import { find, findAs, onClick, setShown, setText } from "../ui/dom.js";
import { router } from "../ui/router.js";
import { t } from "../ui/words.js";
import { Downloads } from "./downloads.js";
import { StepRange } from "./step-range.js";

const SITE = config.publicRoot || location.origin + config.root;
const IS_ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(SITE).hostname);

/** The Share dialog: the link, its QR code, the snippet for an iframe, and the downloads. */
export class Share {
  #dialog = findAs("#share", HTMLDialogElement);
  #link = findAs("#link", HTMLInputElement);
  #wantsMoment = findAs("[name=which][value=moment]", HTMLInputElement);
  #qr = findAs("#qr", HTMLDetailsElement);
  #loops = findAs("#embed [type=checkbox]", HTMLInputElement);
  #snippet = findAs("#embed textarea", HTMLTextAreaElement);
  #range = new StepRange(find("#embed"));
  #downloads = new Downloads();
  /** @type {Sharing} */
  #sharing = { picture: null };

  constructor() {
    find(".which", this.#dialog).addEventListener("change", () => {
      this.#show();
      this.#copy(this.#link);
    });
    find("#embed").addEventListener("input", () => this.#show());
    this.#qr.addEventListener("toggle", () => this.#show());
    for (const type of ["load", "error"]) {
      find("img", this.#qr).addEventListener(type, () => {
        setShown(find("img", this.#qr), type === "load");
        setShown(find(".error", this.#qr), type === "error");
      });
    }
    onClick("#copy-link", () => this.#copy(this.#link));
    onClick("#embed .copyable button", () => this.#copy(this.#snippet));
    this.#dialog.addEventListener("close", () => this.#sharing.timing?.resume());
    setShown(find("#only-here"), IS_ONLY_HERE);
  }

  /** @param {Sharing} sharing */
  open(sharing) {
    this.#sharing = sharing;
    findAs("[name=which][value=start]", HTMLInputElement).checked = true;
    for (const part of [".which", ".looping"]) setShown(find(part, this.#dialog), Boolean(sharing.timing));
    setShown(find("#embed"), router.place.view !== "check");
    if (sharing.timing) this.#range.offer(sharing.timing.range);
    this.#downloads.offer(sharing);
    this.#show();
    this.#dialog.showModal();
    this.#copy(this.#link);
  }

  #show() {
    const { timing } = this.#sharing;
    const place = { ...router.place, ...pick(readQuery(location.search), ["lang"]) };
    const options = shortened({ ...place, ...(this.#wantsMoment.checked && timing?.moment) });
    this.#link.value = withQuery(SITE, options);
    if (this.#qr.open)
      findAs("img", HTMLImageElement, this.#qr).src = withQuery(`${config.root}qr.svg`, options);

    if (!this.#loops.checked) this.#range.complain("");
    const range = timing && this.#loops.checked ? this.#range.read() : null;
    const embedded = range
      ? shortened({ ...place, ...timing?.momentAt(range.from), to: String(range.to) })
      : options;
    const frame = Object.assign(document.createElement("iframe"), {
      src: withQuery(`${SITE}embed`, omit(embedded, ["panel"])),
      title: t("app.name"),
      width: place.view === "compare" ? 900 : 480,
      height: 680,
    });
    this.#snippet.value = frame.outerHTML;
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  async #copy(field) {
    setText(find("#copied"), "");
    let copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (!copied) {
      // On plain http there is no clipboard API, and only the older way works.
      const focused = document.activeElement;
      field.focus();
      field.select();
      copied = document.execCommand("copy");
      if (copied && focused instanceof HTMLElement) focused.focus();
    }
    setText(
      find("#copied"),
      t(copied ? `share.copied_${field === this.#link ? "link" : "snippet"}` : "share.copy_by_hand"),
    );
  }
}

/** `at` only saves computing, so one that is too long for a link is left out. @param {Options} options */
function shortened(options) {
  return fitsInLink(options) ? options : omit(options, ["at", "at2"]);
}
