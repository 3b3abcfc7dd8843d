/** The board in hand. Of more than four, a phone shows it alone, and a swipe or the overview chooses another. */

import { computed } from "../../../vendor/preact.js";
import { openBoards } from "../../game/game.js";
import { chooseBoard } from "../../state/entry.js";
import { getState, live } from "../../state/store.js";

const root = /** @type {HTMLElement} */ (document.getElementById("boards"));
/** @type {number[]} */
let waiting = [];
/** Where `reveal` left the strip. That scroll is no swipe, and its event may come after another board is chosen. */
let revealedAt = Number.NaN;

export function followChosen() {
  // A game that comes from a picture, a link or storage starts at a board that is still in play.
  computed(() => live.stored.id).subscribe(() => chooseBoard(openBoards(getState().game)[0] ?? 0));
  computed(() => [live.stored.id, live.game.rows.length, live.stored.unconfirmed].join()).subscribe(
    turnToWaiting,
  );
  new ResizeObserver(reveal).observe(root);
  root.addEventListener("scroll", () => {
    if (root.scrollLeft === revealedAt || root.scrollWidth <= root.clientWidth) return;
    revealedAt = Number.NaN;
    chooseBoard(Math.round(Math.abs(root.scrollLeft) / root.clientWidth));
  });
}

/** A new row starts at its first board, and Undo returns to the board that it uncoloured. */
function turnToWaiting() {
  const { game, stored } = getState();
  const first = stored.unconfirmed.find((board) => !waiting.includes(board));
  const isNewRow = stored.unconfirmed.length === openBoards(game).length;
  waiting = stored.unconfirmed;
  if (first !== undefined) chooseBoard(isNewRow ? waiting[0] : first);
}

export function reveal() {
  const { board, game } = getState();
  if (game.boards > 1) root.children[board]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  revealedAt = root.scrollLeft;
}
