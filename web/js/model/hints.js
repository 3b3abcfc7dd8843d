/** Actions of a game whose answer is known. The answer itself never comes into the model. */

import { enteredRow } from "../game/colours.js";
import { guessOf } from "../game/game.js";
import { shownDay } from "./calendar.js";
import { patched, preferred, shownGame, viewOf } from "./games.js";
import { same } from "./objects.js";

/** @typedef {import("./types.js").Model} Model */

/**
 * Give the newest rows their true colours, if the player has asked for that and has not coloured any of them.
 * It is no step of its own, so Undo takes a row away whole.
 * @param {Model} model
 * @param {{rows: string[]}} action Every row, as the answer colours it.
 */
export function colourIn(model, { rows }) {
  const game = viewOf(model);
  const isWaiting = preferred(model).autoColour && shownGame(model).unconfirmed.length > 0;
  if (!isWaiting || !same(rows.map(guessOf), game.rows.map(guessOf))) return model;
  const first = game.rows.findIndex((row, number) => row !== rows[number]);
  /**
   * @param {string} row
   * @param {number} number
   */
  const isTheirs = (row, number) =>
    number >= first && row !== enteredRow({ ...game, rows: game.rows.slice(0, number) }, guessOf(row));
  return first >= 0 && game.rows.some(isTheirs) ? model : patched(model, { rows, unconfirmed: [] });
}

/**
 * Which word a clue was asked for. An empty board has another word tomorrow, and a friend's hints bring their own.
 * @param {Model} model
 * @param {number} board
 */
function wordKey(model, board) {
  const { hintsAdded, secret } = shownGame(model);
  return `${shownDay(model)} ${board}${hintsAdded ? ` ${secret}` : ""}`;
}

/**
 * Ask for one more clue to the meaning of a board's word.
 * @param {Model} model
 * @param {{board: number}} action
 */
export const takeMeaning = (model, { board }) =>
  patched(model, { meanings: [...shownGame(model).meanings, wordKey(model, board)] });

/**
 * @param {Model} model
 * @param {number} board
 */
export const meaningsTaken = (model, board) =>
  shownGame(model).meanings.filter((key) => key === wordKey(model, board)).length;
