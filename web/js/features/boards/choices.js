/** Which patterns to offer for a row, which of its tiles are forced, and which board comes next. */

import { GREY } from "../../game/game.js";

/** A phone shows this many boards at once. */
export const MOST_IN_SIGHT = 4;
/** Longer words get half as many choices, so that their letters can be read. */
const [MOST_CHOICES, LONGEST_SHORT_WORD] = [20, 6];

/**
 * The likeliest patterns that the tiles tapped so far could still become. A yellow may be on its way to green.
 * @param {string[]} likely Likeliest first.
 * @param {string} shown
 */
export const choicesFor = (likely, shown) =>
  likely
    .filter((pattern) => [...shown].every((colour, col) => colour === GREY || pattern[col] >= colour))
    .slice(0, shown.length > LONGEST_SHORT_WORD ? MOST_CHOICES / 2 : MOST_CHOICES);

/**
 * A row with each tile filled in that has one colour in all the `possible` patterns.
 * @param {string[]} possible
 * @param {string} shown
 */
export const withForcedTiles = (possible, shown) =>
  [...shown]
    .map((colour, col) => (new Set(possible.map((each) => each[col])).size === 1 ? possible[0][col] : colour))
    .join("");

/**
 * The next board that waits for its colours, going round, if there is one.
 * @param {number[]} waiting
 * @param {number} board
 */
export const nextBoard = (waiting, board) =>
  waiting.find((other) => other > board) ?? waiting.find((other) => other < board);
