/** @import {BoardView} from "../board/view.js" */
/** @import {Search} from "../core/types.js" */
import { pathScene } from "../board/scene.js";
import { Board } from "../core/board.js";
import { hideAdvice, showAdvice } from "../ui/advice.js";
import { t } from "../ui/words.js";
import { changeSearch } from "./change.js";

/**
 * Lets the visitor block and free squares on the board, until they say that they are done.
 * @param {BoardView[]} views @param {Search} search
 * @returns {() => void} Puts the brush away without changing the search.
 */
export function paintBlocked(views, search) {
  const blocked = new Set(search.blocked);
  const board = () => new Board({ ...search, blocked: [...blocked] });
  const show = () => {
    for (const view of views) view.show(pathScene(board(), search.root));
  };
  let blocking = true;
  let abandoned = false;

  /** A stroke does to every square what it did to its first. @param {number} square @param {boolean} first */
  const brush = (square, first) => {
    if (first) blocking = !blocked.has(square);
    if (search.root.includes(square) || blocked.has(square) === blocking) return;
    if (blocking) blocked.add(square);
    else blocked.delete(square);
    show();
  };
  const clear = () => {
    blocked.clear();
    show();
  };
  const finish = async () => {
    const problems = abandoned ? [] : await changeSearch({ blocked: board().names(blocked) });
    if (problems.length) begin();
  };
  const begin = () => {
    showAdvice(
      t("paint.about"),
      [
        [t("paint.done"), hideAdvice],
        [t("paint.clear"), clear],
      ],
      finish,
    );
    for (const view of views) view.brush = brush;
    show();
  };

  begin();
  return () => {
    abandoned = true;
    for (const view of views) view.brush = null;
  };
}
