/** The game as the page holds it: everything that travels in the address. */

import { POSITION, PREFERENCES, RULES } from "./settings.js";

export { gameRequest, optionsRequest } from "./request.js";
export { MAX_ROWS } from "./settings.js";
export const [GREY, YELLOW, GREEN] = ["0", "1", "2"];

/** What a player chooses once and keeps from game to game. */
export const DEFAULT_SETTINGS = { ...RULES, ...PREFERENCES };

/** What belongs to one puzzle. `referee` and `secret` are opaque tokens of the practice and share features. */
export const EMPTY_PUZZLE = POSITION;

/** @typedef {typeof DEFAULT_SETTINGS} Settings */
/** @typedef {Settings & typeof EMPTY_PUZZLE} Game */

/** @type {Game} */
export const DEFAULT_GAME = { ...DEFAULT_SETTINGS, ...EMPTY_PUZZLE };

/** @param {string} row */
export const guessOf = (row) => row.split(":")[0];

/** One pattern a board, empty for a board that was solved earlier. @param {string} row */
export const patternsOf = (row) => row.split(":")[1].split("/");

/** @param {string} guess @param {string[]} patterns */
export const makeRow = (guess, patterns) => `${guess}:${patterns.join("/")}`;

/** The number of the first all-green row of a board, or -1. @param {string[]} rows @param {number} board */
export const solvedAt = (rows, board) => rows.findIndex((row) => /^2+$/.test(patternsOf(row)[board]));

/** @param {Game} game */
export const isSolved = ({ rows, boards }) => range(boards).every((board) => solvedAt(rows, board) >= 0);

/** How many guesses a solved game took. @param {Game} game */
export const guessesTaken = ({ rows, boards }) =>
  1 + Math.max(...range(boards).map((board) => solvedAt(rows, board)));

/** @param {Game} game */
export const hasClues = (game) => Boolean(game.gray || game.green || game.yellow);

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** Give text the form that Python keeps words in. @param {string} text */
export function normalize(text) {
  const visible = text.normalize("NFC").replace(/\p{Cf}|\p{Variation_Selector}/gu, "");
  const narrow = visible.replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
  return narrow.trim().replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}

/** @param {string} text */
export const isWord = (text) => /^[\p{L}\p{M}]+$/u.test(text);
