/** Reads the record that `tilewise daily --record` writes. */

import { say } from "../../messages.js";

/** @typedef {{date: string, number: number, patterns: string[], words: string[]}} BotDay */

const VERSION = 1;
const RECORD = new URL("../../../bot/record.json", import.meta.url);

/** @param {AbortSignal} signal */
export async function fetchDays(signal) {
  const response = await fetch(RECORD, { signal, cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Error(say("The bot’s record could not be fetched. Check the connection."));
  return daysOf(await response.json().catch(() => null));
}

/**
 * The bot's games, newest first. A day that cannot be read is left out.
 * @param {any} record
 * @returns {BotDay[]}
 */
function daysOf(record) {
  if (record?.version > VERSION)
    throw new Error(say("The bot’s record needs a newer Tilewise. Reload the page."));
  if (!Array.isArray(record?.days)) throw new Error(say("The bot’s record is damaged."));
  return record.days.flatMap(readDay).reverse();
}

/**
 * @param {any} day
 * @returns {BotDay[]}
 */
function readDay(day) {
  try {
    const words = atob(day.words).split(" ");
    const fits = words.length === day.patterns.length && /^([012]{5},)+$/.test(`${day.patterns},`);
    const isDated = Number.isInteger(day.number) && !Number.isNaN(Date.parse(day.date));
    return fits && isDated
      ? [{ date: day.date, number: day.number, patterns: [...day.patterns], words }]
      : [];
  } catch {
    return [];
  }
}

/** @param {BotDay} day */
export const isWon = (day) => day.patterns.at(-1) === "22222";

/** @param {BotDay[]} days */
export function totals(days) {
  const won = days.filter(isWon);
  const guesses = won.reduce((sum, day) => sum + day.patterns.length, 0);
  return { played: days.length, won: won.length, mean: won.length ? guesses / won.length : null };
}
