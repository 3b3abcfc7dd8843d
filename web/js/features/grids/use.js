/** What pasted grids can do to the game: colour its rows, or narrow its candidates. */

import { reopened } from "../../game/colours.js";
import { isDaily, numberOf } from "../../game/days.js";
import { guessOf, makeRow, patternsOf, range } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { say, sayCount } from "../../messages.js";
import { replaceGame } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";

/** @typedef {import("../../solver/replies.js").Grid} Grid */

/** A text of more characters is a chat, and never one player's grid. */
export const MOST_FOR_GRIDS = 50_000;

/**
 * Throws if the text has no result.
 * @param {string} text
 * @param {AbortSignal} [signal]
 */
export const readGrids = (text, signal) =>
  ask("grids.read", { text, game: gameRequest(getState().game) }, { signal });

/**
 * Say so, if a grid's puzzle is surely not the one on the board.
 * @param {number | null} number
 */
export function anotherPuzzle(number) {
  const own = puzzleNumber();
  if (own === null || number === null || own === number) return null;
  return say("This is puzzle {number}, but the game on your board is puzzle {own}.", { number, own });
}

/** Colour the typed rows, keep the other patterns for rows to come, and say what was done. @param {Grid[]} grids One a board. */
export function colourRows(grids) {
  const { game } = getState();
  const height = Math.max(...grids.map(({ patterns }) => patterns.length));
  const rows = game.rows.map((row, number) => {
    const patterns = patternsOf(row).map(
      (old, board) => grids[board].patterns[number] ?? (number < height ? "" : old),
    );
    return makeRow(guessOf(row), patterns);
  });
  const presets = range(height).map((number) =>
    grids.map(({ patterns }) => patterns[number] ?? "").join("/"),
  );
  const hard = game.boards === 1 && grids[0].hard && { hard: true };
  replaceGame({ rows: reopened(rows), presets, number: grids[0].number, ...hard });
  const untyped = height - rows.length;
  if (untyped <= 0) return say("Rows coloured.");
  return rows.length
    ? sayCount(
        "Colours are in. Type {count} more {term.word}.",
        "Colours are in. Type {count} more {term.words}.",
        untyped,
      )
    : sayCount(
        "Colours are in. Type {count} {term.word}.",
        "Colours are in. Type {count} {term.words}.",
        untyped,
      );
}

/** @param {Grid[]} grids */
export function addFriends(grids) {
  const patterns = grids.flatMap((grid) => grid.patterns);
  replaceGame({ friends: [...new Set([...getState().game.friends, ...patterns])] });
}

/** The number of the puzzle on the board: a pasted grid's, or that of its day in the daily game. */
export function puzzleNumber() {
  const { game, stored } = getState();
  return stored.number ?? (isDaily(game) && game.day ? numberOf(game.day) : null);
}
