/** Which patterns to offer for a row, and which board comes next. */

import { GREY } from "../../game/game.js";

const MOST_CHOICES = 14;

/**
 * The likeliest patterns that the tiles tapped so far could still become. A yellow may be on its way to green.
 * They are put in an order in which the eye finds one: by their number of coloured tiles, and then from the left.
 * @param {string[]} likely Likeliest first. @param {string} shown
 */
export const choicesFor = (likely, shown) =>
  likely
    .filter((pattern) => [...shown].every((colour, col) => colour === GREY || pattern[col] >= colour))
    .slice(0, MOST_CHOICES)
    .sort((one, other) => coloured(one) - coloured(other) || other.localeCompare(one));

/** @param {string} pattern */
const coloured = (pattern) => pattern.replaceAll(GREY, "").length;

/** The next board that waits for its colours, going round, if there is one. @param {number[]} waiting @param {number} board */
export const nextBoard = (waiting, board) =>
  waiting.find((other) => other > board) ?? waiting.find((other) => other < board);
