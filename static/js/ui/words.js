import { config, language } from "./config.js";

const whole = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 2 });

/** @param {number} value */
export function formatNumber(value) {
  return whole.format(value);
}

/** Two digits at most: 21M, and past the millions' names, 6e19. @param {number} value */
export function formatShort(value) {
  return value < 1e12 ? compact.format(value) : value.toExponential(0).replace("+", "");
}

/**
 * A sentence from static/locales/. With `count: 1` it prefers the key `<key>.one`.
 * @param {string} key @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  const sentence = (values.count === 1 && config.sentences[`${key}.one`]) || config.sentences[key];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** @param {import("../core/narration.js").Sentence} sentence */
export function say({ key, values, reason }) {
  return t(key, reason ? { ...values, reason: t(reason, values) } : values);
}
