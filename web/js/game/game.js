/** The game as the page holds it: everything that travels in the address. */

export const MAX_ROWS = 50;
export const [GREY, YELLOW, GREEN] = ["0", "1", "2"];

/** What a player chooses once and keeps from game to game. */
export const DEFAULT_SETTINGS = {
  list: "nyt",
  strategy: "best",
  hard: false,
  length: 5,
  boards: 1,
  absurdle: false,
  topN: 0,
  limit: 10,
  pool: "all",
  objective: "mean",
  elimWeight: 1,
  frequencyWeight: 0.3,
  hintsOnly: false,
};

/** What belongs to one puzzle. `referee` and `secret` are opaque tokens of the practice and share features. */
export const EMPTY_PUZZLE = {
  rows: /** @type {string[]} */ ([]),
  gray: "",
  green: "",
  yellow: "",
  struck: /** @type {string[]} */ ([]),
  friends: /** @type {string[]} */ ([]),
  referee: "",
  secret: "",
};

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

/** The `game` of a request to Python. @param {Game} game */
export function gameRequest({ list, length, rows, hard, boards, absurdle, topN, struck, friends, ...rest }) {
  const clues = { gray: rest.gray, green: rest.green, yellow: rest.yellow };
  return { list, length, rows, hard, boards, absurdle, top_n: topN, clues, struck, friends };
}

/** The `options` of a request to Python. @param {Game} game */
export function optionsRequest({ strategy, limit, pool, objective, elimWeight, frequencyWeight }) {
  return { strategy, limit, pool, objective, elim_weight: elimWeight, frequency_weight: frequencyWeight };
}
