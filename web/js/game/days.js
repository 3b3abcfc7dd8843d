/** A puzzle's day and its number. A day is text such as 2026-12-25. */

import { usesHistory } from "./lists.js";

export const FIRST_DAY = "2021-06-19";
const DAY_MS = 86_400_000;

/** @param {string} day */
export const numberOf = (day) => (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;

/** @param {number} number */
export const dayOf = (number) => new Date(Date.parse(FIRST_DAY) + number * DAY_MS).toISOString().slice(0, 10);

/**
 * The day that a link's date or number names, or "" for any other form, which only Python reads.
 * @param {string} text
 */
export function readDay(text) {
  if (/^\d{1,5}$/.test(text)) return dayOf(Number(text));
  return /^\d{4}-\d\d-\d\d$/.test(text) && numberOf(text) >= 0 ? dayOf(numberOf(text)) : "";
}

/**
 * Whether a game is the newspaper's, which has a puzzle a day.
 * @param {import("./settings.js").Settings} game
 */
export const isDaily = ({ game, list, length, boards, absurdle, referee }) =>
  game === "wordle" && usesHistory({ list, length }) && boards === 1 && !absurdle && !referee;
