/** The hints that were taken, and colours from a known answer. The answer itself never comes into the model. */

import { enteredRow } from "../game/colours.js";
import { guessOf } from "../game/game.js";
import { patched, preferred, shownGame, viewOf } from "./games.js";
import { same } from "./objects.js";

/** @typedef {import("./types.js").Model} Model */

/**
 * Whether a known answer colours the rows. Under a friend's hints it always does.
 * @param {Model} model
 */
export const wantsColours = (model) => Boolean(shownGame(model).secret) || preferred(model).autoColour;

/**
 * Give the newest rows their true colours, if that is wanted and the player has not coloured any of them.
 * It is no step of its own, so Undo takes a row away whole.
 * @param {Model} model
 * @param {{rows: string[]}} action Every row, as the answer colours it.
 */
export function colourIn(model, { rows }) {
  const game = viewOf(model);
  const isWaiting = wantsColours(model) && shownGame(model).unconfirmed.length > 0;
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
 * Keep the hints that were asked for, as `features/hints/taken.js` lists them. It is no step, so Undo leaves them.
 * @param {Model} model
 * @param {{hintsTaken: import("./types.js").TakenHint[]}} action
 */
export const keepHints = (model, { hintsTaken }) => patched(model, { hintsTaken, meanings: [] });
