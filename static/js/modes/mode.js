/** @import {BoardView} from "../board/view.js" */
/** @import {Options, Problem, Search} from "../core/types.js" */

/**
 * @typedef {object} Loaded
 * @property {Options} place The link in its shortest form, without a moment.
 * @property {Search[]} searches
 * @property {Problem[]} problems
 */

/**
 * @typedef {object} Sharing What Share and the downloads offer.
 * @property {Options | null} picture The options that draw the board as it is now.
 * @property {Timing} [timing] For a view that plays a search.
 */

/**
 * @typedef {object} Timing
 * @property {Options} moment
 * @property {[number, number]} range The steps offered for a loop or a GIF.
 * @property {(step: number) => Options} momentAt
 * @property {Options} search
 * @property {() => void} resume
 */

/**
 * @typedef {object} Mode One of the page's four views.
 * @property {BoardView[]} boards
 * @property {Record<string, () => unknown>} actions By the names that `data-action` and the keys use.
 * @property {(options: Options) => Promise<Loaded | null>} open Null if another opening overtook it.
 * @property {() => void} close
 * @property {(seconds: number) => void} [tick]
 * @property {() => Sharing} share Holds the view still until `timing.resume`.
 */

export {};
