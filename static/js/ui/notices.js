/** @import {Line} from "../core/connection.js" */
import { find, make, onClick, setShown, setText } from "./dom.js";
import { t } from "./words.js";

const notice = find("#notice");
const line = find("#line");
const announcer = find("#announcer");

onClick("#notice button", () => showNotices([]));

/** @param {string[]} messages */
export function showNotices(messages) {
  find("div", notice).replaceChildren(...[...new Set(messages)].map((message) => make("p", "", message)));
  setShown(notice, messages.length > 0);
}

/** @param {Line} state @param {string} [detail] */
export function showLine(state, detail) {
  setText(line, state === "connected" ? "" : (detail ?? t(`line.${state}`)));
}

/** Says something to a screen reader. @param {string} sentence */
export function announce(sentence) {
  setText(announcer, sentence);
}
