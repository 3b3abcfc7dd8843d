/** Actions on the game on screen: typing, colouring and editing. */

import { colouredBy, enteredRow, turned, withPattern } from "../game/colours.js";
import {
  GREEN,
  GREY,
  guessOf,
  isSolved,
  MAX_ROWS,
  makeRow,
  openBoards,
  patternsOf,
  range,
} from "../game/game.js";
import { supports } from "../game/presets.js";
import { RULES } from "../game/settings.js";
import { BLANK, patched, rulesOf, shownGame, viewOf } from "./games.js";
import { pick } from "./objects.js";
import { begun, change } from "./steps.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */
/** @typedef {import("../game/game.js").Game} Game */

/**
 * Set the letters of the next row.
 * @param {Model} model
 * @param {{draft: string}} action
 */
export function type(model, { draft }) {
  const game = viewOf(model);
  return isSolved(game) || [...draft].length > game.length ? model : { ...model, draft };
}

/**
 * Add a row. Unless its `pattern` is known, it is unconfirmed.
 * @param {Model} model
 * @param {{guess: string, pattern?: string, stillPlaying?: boolean}} action
 */
export function enter(model, { guess, pattern, stillPlaying = false }) {
  const game = viewOf(model);
  if (isSolved(game) || [...guess].length !== game.length || game.rows.length >= MAX_ROWS) return model;
  if (game.referee) return pattern ? refereed(model, `${guess}:${pattern}`, stillPlaying) : model;
  const known = pattern ?? shownGame(model).presets[game.rows.length];
  const rows = [...game.rows, known ? `${guess}:${known}` : enteredRow(game, guess)];
  return change(model, {
    rows,
    unconfirmed: known ? [] : openBoards({ ...game, rows, stillPlaying: false }),
  });
}

/**
 * Add a row that a referee has coloured. Undo cannot take it back, as in the real game.
 * @param {Model} model
 * @param {string} row
 * @param {boolean} stillPlaying
 */
const refereed = (model, row, stillPlaying) => ({
  ...patched(model, {
    rows: [...shownGame(model).rows, row],
    stillPlaying,
    played: true,
    undo: [],
    redo: [],
  }),
  draft: "",
});

/**
 * @param {Model} model
 * @param {number} row
 * @param {number} board
 * @param {(pattern: string) => string} recolour
 */
function colour(model, row, board, recolour) {
  const { rows, unconfirmed, referee } = shownGame(model);
  const pattern = rows[row] && patternsOf(rows[row])[board];
  if (!pattern || referee) return model;
  const next = change(model, {
    rows: withPattern(rows, row, board, recolour(pattern)),
    unconfirmed: unconfirmed.filter((other) => other !== board || row < rows.length - 1),
  });
  return { ...next, draft: model.draft };
}

/**
 * Turn a tile to its next colour.
 * @param {Model} model
 * @param {{row: number, col: number, board: number}} action
 */
export const turn = (model, { row, col, board }) =>
  colour(model, row, board, (pattern) => (col < pattern.length ? turned(pattern, col) : pattern));

/**
 * Give the last row of a board its colours.
 * @param {Model} model
 * @param {{board: number, pattern: string}} action
 */
export const paint = (model, { board, pattern }) =>
  colour(model, shownGame(model).rows.length - 1, board, (old) =>
    old.length === pattern.length ? pattern : old,
  );

/**
 * @param {Model} model
 * @param {Record<number, string>} patterns By board.
 */
function withLastPatterns(model, patterns) {
  const { rows, unconfirmed } = shownGame(model);
  return unconfirmed
    .filter((board) => patterns[board]?.length === viewOf(model).length)
    .reduce((changed, board) => withPattern(changed, rows.length - 1, board, patterns[board]), rows);
}

/**
 * Give several boards that wait their colours, in one step.
 * @param {Model} model
 * @param {{patterns: Record<number, string>}} action
 */
export const paintBoards = (model, { patterns }) =>
  change(model, {
    rows: withLastPatterns(model, patterns),
    unconfirmed: shownGame(model).unconfirmed.filter((board) => !(board in patterns)),
  });

/**
 * Fill in the colours that are forced on boards that wait. They go on waiting, and Undo has no step for it.
 * @param {Model} model
 * @param {{patterns: Record<number, string>}} action
 */
export const prefill = (model, { patterns }) => patched(model, { rows: withLastPatterns(model, patterns) });

/**
 * Say that the last guess was a board's word. Its other rows take their colours from that, unless the player has
 * coloured one of them otherwise: then a word or a tile is wrong, and only they know which.
 * @param {Model} model
 * @param {{board: number}} action
 */
export function solve(model, { board }) {
  const game = viewOf(model);
  const last = game.rows.length - 1;
  const green = { ...colour(model, last, board, (pattern) => GREEN.repeat(pattern.length)), draft: "" };
  // The page can work out only Wordle's colours.
  if (shownGame(green) === shownGame(model) || !supports(game, "clues")) return green;
  const rows = colouredBy(viewOf(green), board, guessOf(game.rows[last]));
  const isSafe =
    rows.length > last &&
    range(last).every((number) => rows[number] === game.rows[number] || isUncoloured(game, number, board));
  return isSafe ? change(model, { rows, unconfirmed: shownGame(green).unconfirmed }) : green;
}

/**
 * @param {Game} game
 * @param {number} number
 * @param {number} board
 */
function isUncoloured(game, number, board) {
  const row = game.rows[number];
  const entered = enteredRow({ ...game, rows: game.rows.slice(0, number) }, guessOf(row));
  return [GREY.repeat(game.length), patternsOf(entered)[board]].includes(patternsOf(row)[board]);
}

/**
 * Colour every row by its board's answer, whatever colours it had.
 * @param {Model} model
 * @param {{answers: string[]}} action
 */
export function fillColours(model, { answers }) {
  const game = viewOf(model);
  if (game.referee || answers.length !== game.boards) return model;
  const rows = answers.reduce(
    (rows, answer, board) => colouredBy({ ...game, rows }, board, answer),
    game.rows,
  );
  return change(model, { rows, unconfirmed: [] });
}

/**
 * Give a row of one board its colours.
 * @param {Model} model
 * @param {{row: number, pattern: string}} action
 */
export const recolour = (model, { row, pattern }) => colour(model, row, 0, () => pattern);

/**
 * Say that the last row is right as shown.
 * @param {Model} model
 */
export const confirm = (model) => change(model, { unconfirmed: [] });

/**
 * Change the position, or a rule of this game alone.
 * @param {Model} model
 * @param {{changes: Partial<Game & StoredGame>}} action
 */
export function edit(model, { changes }) {
  const position = pick(changes, BLANK);
  const newRules = Object.keys(changes).some((key) => key in RULES);
  const rules = newRules && { rules: rulesOf({ ...viewOf(model), ...changes }) };
  // Rows that are given whole are confirmed, even if they are the ones on the board.
  const confirmed = changes.rows && { unconfirmed: [] };
  return change(model, { ...confirmed, ...position, ...rules });
}

/**
 * Keep clues that are being typed.
 * @param {Model} model
 * @param {{clues: StoredGame["typedClues"]}} action
 */
export const typeClues = (model, { clues }) =>
  patched(begun(model), { typedClues: clues, ...(!shownGame(model).rows.length && { played: true }) });

/**
 * Put the words of the rows into the list's spelling, once that is known.
 * @param {Model} model
 * @param {{guesses: string[]}} action
 */
export const respell = (model, { guesses }) =>
  patched(model, {
    rows: shownGame(model).rows.map((row, number) => makeRow(guesses[number], patternsOf(row))),
  });
