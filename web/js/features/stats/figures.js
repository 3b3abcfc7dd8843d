/** Sums over saved games. */

import { DEFAULT_GAME, guessLimit, guessOf, range } from "../../game/game.js";
import { say } from "../../messages.js";
import { storedGame } from "./records.js";

/** @typedef {import("./records.js").Saved} Saved */

export const [TREND_WINDOW, TREND_GAMES] = [10, 60];

/** @param {number[]} values */
export const mean = (values) =>
  values.length ? values.reduce((sum, value) => sum + value) / values.length : null;

/** @param {Saved[]} games */
const winningCounts = (games) =>
  games.filter(({ outcome }) => outcome === "won").map(({ rows }) => rows.length);

/** @param {Saved[]} games Oldest first. */
export function totals(games) {
  const wins = winningCounts(games);
  const sinceLoss = [...games].reverse().findIndex(({ outcome }) => outcome === "lost");
  return { won: wins.length, guesses: mean(wins), streak: sinceLoss < 0 ? games.length : sinceLoss };
}

/**
 * The totals of each first guess, the most played first.
 * @param {Saved[]} games
 */
export function byOpener(games) {
  /** @type {Map<string, Saved[]>} */
  const groups = new Map(games.map(({ rows }) => [guessOf(rows[0]), []]));
  for (const game of games) groups.get(guessOf(game.rows[0]))?.push(game);
  const openers = [...groups].map(([word, own]) => ({ word, played: own.length, ...totals(own) }));
  return openers.sort((one, other) => other.played - one.played);
}

/**
 * Wins by their number of guesses, then the losses.
 * @param {Saved[]} games
 * @returns {[string, number][]}
 */
export function histogram(games) {
  const wins = winningCounts(games);
  const usual = { ...DEFAULT_GAME, ...storedGame(games[0]).rules, guesses: null, absurdle: false };
  const fewest = Math.min(usual.boards, ...new Set(wins));
  const most = Math.max(guessLimit(usual), ...new Set(wins));
  const counts = range(most + 1)
    .slice(fewest)
    .map((guesses) => [String(guesses), wins.filter((each) => each === guesses).length]);
  return /** @type {[string, number][]} */ ([...counts, [say("Lost"), games.length - wins.length]]);
}

/**
 * Each game's guesses, with one more for a loss that never found the word, and their running mean.
 * @param {Saved[]} games
 */
export function trend(games) {
  const guesses = games.map(
    ({ rows, outcome }) => rows.length + Number(outcome === "lost" && !/:[2/]+$/.test(String(rows.at(-1)))),
  );
  return guesses.map((value, place) => ({
    value,
    mean: mean(guesses.slice(Math.max(place + 1 - TREND_WINDOW, 0), place + 1)) ?? value,
  }));
}
