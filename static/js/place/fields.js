/** @import {Options} from "../core/types.js" */
import { config } from "../ui/config.js";

/** The names of the options of one part, as the server declares them. @param {string} part */
function fieldsOf(part) {
  return Object.keys(config.options).filter((name) => config.options[name].part === part);
}

export const PUZZLE_FIELDS = fieldsOf("puzzle");
export const METHOD_FIELDS = fieldsOf("method");
export const SEARCH_FIELDS = [...PUZZLE_FIELDS, ...METHOD_FIELDS];

/** What each side of Compare has to itself. The second side's names end in 2. */
const OWN_FIELDS = [...METHOD_FIELDS, "at"];

/** Renames the fields that the second side has to itself. @param {Options} options @returns {Options} */
export function asSecond(options) {
  const rename = (/** @type {string} */ name) => (OWN_FIELDS.includes(name) ? `${name}2` : name);
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [rename(name), value]));
}

/** The second side's search, under the usual names. @param {Options} options @returns {Options} */
export function secondSide(options) {
  return {
    ...options,
    ...Object.fromEntries(OWN_FIELDS.map((field) => [field, options[`${field}2`] ?? ""])),
  };
}
