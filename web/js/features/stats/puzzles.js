/** Which day's puzzle a game was, and streaks of puzzles. */

import { dayOf, isDaily, numberOf } from "../../game/days.js";
import { DEFAULT_GAME } from "../../game/game.js";
import { puzzleDay } from "../../model/calendar.js";

/** A pasted grid's number tells the puzzle better than the day on which it was typed in. @param {import("../../model/types.js").StoredGame} stored */
export function dayPlayed(stored) {
  const { number, day, date, rules } = stored;
  const isNamed =
    number !== null && !date && number <= numberOf(day) && isDaily({ ...DEFAULT_GAME, ...rules });
  return isNamed ? dayOf(number) : puzzleDay(stored);
}

/**
 * Runs of puzzles that were won, one number after another. Only the first try at a puzzle counts, and today's may
 * still be played.
 * @param {import("./records.js").Saved[]} games Oldest first. @param {string} today
 */
export function streaks(games, today) {
  const firstTries = new Map(
    [...games].reverse().map((game) => [numberOf(game.date ?? game.day), game.outcome]),
  );
  /** The run that ends at each puzzle. @type {Map<number, number>} */
  const runs = new Map();
  for (const [number, outcome] of [...firstTries].sort(([one], [other]) => one - other))
    runs.set(number, outcome === "won" ? (runs.get(number - 1) ?? 0) + 1 : 0);
  const now = numberOf(today);
  return { current: runs.get(now) ?? runs.get(now - 1) ?? 0, longest: Math.max(0, ...runs.values()) };
}
