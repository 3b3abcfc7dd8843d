/** The game as the page holds it: everything that travels in the address. */

import { GAMES, SETTINGS } from "./settings.js";

export { MAX_ROWS } from "./settings.js";

/**
 * @typedef {object} Calendar What the game on screen knows besides. It never travels.
 * @property {string} [day] The day of its puzzle, whether or not `date` names it.
 * @property {string[]} [solved] The player's own earlier daily games, each as `2026-12-25 crane`.
 *
 * @typedef {import("./settings.js").Settings & Calendar & {refused?: string[]}} Game
 */

export const [GREY, YELLOW, GREEN] = ["0", "1", "2"];
const SPARE_GUESSES = 5;

/** What a link means by leaving every field out. The page's own defaults may differ. */
export const DEFAULT_GAME = /** @type {Game} */ (
  Object.fromEntries(Object.entries(SETTINGS).map(([key, row]) => [key, row.default]))
);

/** @param {string} row */
export const guessOf = (row) => row.split(":")[0];

/**
 * One pattern a board, empty for a board that was solved earlier.
 * @param {string} row
 */
export const patternsOf = (row) => row.split(":")[1].split("/");

/**
 * @param {string} guess
 * @param {string[]} patterns
 */
export const makeRow = (guess, patterns) => `${guess}:${patterns.join("/")}`;

/** @param {string} pattern */
export const isAllGreen = (pattern) => /^2+$/.test(pattern);

/**
 * Whether a game's colours can be false, as Fibble's are.
 * @param {{game?: string}} game
 */
export const tellsLies = ({ game = "wordle" }) => Boolean(GAMES[game].lacks?.includes("truth"));

/**
 * The number of the row that solved a board, or -1. Where all green can be a lie, only the last row can be the win.
 * @param {Pick<Game, "rows"> & Partial<Game>} game
 * @param {number} board
 */
export function solvedAt(game, board) {
  const greens = game.rows.map((row) => isAllGreen(patternsOf(row)[board]));
  if (!tellsLies(game)) return greens.indexOf(true);
  return greens.at(-1) && !game.stillPlaying ? greens.length - 1 : -1;
}

/** @param {Game} game */
export const isSolved = (game) => range(game.boards).every((board) => solvedAt(game, board) >= 0);

/** @param {Game} game */
export const openBoards = (game) => range(game.boards).filter((board) => solvedAt(game, board) < 0);

/**
 * How many guesses a solved game took.
 * @param {Game} game
 */
export const guessesTaken = (game) =>
  1 + Math.max(...range(game.boards).map((board) => solvedAt(game, board)));

/** @param {Game} game */
export const hasClues = (game) => Boolean(game.gray || game.green || game.yellow);

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * Give text the form that Python keeps words in.
 * @param {string} text
 */
export function normalize(text) {
  const visible = text.normalize("NFC").replace(/\p{Cf}|\p{Variation_Selector}/gu, "");
  const narrow = visible.replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
  return narrow.trim().replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}

/** @param {string} text */
export const isWord = (text) => /^[\p{L}\p{M}]+$/u.test(text);

/** The form of a guess in Nerdle, true or not. */
export const EQUATION = "[0-9+*/-]{1,9}=[0-9+*/-]{1,9}";

/**
 * Whether text is a word or an equation.
 * @param {string} text
 */
export const isGuess = (text) => isWord(text) || new RegExp(`^${EQUATION}$`).test(text);

/**
 * The guesses that the game allows. A result must be known before Python has started.
 * @param {Game} game
 */
export const guessLimit = ({ game, guesses, boards, absurdle }) =>
  absurdle ? Infinity : (guesses ?? GAMES[game].guesses ?? boards + SPARE_GUESSES);

/**
 * Whether each row has the game's letters, and a pattern for each of its boards.
 * @param {Game} game
 */
export const fitsShape = ({ rows, length, boards }) =>
  rows.every(
    (row) =>
      [...guessOf(row)].length === length &&
      patternsOf(row).length === boards &&
      patternsOf(row).every((pattern) => /^[012]*$/.test(pattern) && [0, length].includes(pattern.length)),
  );
