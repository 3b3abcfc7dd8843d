/** Which patterns to offer for a row, and which board comes next. */

import { GREY } from "../../game/game.js";

export const MOST_CHOICES = 5;

/**
 * The likeliest patterns that the tiles tapped so far could still become. A yellow may be on its way to green.
 * @param {string[]} likely Likeliest first. @param {string} shown
 */
export const choicesFor = (likely, shown) =>
  likely
    .filter((pattern) => [...shown].every((colour, col) => colour === GREY || pattern[col] >= colour))
    .slice(0, MOST_CHOICES);

/** The next board that waits for its colours, going round, if there is one. @param {number[]} waiting @param {number} board */
export const nextBoard = (waiting, board) =>
  waiting.find((other) => other > board) ?? waiting.find((other) => other < board);
