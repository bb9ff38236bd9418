/** @import {Options} from "../core/types.js" */
import { fitsInLink, pick, readQuery, withQuery } from "../core/link.js";
import { isEmbedded } from "./config.js";
import { showNotices } from "./notices.js";
import { t } from "./words.js";

/** These are about the visitor, not the search, so they stay as the search changes. */
const PERSONAL_FIELDS = ["lang", "theme"];

/** Keeps the address bar and the page in agreement. */
class Router {
  /** @type {(place: Options) => void} */
  onPlace = () => {};
  /** @type {Options} */
  #place = {};
  #load = () => {};

  /** The view and the search on show, without a moment. */
  get place() {
    return this.#place;
  }

  set place(place) {
    this.#place = place;
    this.onPlace(place);
  }

  /** @param {(options: Options) => void} load */
  start(load) {
    this.#load = () => load(readQuery(location.search));
    addEventListener("popstate", this.#load);
    document.addEventListener("click", (event) => this.#followLink(event));
    this.#load();
  }

  /** @param {Options} options */
  address(options) {
    return withQuery(location.pathname, { ...options, ...pick(readQuery(location.search), PERSONAL_FIELDS) });
  }

  /** Says so, and returns false, if a server would refuse the address. @param {Options} options */
  allows(options) {
    if (!fitsInLink(options)) showNotices([t("error.long_link")]);
    return fitsInLink(options);
  }

  /** @param {Options} options */
  go(options) {
    if (!this.allows(options)) return;
    const address = this.address(options);
    // An embedded page would fill its host's history.
    if (isEmbedded || address === location.pathname + location.search)
      history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    this.#load();
  }

  /** Corrects the address without loading anything. @param {Options} place @param {Options} moment */
  rewrite(place, moment = {}) {
    this.place = place;
    history.replaceState(null, "", this.address({ ...place, ...moment }));
  }

  /** @param {MouseEvent} event */
  #followLink(event) {
    const link = event.target instanceof Element && event.target.closest("a[data-route]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(readQuery(link.search));
  }
}

export const router = new Router();
