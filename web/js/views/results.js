/** What the views of the advice share: the results to show, the one count, and which parts are open. */

import { computed, signal } from "../../vendor/preact.js";
import { isSolved } from "../game/game.js";
import { sayCount } from "../messages.js";
import { isConcealed, live } from "../state/store.js";

/** @typedef {import("../state/types.js").Status} Status */

/** Whether a phone shows all of the advice, over the board. */
export const expanded = signal(false);
/** Whether every suggestion is shown, and not only the first. */
export const rankingOpen = signal(false);

/**
 * Either way the advice starts again from the word to play.
 * @param {boolean} isOpen
 */
export function setExpanded(isOpen) {
  expanded.value = isOpen;
  rankingOpen.value = false;
}

// The player has gone back to the board.
computed(() => [live.stored.id, live.game.rows.length, live.draft, isConcealed(live)].join()).subscribe(
  () => expanded.peek() && setExpanded(false),
);

/**
 * A result that stays, dimmed, for the moment that the next one takes. Without it the card would flicker at each tap.
 * @template T
 * @param {() => T | null} read
 */
function lingering(read) {
  /** @type {T | null} */
  let last = null;
  return computed(() => {
    const isComing = live.solver.phase === "ready" && !live.settled && !isSolved(live.game);
    last = isConcealed(live) ? null : (read() ?? (isComing ? last : null));
    return last;
  });
}

export const shownStatus = lingering(() => live.status);
export const shownAdvice = lingering(() => live.advice);

/** @param {Status} status */
export const boardsInPlay = ({ boards }) =>
  boards.length === 1 ? boards : boards.filter(({ solved }) => !solved);

/**
 * The candidates of every board still in play, or the `likely` ones.
 * @param {Status} status
 * @param {"count" | "likely"} [which]
 */
export const wordsLeft = (status, which = "count") =>
  boardsInPlay(status).reduce((sum, board) => sum + board[which], 0);

/**
 * The one count that a player reads: the open boards, or the likely words of the last one.
 * @template {import("preact").ComponentChild} Figure
 * @param {Status} status
 * @param {(count: number) => Figure} draw Writes the number.
 */
export function countLine(status, draw) {
  const [open, likely] = [boardsInPlay(status).length, wordsLeft(status, "likely")];
  if (open > 1) return sayCount("{figure} board left", "{figure} boards left", open, { figure: draw(open) });
  const figure = draw(likely);
  return likely < wordsLeft(status)
    ? sayCount("{figure} likely {term.word}", "{figure} likely {term.words}", likely, { figure })
    : sayCount("{figure} {term.word} left", "{figure} {term.words} left", likely, { figure });
}
