/** What pasted grids can do to the game: colour its rows, or narrow its candidates. */

import { reopened } from "../../game/colours.js";
import { isDaily, numberOf } from "../../game/days.js";
import { guessOf, makeRow, patternsOf, range } from "../../game/game.js";
import { replaceGame } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { plural } from "../../ui/format.js";

/** @typedef {import("../../solver/replies.js").Grid} Grid */

const MAX_PASTE = 1_000_000;

/** Throws if the text has no grid for this game. @param {string} text @param {AbortSignal} [signal] @returns {Promise<{grids: Grid[], notes: string[]}>} */
export async function readGrids(text, signal) {
  // Python refuses anything past the limit, and need not be sent more than shows it.
  /** @type {{grids: Grid[], notes: string[]}} */
  const { grids, notes } = await ask("grids.read", { text: text.slice(0, MAX_PASTE + 1) }, { signal });
  const { length } = getState().game;
  const fitting = grids.filter(({ patterns }) => patterns[0].length === length);
  if (fitting.length) return { grids: fitting, notes };
  throw new Error(
    `That grid has ${grids[0].patterns[0].length} tiles a row, but this game has ${length} letters.`,
  );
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
  return untyped > 0
    ? `Colours are in. Type ${plural(untyped, rows.length ? "more word" : "word")}.`
    : "Rows coloured.";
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
