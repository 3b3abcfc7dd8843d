/** Which puzzle a game was, its name, and streaks of puzzles. */

import { dayOf, isDaily, numberOf } from "../../game/days.js";
import { DEFAULT_GAME } from "../../game/game.js";
import { isOwnList } from "../../game/language.js";
import { usesHistory } from "../../game/lists.js";
import { nameOf } from "../../game/presets.js";
import { GAMES, LANGUAGES } from "../../game/settings.js";
import { listOf, say, sayCount } from "../../messages.js";
import { puzzleDay } from "../../model/calendar.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

/**
 * A pasted grid's number tells the puzzle better than the day on which it was typed in.
 * @param {StoredGame} stored
 */
export function dayPlayed(stored) {
  const { number, day, date, rules } = stored;
  const isNamed =
    number !== null && !date && number <= numberOf(day) && isDaily({ ...DEFAULT_GAME, ...rules });
  return isNamed ? dayOf(number) : puzzleDay(stored);
}

/**
 * Name a kind of game, such as "Dordle, practice". Only games of one kind are compared.
 * @param {Pick<StoredGame, "rules" | "kind">} stored
 */
export function kindOf({ rules, kind }) {
  const game = { ...DEFAULT_GAME, ...rules };
  const named = GAMES[nameOf(game)];
  const isUsualLength = game.length === (named?.fixed.length ?? DEFAULT_GAME.length);
  const title = named?.title ?? sayCount("{count} board", "{count} boards", game.boards);
  const details = [
    isOwnList(game.list) ? say("your own words") : LANGUAGES[game.list]?.title,
    !isUsualLength && sayCount("{count} letter", "{count} letters", game.length),
    kind === "practice" && say("practice"),
  ].filter((label) => typeof label === "string");
  return details.length ? listOf([title, ...details], "commas") : title;
}

/**
 * Whether a game counts for the streak, on whichever English list it was played.
 * @param {StoredGame} stored
 */
export const isWordle = (stored) => kindOf(stored) === kindOf({ rules: null, kind: "own" });

/**
 * Whether a game is the newspaper's puzzle of some day.
 * @param {StoredGame} stored
 */
export const isNumbered = ({ rules, kind, day }) =>
  kind !== "practice" && day !== "" && isDaily({ ...DEFAULT_GAME, ...rules });

/**
 * Name a game by its puzzle, such as "Wordle 1,109", or else by its kind.
 * @param {StoredGame} stored
 */
export function puzzleName(stored) {
  const day = dayPlayed(stored);
  if (!isNumbered(stored) || !day) return kindOf(stored);
  const number = numberOf(day);
  return day < stored.day ? say("Wordle {number}, archive", { number }) : say("Wordle {number}", { number });
}

/**
 * Runs of puzzles that were won, one number after another. Today's may still be played, so its absence ends no run.
 * @param {import("./records.js").Saved[]} games Oldest first.
 * @param {string} today
 */
export function streaks(games, today) {
  // A day's first game counts, and one on the newspaper's own list comes before one that may have been a clone.
  const [onDaily, onOthers] = [true, false].map((wanted) =>
    games.filter(({ list }) => usesHistory({ ...DEFAULT_GAME, list }) === wanted),
  );
  const firstTries = new Map(
    [...onDaily, ...onOthers].reverse().map((game) => [numberOf(game.date ?? game.day), game.outcome]),
  );
  /**
   * The run that ends at each puzzle.
   * @type {Map<number, number>}
   */
  const runs = new Map();
  for (const [number, outcome] of [...firstTries].sort(([one], [other]) => one - other))
    runs.set(number, outcome === "won" ? (runs.get(number - 1) ?? 0) + 1 : 0);
  const now = numberOf(today);
  return { current: runs.get(now) ?? runs.get(now - 1) ?? 0, longest: Math.max(0, ...runs.values()) };
}
