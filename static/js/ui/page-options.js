/** @import {Options} from "../core/types.js" */
import { parseCount } from "../core/link.js";
import { NO_LIMIT } from "../core/track.js";
import { findAll } from "./dom.js";
import { t } from "./words.js";

const MOST_QUOTED = 40;
/** @type {Record<string, (string | undefined)[]>} */
const CHOICES = {
  view: findAll("[data-view]").map(({ dataset }) => dataset.view),
  panel: findAll("[data-panel]").map(({ dataset }) => dataset.panel),
};

/**
 * Checks the options that only the page reads; the server checks the search. One at fault is left out.
 * @param {Options} given
 */
export function checkPageOptions(given) {
  const options = { ...given };
  /** @type {string[]} */
  const messages = [];
  /** @param {string} field @param {string} key @param {Record<string, string | number>} accepted */
  const refuse = (field, key, accepted) => {
    messages.push(t(key, { field, text: given[field].slice(0, MOST_QUOTED), ...accepted }));
    delete options[field];
  };
  for (const [field, known] of Object.entries(CHOICES)) {
    if (!given[field]) continue;
    options[field] = given[field].toLowerCase();
    if (!known.includes(options[field])) refuse(field, "error.choice", { known: known.join(", ") });
  }
  for (const [field, least] of Object.entries({ speed: 1, to: (parseCount(given.step ?? "") || 0) + 1 })) {
    const isFaulty = given[field] && !(parseCount(given[field]) >= least);
    if (isFaulty) refuse(field, "error.count", { least, most: NO_LIMIT });
  }
  return { options, messages };
}
