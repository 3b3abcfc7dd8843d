/** The line above each board: its number, how it stands, and the button that solves it. */

import { GREEN, solvedAt } from "../../game/game.js";
import { getState, isConcealed, watch } from "../../state/store.js";
import { plural } from "../../ui/format.js";
import { byId, el, iconButton, set } from "../../ui/old/dom.js";
import { colourName } from "../../ui/tiles.js";
import { pick } from "./picker.js";

/** @typedef {import("../../state/types.js").State} State */

/** @type {{caption: HTMLElement, solve: HTMLElement}[]} */
let tops = [];

export function showCaptions() {
  watch(({ game }) => [game.boards, game.length], build);
  watch(({ model, status }) => [model, status], paint);
}

/** @param {State} state */
function build({ game }) {
  const frames = game.boards > 1 ? [...byId("boards").children] : [];
  tops = frames.map((frame, board) => {
    const solve = iconButton("check", "", () => pick(board, GREEN.repeat(getState().game.length)));
    const caption = el("span");
    frame.prepend(el("div", { class: "board-top" }, el("b", {}, board + 1), caption, solve));
    return { caption, solve };
  });
}

/** @param {State} state */
function paint(state) {
  const { game } = state;
  tops.forEach(({ caption, solve }, board) => {
    const name = `Board ${board + 1}: all ${colourName(2)}`;
    const hidden = solvedAt(game.rows, board) >= 0 || !game.rows.length || Boolean(game.referee);
    caption.textContent = standing(state, board);
    set(solve, { "aria-label": name, title: name, hidden });
  });
}

/** How a board stands, in a few words. @param {State} state @param {number} board */
export function standing({ game, stored, status }, board) {
  const [end, left] = [solvedAt(game.rows, board), status?.boards[board]];
  if (end >= 0) return `Solved in ${end + 1}`;
  if (stored.unconfirmed.includes(board)) return "To colour";
  if (!left || isConcealed({ game })) return "";
  return plural(left.likely, left.likely < left.count ? "likely word" : "word");
}
