/** @import {Options} from "../core/types.js" */
/** @import {Learn} from "../views/learn.js" */
import { pictureOf } from "../board/picture.js";
import { find, findAll, make } from "../ui/dom.js";
import { showNote, showNotices } from "../ui/notices.js";
import { palette } from "../ui/palette.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";

/** How long a stop is given to come to rest, such as for its jump or its proof to arrive. */
const PATIENCE_MS = 6000;
/** Few, so that the coordinates are large enough to read on paper. */
const BOARD_PIXELS = 520;

/**
 * Prints every stop with its board, and the answers on a page of their own. Each stop is opened in turn,
 * so that paper shows just what the screen does. Resolves to false if the visitor left meanwhile.
 * @param {Learn} learn
 */
export async function printHandout(learn) {
  const { title, stops } = learn.lesson ?? { title: "", stops: [] };
  const [sections, answers] = [make("div", ""), make("div", "")];
  for (const [index, stop] of stops.entries()) {
    showNote(t("lesson.printing", { number: index + 1, stops: stops.length }));
    if (!(await learn.showStop(index, {}, 0, standingStill))) return false;
    await comesToRest(learn);
    if (!learn.boards.length) return false;
    const { quiz } = learn;
    const words = [make("h2", "", `${index + 1}. ${stop.title ?? ""}`), make("p", "", stop.caption)];
    const question = quiz?.question;
    if (question) words.push(make("p", "prompt", t(question.prompt.key, question.prompt.values)));
    const notes = panelWords()
      .concat(searchWords(learn))
      .map((text) => make("p", "muted", text));
    sections.append(make("section", "", await boardsOnPaper(learn), make("div", "", ...words, ...notes)));
    if (!question) continue;
    quiz.reveal();
    const solution = make("div", "", make("h2", "", String(index + 1)), make("p", "", quiz.solution));
    answers.append(make("section", "", await boardsOnPaper(learn), solution));
  }
  const key = answers.children.length
    ? [make("footer", "", make("h2", "", t("lesson.answers")), answers)]
    : [];
  find("#handout").replaceChildren(make("h1", "", title), sections, ...key);
  showNotices([]);
  addEventListener("afterprint", () => find("#handout").replaceChildren(), { once: true });
  print();
  return true;
}

/** Paper cannot play, so a range is shown at its end. @param {Options} options */
function standingStill(options) {
  if (options.to) return { ...options, step: options.to, to: "", event: "" };
  return options.at || options.step ? options : { ...options, step: "0" };
}

/** @param {Learn} learn */
async function comesToRest(learn) {
  const deadline = performance.now() + PATIENCE_MS;
  const isAtRest = () => (learn.playback?.player.isStill ?? true) && server.isIdle;
  for (let calmFrames = 0; calmFrames < 12 && performance.now() < deadline; ) {
    await new Promise(requestAnimationFrame);
    calmFrames = isAtRest() ? calmFrames + 1 : 0;
  }
}

/** @param {Learn} learn */
async function boardsOnPaper(learn) {
  const { dataset } = document.documentElement;
  const { theme = "" } = dataset;
  const wear = (/** @type {string} */ name) => {
    dataset.theme = name;
    palette.refresh();
  };
  wear("light");
  const picture = pictureOf(
    learn.boards.map(({ scene }) => scene),
    "svg",
    BOARD_PIXELS,
  );
  wear(theme);
  return new DOMParser().parseFromString(await (await picture).text(), "image/svg+xml").documentElement;
}

/** The work list and the fatal move are words, so they can go on paper too. */
function panelWords() {
  const shown = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(`.has-panel .panel:not([hidden]) ${selector}`)].map(
      ({ textContent }) => textContent ?? "",
    );
  const entries = shown(".entries li:not([data-kind=pop]) b").join(", ");
  return [
    ...shown(".diagnosis"),
    ...(entries ? [t("lesson.work_list", { entries }), ...shown(".rest")] : []),
  ];
}

/** Which searches the boards are of, and how far each has got. @param {Learn} learn */
function searchWords({ playback }) {
  const methods = findAll("#compare:not([hidden]) .method").map((method) =>
    findAll("option:checked, button", method)
      .map(({ textContent }) => textContent)
      .join(", "),
  );
  return (playback?.player.tracks ?? []).flatMap(({ moment }, side) =>
    moment.step && !moment.isEstimated
      ? [`${methods[side] ? `${methods[side]}. ` : ""}${t("lesson.shown_at", { step: moment.step })}`]
      : [],
  );
}
