/** Putting a picture's boards in their places, when a game has more of them than one screenshot shows. */

import { enteredRow } from "../../game/colours.js";
import {
  DEFAULT_GAME,
  GREY,
  guessOf,
  makeRow,
  patternsOf,
  range,
  solvedAt,
  YELLOW,
} from "../../game/game.js";
import { SETTINGS } from "../../game/settings.js";

/**
 * @typedef {{rows: string[], boards: number, unconfirmed: number[]}} Known
 * @typedef {Known & {first: number, carriesOn: boolean}} Merged `first` is the place of the picture's first board.
 */

/**
 * @param {Known} game The game on screen.
 * @param {string[]} pictured The picture's rows.
 * @param {boolean} mayGrow The player has not chosen a number of boards, so more of the same game add to it.
 * @returns {Merged}
 */
export function merge(game, pictured, mayGrow) {
  const shown = patternsOf(pictured[0]).length;
  const first = sameGuesses(game.rows, pictured) ? placeFor(game, pictured, mayGrow) : undefined;
  if (first !== undefined) return { ...placed(game, pictured, first), carriesOn: true };
  const boards = shown > 1 ? game.boards : 1;
  return { ...placed({ rows: [], boards, unconfirmed: [] }, pictured, 0), carriesOn: false };
}

/** @param {string[]} rows @param {string[]} others */
const sameGuesses = (rows, others) =>
  rows.length > 0 && rows.every((row, number) => guessOf(row) === guessOf(others[number] ?? row));

/** One board's patterns, up to the one that solved it. @param {string[]} rows @param {number} board */
const column = (rows, board) => rows.flatMap((row) => patternsOf(row)[board] || []);

/** The place at which the picture agrees best with the boards that are coloured. @param {Known} game @param {string[]} pictured @param {boolean} mayGrow */
function placeFor(game, pictured, mayGrow) {
  const shown = patternsOf(pictured[0]).length;
  if (game.boards === 1 || shown > game.boards) return undefined;
  const most = mayGrow && shown > 1 ? Number(SETTINGS.boards.max) : game.boards;
  // Boards stand in pairs, so an odd place would fit only by chance.
  const places = range(Math.min(game.boards, most - shown) + 1).filter((place) => shown % 2 || !(place % 2));
  const scores = places.map((place) =>
    range(shown).reduce((sum, board) => sum + agreement(game, place + board, column(pictured, board)), 0),
  );
  return Math.max(...scores) >= 0 ? places[scores.indexOf(Math.max(...scores))] : undefined;
}

/** 1 if a board has these patterns as far as it is coloured, -1 if not, and 0 if it is blank. @param {Known} game @param {number} board @param {string[]} patterns */
function agreement({ rows, unconfirmed }, board, patterns) {
  const known = column(rows, board);
  if (unconfirmed.includes(board)) while (known.length && isUntouched(known)) known.pop();
  if (!known.length) return 0;
  return known.every((pattern, row) => pattern === (patterns[row] ?? pattern)) ? 1 : -1;
}

/** Whether the last pattern may be as it was entered: grey, but for greens that earlier rows have. @param {string[]} patterns */
const isUntouched = (patterns) =>
  [...patterns[patterns.length - 1]].every(
    (colour, col) =>
      colour === GREY ||
      (colour !== YELLOW && patterns.slice(0, -1).some((earlier) => earlier[col] === colour)),
  );

/** The game with the picture's boards from `first` on. The others wait for the rows that they lack. @param {Known} game @param {string[]} pictured @param {number} first */
function placed(game, pictured, first) {
  const end = first + patternsOf(pictured[0]).length;
  const boards = end > game.boards ? usualSize(end) : game.boards;
  const isPictured = (/** @type {number} */ board) => board >= first && board < end;
  const columns = range(boards).map((board) =>
    isPictured(board)
      ? overlaid(column(game.rows, board), column(pictured, board - first))
      : column(game.rows, board),
  );
  const guesses = (pictured.length > game.rows.length ? pictured : game.rows).map(guessOf);
  const rows = filledOut(guesses, columns);
  const waits = (/** @type {number} */ board) =>
    isPictured(board)
      ? pictured.length < rows.length
      : columns[board].length < rows.length || game.unconfirmed.includes(board);
  const unconfirmed = range(boards).filter((board) => solvedAt({ rows }, board) < 0 && waits(board));
  return { rows, boards, unconfirmed, first };
}

/** @param {string[]} old @param {string[]} fresh */
const overlaid = (old, fresh) => [...fresh, ...old.slice(fresh.length)];

/** Games have 2, 4, 8, 16 or 32 boards, so six in a picture are most of eight. @param {number} count */
const usualSize = (count) => 2 ** Math.ceil(Math.log2(count));

/** Rows in which each board has its patterns, and after those what a typed row would have. @param {string[]} guesses @param {string[][]} columns */
function filledOut(guesses, columns) {
  /** @type {string[]} */
  const rows = [];
  for (const [number, guess] of guesses.entries()) {
    const typed = patternsOf(enteredRow({ ...DEFAULT_GAME, rows, boards: columns.length }, guess));
    rows.push(
      makeRow(
        guess,
        typed.map((pattern, board) => pattern && (columns[board][number] ?? pattern)),
      ),
    );
  }
  return rows;
}
