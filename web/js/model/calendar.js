/** Which puzzle a game is, and what the player's own games add to the past answers. */

import { isDaily, readDay } from "../game/days.js";
import { DEFAULT_GAME, guessOf, solvedAt } from "../game/game.js";
import { isBlank, isCounted, isVisit, shownGame } from "./games.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */

/** The most answers to send. Python needs only those that are newer than its history, which is never this old. */
const MOST_SOLVED = 1000;

/**
 * The day of a game's puzzle: the one chosen from the archive, or else the one on which it began.
 * @param {StoredGame} stored
 */
export const puzzleDay = ({ date, day }) => (date ? readDay(date) : day);

/** @param {Model} model */
export const shownDay = (model) => (isBlank(shownGame(model)) ? model.today : puzzleDay(shownGame(model)));

/**
 * The day of the game on screen, and the answers that the player found before it.
 * @param {Model} model
 */
export function calendarOf(model) {
  const day = shownDay(model);
  // Of two games on one day, the first is the real one.
  const newestFirst = Object.values(model.games).sort((one, other) => other.id.localeCompare(one.id));
  const answers = new Map(newestFirst.filter(answerOf).map((each) => [puzzleDay(each), answerOf(each)]));
  const solved = [...answers].filter(([when]) => when && when < day).map((pair) => pair.join(" "));
  return { day, solved: solved.sort().slice(-MOST_SOLVED) };
}

/**
 * The answer of a finished daily game of the player's own, if it is known.
 * @param {StoredGame} stored
 */
function answerOf(stored) {
  if (!isCounted(stored) || isVisit(stored) || !isDaily({ ...DEFAULT_GAME, ...stored.rules })) return "";
  return knownWord(stored);
}

/**
 * The word of one board: the row that won, or else the one that the player named, or "".
 * @param {StoredGame} stored
 */
export const knownWord = ({ rows, answers }) =>
  guessOf(rows[solvedAt({ rows }, 0)] ?? "") || (answers[0] ?? "");
