/** Whether the player has finished a puzzle, which is when friends' rows may be put into words. */

import { numberOf } from "../../game/days.js";
import { DEFAULT_GAME } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { knownWord } from "../../model/calendar.js";
import { isCounted, shownGame } from "../../model/games.js";
import { dayPlayed } from "../stats/puzzles.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

/**
 * The player's finished game of a puzzle, with its answer if they know it. A grid with no number is taken to be of the
 * game on screen.
 * @param {import("../../model/types.js").Model} model @param {number | null} puzzle
 */
export function finishedGame(model, puzzle) {
  const shown = shownGame(model);
  /** @param {StoredGame} stored */
  const isOfPuzzle = (stored) =>
    puzzle === null ? stored === shown : (stored.number ?? numberOf(dayPlayed(stored))) === puzzle;
  const tries = [shown, ...Object.values(model.games)].filter((each) => isWordle(each) && isOfPuzzle(each));
  // While the puzzle is open on screen, no other game of that day stands in for it.
  const stored = tries[0] === shown && shown.rows.length ? shown : tries.find(isCounted);
  if (!stored || !isCounted(stored)) return null;
  return { stored, answer: knownWord(stored) };
}

/** @param {StoredGame} stored */
function isWordle({ kind, rules }) {
  const game = { ...DEFAULT_GAME, ...rules };
  return kind === "own" && game.boards === 1 && !game.absurdle && supports(game, "history");
}
