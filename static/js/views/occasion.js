/** @import {Moment} from "../core/moment.js" */
/** @import {Options} from "../core/types.js" */
import { omit, pick } from "../core/link.js";
import { PUZZLE_FIELDS } from "../place/fields.js";
import { router } from "../place/router.js";
import { find, setShown, setText } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** The card that greets a tour, with what it cost and what to try next. @param {Moment} moment */
export function showOccasion({ isTour, deadEnds, board, search }) {
  const root = find("#occasion");
  setShown(root, isTour);
  find("#watch").classList.toggle("has-tour", isTour);
  if (!isTour) return;
  const key = deadEnds === null ? "occasion.skipped" : deadEnds ? "occasion.cost" : "occasion.no_dead_end";
  setText(find(".cost", root), t(key, { count: deadEnds ?? 0, squares: board.squareCount }));

  const isPlain = search.strategy === "dfs";
  const puzzle = pick(search.options, PUZZLE_FIELDS);
  const rival = { view: "compare", ...omit(search.options, ["strategy"]), strategy2: search.strategy };
  /** @param {string} selector @param {string} label @param {Options} options */
  const offer = (selector, label, options) => {
    setText(find(selector, root), t(label));
    find(selector, root).setAttribute("href", router.address(options));
  };
  if (isPlain) offer(".smarter", "occasion.smarter", { ...search.options, strategy: "warnsdorff" });
  else offer(".smarter", "occasion.race", rival);
  offer(".yourself", "occasion.yourself", { view: "play", ...omit(puzzle, ["opening"]) });
}
