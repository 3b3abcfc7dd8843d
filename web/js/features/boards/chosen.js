/** The board in hand. A phone shows it alone, and a swipe or the overview chooses another. */

import { openBoards } from "../../game/game.js";
import { chooseBoard } from "../../state/entry.js";
import { getState, watch } from "../../state/store.js";
import { byId } from "../../ui/old/dom.js";

/** @typedef {import("../../state/types.js").State} State */

const root = byId("boards");
/** @type {number[]} */
let waiting = [];

export function followChosen() {
  watch(({ stored }) => [stored.id], turnToOpen);
  watch(({ stored }) => [stored.id, stored.unconfirmed], turnToWaiting);
  watch(({ board, game }) => [board, game.boards, game.length], reveal);
  new ResizeObserver(() => reveal(getState())).observe(root);
  root.addEventListener("scroll", () => {
    if (root.scrollWidth > root.clientWidth)
      chooseBoard(Math.round(Math.abs(root.scrollLeft) / root.clientWidth));
  });
}

/** A game that comes from a picture, a link or storage starts at a board that is still in play. @param {State} state */
function turnToOpen({ game }) {
  chooseBoard(openBoards(game)[0] ?? 0);
}

/** A new row starts at its first board, and Undo returns to the board that it uncoloured. @param {State} state */
function turnToWaiting({ stored: { unconfirmed } }) {
  const first = unconfirmed.find((board) => !waiting.includes(board));
  const isNewRow = first !== undefined && unconfirmed.length === openBoards(getState().game).length;
  waiting = unconfirmed;
  if (first !== undefined) chooseBoard(isNewRow ? unconfirmed[0] : first);
}

/** @param {State} state */
function reveal({ board, game }) {
  for (const [number, frame] of [...root.children].entries())
    frame.classList.toggle("chosen", game.boards > 1 && number === board);
  if (game.boards > 1) root.children[board]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
