/** @import {Opened, Options, Problem} from "../core/types.js" */
import { asSecond, fitsInLink, omit, pick, SEARCH_FIELDS, secondSide, writeQuery } from "../core/link.js";
import { showNotices } from "../ui/notices.js";
import { router } from "../ui/router.js";
import { server } from "../ui/server.js";
import { t } from "../ui/words.js";

/** The search on one side of the page: 0, or 1 for Compare's second. @param {number} side */
export function optionsOf(side) {
  return pick(side ? secondSide(router.place) : router.place, SEARCH_FIELDS);
}

/**
 * Goes to the changed search if the server accepts it, and otherwise returns what is wrong.
 * @param {Options} changes @param {number} side
 * @returns {Promise<Problem[]>}
 */
export async function trySearch(changes, side = 0) {
  const options = { ...optionsOf(side), ...changes };
  if (!fitsInLink(options)) return [{ field: null, message: t("error.long_link") }];
  /** @type {Opened | null} */
  const opened = await server.ask("open", { query: writeQuery(options) }, "change");
  if (!opened) return [];
  // A start that the change has taken off the board gives way to the default one.
  const problems = opened.problems.filter(({ field }) => field !== "start" || "start" in changes);
  if (!problems.length) {
    const named = side ? asSecond : (/** @type {Options} */ same) => same;
    router.go({ ...omit(router.place, Object.keys(named(options))), ...named(opened.search.options) });
  }
  return problems;
}

/** The same, with any problem shown beside the board. @param {Options} changes @param {number} side */
export async function changeSearch(changes, side = 0) {
  const problems = await trySearch(changes, side);
  if (problems.length) showNotices(problems.map(({ message }) => message));
  return problems;
}
