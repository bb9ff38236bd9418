/** @import {BoardCanvas} from "../board/canvas.js" */
/** @import {Search} from "../core/types.js" */
/** @import {View} from "../views/view.js" */
/** @import {Snapshot} from "../place/router.js" */
import { pathScene } from "../board/scene.js";
import { Board } from "../core/board.js";
import { changeSearch } from "../place/change.js";
import { router } from "../place/router.js";
import { hideAdvice, showAdvice } from "../ui/advice.js";
import { t } from "../ui/words.js";

/** Takes the place of the open view while the visitor chooses the square on which a tour must end. @implements {View} */
export class EndPicker {
  actions = { leave: hideAdvice };
  #isClosed = false;

  /** @param {BoardCanvas[]} boards @param {Search} search @param {Snapshot} before To go back to, if nothing is changed. */
  constructor(boards, search, before) {
    this.boards = boards;
    const board = new Board(search);
    const pick = (/** @type {number} */ square) =>
      square === search.end ? hideAdvice() : changeSearch({ end: board.name(square) });
    for (const canvas of boards) canvas.intercept({ pick, decorate: () => pathScene(board, search.root) });
    const goBack = () => this.#isClosed || router.restore(before);
    showAdvice(`${t("end.choose")} ${whereItMayBe(board, search)}`, [[t("end.cancel"), hideAdvice]], goBack);
  }

  async open() {
    return null;
  }

  close() {
    this.#isClosed = true;
    for (const canvas of this.boards) canvas.intercept(null);
  }

  shown() {
    return {};
  }
}

/** @param {Board} board @param {Search} search */
function whereItMayBe(board, { root: [start], closed }) {
  if (closed) return t("end.closed", { start: board.label(start) });
  const moves = board.squareCount - 1;
  return t((board.colour(start) + moves) % 2 ? "end.dark" : "end.light");
}
