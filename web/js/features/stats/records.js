/** A game as an export writes it. Later releases must keep reading these forms. */

import { formatAddress, parseAddress } from "../../game/address.js";
import {
  DEFAULT_GAME,
  fitsShape,
  guessOf,
  isGuess,
  MAX_ROWS,
  normalize,
  patternsOf,
  range,
} from "../../game/game.js";
import { POSITION, SETTINGS } from "../../game/settings.js";
import { BLANK, isUnfinished, outcomeOf, rulesOf } from "../../model/games.js";
import { differences, pick } from "../../model/objects.js";
import { readCosts } from "./habits.js";
import { dayPlayed } from "./puzzles.js";

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} day The player's own date, such as 2025-09-29.
 * @property {string[]} rows
 * @property {"won" | "lost"} outcome
 * @property {string} list
 * @property {number} topN
 * @property {boolean} hard
 * @property {boolean} absurdle
 * @property {boolean} practice
 * @property {string[]} answers One a board, or none if they are not known.
 * @property {number | null} skill Null until the game has been reviewed, as is `luck`.
 * @property {number | null} luck
 * @property {import("./habits.js").Costs} [costs] What its review's lessons cost.
 * @property {string} [date] The day of its puzzle, if that is not `day`.
 * @property {string} [rules] Any rule that has no field above, written as in a link.
 */

/**
 * @typedef {object} Unfinished
 * @property {string} id
 * @property {string} day
 * @property {string[]} rows Apart from `link`, which they could make too long.
 * @property {number[]} unconfirmed
 * @property {string} link Its rules and the rest of its position, as a link writes them.
 */

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

/** @param {string[]} rows */
const shapeOf = ([first]) => ({
  length: [...guessOf(first)].length,
  boards: patternsOf(first).length,
});

/**
 * Check a game from storage or a file, and keep only the fields that we know.
 * @param {any} value
 * @returns {Saved | null}
 */
export function checked(value) {
  const [day, outcome, rows] = [text(value?.day), text(value?.outcome), texts(value?.rows)];
  if (!isDay(day) || (outcome !== "won" && outcome !== "lost") || !areRows(rows)) return null;
  const [list, answers] = [text(value.list) || DEFAULT_GAME.list, texts(value.answers)];
  if (!/^[a-z0-9-]{1,40}$/.test(list)) return null;
  const { length, boards } = shapeOf(rows);
  const costs = readCosts(value.costs);
  const known = answers.length === boards && answers.every((word) => hasLength(word, length));
  return {
    id: text(value.id).slice(0, 60) || `${day} ${rows}`.slice(0, 60),
    ...{ day, rows, outcome, list, topN: whole(value.topN, 200_000) ?? 0 },
    ...{ hard: flag(value.hard), absurdle: flag(value.absurdle), practice: flag(value.practice) },
    ...{ answers: known ? answers : [], skill: whole(value.skill, 99), luck: whole(value.luck, 99) },
    ...(costs && { costs }),
    ...(isDay(text(value.date)) && { date: text(value.date) }),
    ...(gameOf(value.rules) && { rules: value.rules }),
  };
}

/** @param {unknown} address */
function gameOf(address) {
  try {
    return typeof address === "string" ? parseAddress(address) : null;
  } catch {
    return null;
  }
}

/**
 * The result of a finished game.
 * @param {StoredGame} stored
 * @returns {Saved}
 */
export function savedForm(stored) {
  const { id, day, rows, kind, answers, skill, luck, costs } = stored;
  const game = { ...DEFAULT_GAME, ...stored.rules };
  const { list, topN, hard, absurdle, length, boards } = game;
  const others = differences(rulesOf(game), { ...DEFAULT_GAME, list, topN, hard, absurdle, length, boards });
  const date = dayPlayed(stored);
  const outcome = outcomeOf(stored) === "won" ? "won" : "lost";
  const rules = Object.keys(others).length > 0 && { rules: formatAddress({ ...DEFAULT_GAME, ...others }) };
  return {
    id,
    day,
    rows,
    outcome,
    list,
    topN,
    hard,
    absurdle,
    practice: kind === "practice",
    answers,
    skill,
    luck,
    ...(costs && { costs }),
    ...(date && date !== day && { date }),
    ...rules,
  };
}

/**
 * A result as the page stores it.
 * @param {Saved} saved
 * @returns {StoredGame}
 */
export function storedGame(saved) {
  const { id, day, rows, outcome, practice, answers, skill, luck, costs = null } = saved;
  const rules = { ...rulesOf(gameOf(saved.rules) ?? {}), ...rulesOf({ ...saved, ...shapeOf(rows) }) };
  /** @type {StoredGame} */
  const stored = {
    ...BLANK,
    id,
    day,
    rows,
    date: saved.date ?? "",
    kind: practice ? "practice" : "own",
    played: true,
    rules,
    answers,
    skill,
    luck,
    costs,
  };
  return outcomeOf(stored) === outcome ? stored : { ...stored, result: outcome };
}

/**
 * @param {StoredGame} stored
 * @returns {Unfinished}
 */
export function unfinishedForm(stored) {
  const { id, day, rows, unconfirmed, rules, hidden } = stored;
  const link = formatAddress({ ...rules, ...pick(stored, POSITION), rows: [], hintsOnly: Boolean(hidden) });
  return { id, day, rows, unconfirmed, link };
}

/**
 * Read an unfinished game from a file, or give null if it is damaged.
 * @param {any} value
 * @returns {StoredGame | null}
 */
export function unfinishedGame(value) {
  const [id, day, rows, game] = [
    text(value?.id).slice(0, 60),
    text(value?.day),
    texts(value?.rows),
    gameOf(value?.link),
  ];
  if (
    !id ||
    !game ||
    (day && !isDay(day)) ||
    (rows.length && !areRows(rows)) ||
    !fitsShape({ ...game, rows })
  )
    return null;
  const waiting = Array.isArray(value.unconfirmed) ? value.unconfirmed : [];
  /** @type {StoredGame} */
  const stored = {
    ...BLANK,
    ...pick(game, POSITION),
    ...{ id, day, rows, played: true, rules: rulesOf(game), hidden: game.hintsOnly || null },
    kind: game.referee ? "practice" : "own",
    unconfirmed: range(game.boards).filter((board) => waiting.includes(board)),
  };
  return isUnfinished(stored) ? stored : null;
}

/** @param {unknown} value */
export const text = (value) => (typeof value === "string" ? normalize(value) : "");
/** @param {unknown} value */
const texts = (value) => (Array.isArray(value) ? value.map(text) : []);
/** @param {unknown} value */
const flag = (value) => value === true || value === 1 || text(value) === "true";
/**
 * @param {string} word
 * @param {number} length
 */
const hasLength = (word, length) => isGuess(word) && [...word].length === length;

/**
 * @param {unknown} value
 * @param {number} most
 */
export function whole(value, most) {
  const number = /^\d+$/.test(text(value)) ? Number(value) : value;
  return typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= most
    ? number
    : null;
}

/** @param {string} day */
const isDay = (day) => /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);

/** @param {string[]} rows */
function areRows(rows) {
  if (!rows.length || rows.length > MAX_ROWS || !rows.every((row) => /^[^:]+:[012/]+$/.test(row)))
    return false;
  const { length, boards } = shapeOf(rows);
  const inRange = length >= 3 && length <= 10 && boards <= Number(SETTINGS.boards.max);
  return inRange && fitsShape({ ...DEFAULT_GAME, rows, length, boards }) && rows.map(guessOf).every(isGuess);
}
