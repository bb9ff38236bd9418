/** @import {Line} from "../core/playing/connection.js" */
import { bringIntoSight, find, make, onClick, setShown, setText, Throttle } from "./dom.js";
import { t } from "./words.js";

const NARRATION_MS = { still: 300, moving: 5000 };

const narration = { throttle: new Throttle(), said: "" };
const notice = find("#notice");
const line = find("#line");
const announcer = find("#announcer");

onClick("#notice button", () => showNotices([]));

/** Tells of something that the visitor may not expect, but that is no error. @param {string} sentence */
export function showNote(sentence) {
  showNotices([sentence]);
  notice.classList.remove("problem");
}

/** @param {string[]} messages Errors. With none, the notice goes. */
export function showNotices(messages) {
  notice.classList.add("problem");
  find("div", notice).replaceChildren(...[...new Set(messages)].map((message) => make("p", "", message)));
  setShown(notice, messages.length > 0);
  if (messages.length) bringIntoSight(notice);
}

/** @param {Line} state @param {string} [detail] */
export function showLine(state, detail) {
  setText(line, state === "connected" ? "" : (detail ?? t(`line.${state}`)));
}

/** Says something to a screen reader. @param {string} sentence */
export function announce(sentence) {
  setText(announcer, sentence);
}

/** The next sentence is of a new search, so it is announced without waiting. */
export function restartNarration() {
  narration.throttle = new Throttle();
}

/** Announces the search's sentence, but no faster than it can be heard. @param {string} sentence @param {boolean} isStill */
export function narrateAloud(sentence, isStill) {
  if (sentence === narration.said || !narration.throttle.ready(NARRATION_MS[isStill ? "still" : "moving"]))
    return;
  narration.said = sentence;
  announce(sentence);
}
