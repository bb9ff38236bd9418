/** @import {Options} from "./types.js" */

/** What each side of Compare has to itself. The second side's names end in 2. */
const METHOD_FIELDS = ["order", "strategy", "prune"];
const PUZZLE_FIELDS = ["size", "start", "closed", "blocked", "opening"];
export const SEARCH_FIELDS = [...PUZZLE_FIELDS, ...METHOD_FIELDS];
export const MOMENT_FIELDS = ["step", "at", "tour"];

/** Web servers refuse a request line of over 8 KB. */
const LONGEST_QUERY = 7500;

/** Names may be in any case, and blank values count as left out. @param {string} query @returns {Options} */
export function readQuery(query) {
  const pairs = [...new URLSearchParams(query)].map(([name, value]) => [
    name.trim().toLowerCase(),
    value.trim(),
  ]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

/** @param {Options} options */
export function writeQuery(options) {
  const given = Object.entries(options).filter(([, value]) => value);
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

/** @param {string} address @param {Options} options */
export function withQuery(address, options) {
  const query = writeQuery(options);
  return query ? `${address}?${query}` : address;
}

/** @param {Options} options @param {string[]} fields @returns {Options} */
export function pick(options, fields) {
  return Object.fromEntries(fields.filter((field) => options[field]).map((field) => [field, options[field]]));
}

/** Renames the fields that the second side has to itself. @param {Options} options @returns {Options} */
export function asSecond(options) {
  const rename = (/** @type {string} */ name) =>
    [...METHOD_FIELDS, "at"].includes(name) ? `${name}2` : name;
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [rename(name), value]));
}

/** The second side's search, under the usual names. @param {Options} options @returns {Options} */
export function secondSide(options) {
  const own = [...METHOD_FIELDS, "at"].map((field) => [field, options[`${field}2`] ?? ""]);
  return { ...options, ...Object.fromEntries(own) };
}

/** Reads `20716587`, `20,716,587`, `20.716.587` or `2e7`, as the server does. NaN otherwise. @param {string} text */
export function parseCount(text) {
  let digits = text.trim().replace(/\s+/g, " ").toLowerCase();
  if (/^\d{1,3}([,._' ])\d{3}(\1\d{3})*$/.test(digits)) digits = digits.replace(/\D/g, "");
  const value = /^\d+([.,]\d+)?(e\+?\d+)?$/.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
  return Number.isSafeInteger(value) ? value : Number.NaN;
}

/** @param {Options} options @param {string[]} fields @returns {Options} */
export function omit(options, fields) {
  return Object.fromEntries(Object.entries(options).filter(([field]) => !fields.includes(field)));
}

/** @param {Options} options */
export function fitsInLink(options) {
  return writeQuery(options).length <= LONGEST_QUERY;
}
