/** @import {Options, Search} from "./core/types.js" */
/** @import {Mode} from "./modes/mode.js" */
import { listenToKeys } from "./controls/keys.js";
import { OptionsDialog } from "./controls/options.js";
import { paintBlocked } from "./controls/painter.js";
import { listenToPreferences } from "./controls/preferences.js";
import { Setup } from "./controls/setup.js";
import { Share } from "./controls/share.js";
import { Board } from "./core/board.js";
import { omit, pick, SEARCH_FIELDS, withQuery } from "./core/link.js";
import { Check } from "./modes/check.js";
import { Compare } from "./modes/compare.js";
import { Play } from "./modes/play.js";
import { Watch } from "./modes/watch.js";
import { hideAdvice } from "./ui/advice.js";
import { find, findAll, findAs, onClick, setShown } from "./ui/dom.js";
import { showNotices } from "./ui/notices.js";
import { checkPageOptions } from "./ui/page-options.js";
import { router } from "./ui/router.js";
import { server } from "./ui/server.js";
import { t } from "./ui/words.js";

/** After a hidden tab or a sleep, play goes on from where it was. */
const LONGEST_TICK_SECONDS = 0.1;
const TIMING_FIELDS = ["step", "at", "at2", "tour", "to", "speed"];

/** Opens the view that the address names, and drives it once a frame. */
class App {
  /** @type {Record<string, Mode>} */
  #modes = { watch: new Watch(), compare: new Compare(), play: new Play(), check: new Check() };
  mode = this.#modes.watch;
  #setup = new Setup(new OptionsDialog(() => this.#paint()));
  #share = new Share();
  /** @type {Promise<Search | undefined>} */
  #opening = Promise.resolve(undefined);
  #stopPainting = () => {};
  #lastFrame = 0;

  /** @type {Record<string, () => unknown>} */
  #actions = {
    showKeys: () => findAs("#keys", HTMLDialogElement).showModal(),
    focusBoard: () => this.mode.boards[0].focus(),
  };

  start() {
    listenToKeys((action) => this.#perform(action));
    listenToPreferences((lang) => this.#reloadIn(lang));
    onClick("#keys-open", this.#actions.showKeys);
    onClick("#share-open", () => this.#share.open(this.mode.share()));
    document.addEventListener("click", ({ target }) => {
      const control = target instanceof Element && target.closest("[data-action], [data-route]");
      if (!(control instanceof HTMLElement)) return;
      for (const menu of findAll(":popover-open")) menu.hidePopover();
      this.#perform(control.dataset.action ?? "");
    });
    addEventListener("unhandledrejection", ({ reason }) => showNotices([reason.message]));
    router.onPlace = (place) => this.#linkViews(place);
    router.start((options) => {
      this.#opening = this.#open(options);
    });
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {Options} link */
  async #open(link) {
    this.#close();
    const { options, messages } = checkPageOptions(link);
    const view = options.view ?? "watch";
    this.#reveal(view);
    const loaded = await this.mode.open(options);
    if (!loaded) return undefined;

    const { place, searches, problems } = loaded;
    messages.push(...problems.map(({ message }) => message));
    showNotices(messages);
    // A faulty address stays as it is, for the visitor to correct.
    if (messages.length) router.place = place;
    else router.rewrite(place, pick(options, TIMING_FIELDS));
    this.#setup.show(view, searches);
    for (const button of findAll("#jumps [data-action]"))
      setShown(button, (button.dataset.action ?? "") in this.mode.actions);
    document.title = titleOf(searches[0]);
    return searches[0];
  }

  #close() {
    this.#stopPainting();
    hideAdvice();
    this.mode.close();
    for (const lane of ["open0", "open1", "change"]) server.cancel(lane);
  }

  /** @param {string} view */
  #reveal(view) {
    this.mode = this.#modes[view];
    for (const root of findAll(".mode")) setShown(root, root.id === view);
    for (const link of findAll("nav a")) link.ariaCurrent = link.dataset.view === view ? "page" : null;
    const [context, slot] = [find("#context"), find(`#${view} .slot`)];
    if (context.parentElement !== slot) slot.append(context);
    setShown(context, true);
    setShown(find("#transport"), Boolean(this.mode.tick));
  }

  /** The other views open on the same puzzle. @param {Options} place */
  #linkViews(place) {
    if (place.view === "check") return;
    const search = pick(place, SEARCH_FIELDS);
    const puzzle = place.view === "play" ? omit(search, ["opening"]) : search;
    const rival = { strategy2: search.strategy ? "" : "warnsdorff" };
    /** @type {Record<string, Options>} */
    const places = {
      watch: puzzle,
      compare: { view: "compare", ...puzzle, ...rival },
      play: { view: "play", ...puzzle },
    };
    for (const [view, other] of Object.entries(places)) {
      const href = router.address(view === (place.view ?? "watch") ? place : other);
      find(`nav [data-view=${view}]`).setAttribute("href", href);
    }
  }

  async #paint() {
    const search = await this.#opening;
    if (!search) return;
    this.#close();
    this.#stopPainting = paintBlocked(this.mode.boards, search);
  }

  /** @param {string} lang */
  #reloadIn(lang) {
    const { moment } = this.mode.share().timing ?? {};
    history.replaceState(null, "", withQuery(location.pathname, { ...router.place, ...moment, lang }));
    location.reload();
  }

  /** @param {string} name */
  #perform(name) {
    const action = this.mode.actions[name] ?? this.#actions[name];
    action?.();
    return Boolean(action);
  }

  /** @param {number} now */
  #frame(now) {
    requestAnimationFrame((next) => this.#frame(next));
    this.mode.tick?.(Math.min((now - this.#lastFrame) / 1000, LONGEST_TICK_SECONDS));
    this.#lastFrame = now;
    for (const board of this.mode.boards) board.draw();
  }
}

/** @param {Search | undefined} search */
function titleOf(search) {
  if (!search) return t("app.name");
  const board = new Board(search);
  return t("preview.title", { size: board.sizeName, start: board.name(search.root[0]) });
}

/** Exported for the browser tests and benchmarks. */
export const app = new App();
app.start();
