/** Saved games as data, and the file that they are exported in. Later releases must keep reading version 1. */

import { formatAddress, parseAddress } from "../../game/address.js";
import {
  DEFAULT_GAME,
  fitsShape,
  guessOf,
  isGuess,
  MAX_ROWS,
  normalize,
  patternsOf,
} from "../../game/game.js";
import { SETTINGS } from "../../game/settings.js";
import { BLANK, outcomeOf, rulesOf } from "../../model/games.js";
import { differences } from "../../model/objects.js";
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
 * @property {string} [date] The day of its puzzle, if that is not `day`.
 * @property {string} [rules] Any rule that has no field above, written as in a link.
 */

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

const VERSION = 1;
export const MAX_FILE_BYTES = 5_000_000;
const FORMAT = "tilewise games";

/** @param {string[]} rows */
const shapeOf = ([first]) => ({
  length: [...guessOf(first)].length,
  boards: patternsOf(first).length,
});

/** Check a game from storage or a file, and keep only the fields that we know. @param {any} value @returns {Saved | null} */
export function checked(value) {
  const [day, outcome, rows] = [text(value?.day), text(value?.outcome), texts(value?.rows)];
  if (!isDay(day) || (outcome !== "won" && outcome !== "lost") || !areRows(rows)) return null;
  const [list, answers] = [text(value.list) || "nyt", texts(value.answers)];
  if (!/^[a-z0-9-]{1,40}$/.test(list)) return null;
  const { length, boards } = shapeOf(rows);
  const known = answers.length === boards && answers.every((word) => hasLength(word, length));
  return {
    id: text(value.id).slice(0, 60) || `${day} ${rows}`.slice(0, 60),
    ...{ day, rows, outcome, list, topN: whole(value.topN, 200_000) ?? 0 },
    ...{ hard: flag(value.hard), absurdle: flag(value.absurdle), practice: flag(value.practice) },
    ...{ answers: known ? answers : [], skill: whole(value.skill, 99), luck: whole(value.luck, 99) },
    ...(isDay(text(value.date)) && { date: text(value.date) }),
    ...(otherRules(value.rules) && { rules: value.rules }),
  };
}

/** @param {unknown} address */
function otherRules(address) {
  try {
    return typeof address === "string" ? rulesOf(parseAddress(address)) : null;
  } catch {
    return null;
  }
}

/** The result of a finished game. @param {StoredGame} stored @returns {Saved} */
export function savedForm(stored) {
  const { id, day, rows, kind, answers, skill, luck } = stored;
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
    ...(date && date !== day && { date }),
    ...rules,
  };
}

/** A result as the page stores it. @param {Saved} saved @returns {StoredGame} */
export function storedGame(saved) {
  const { id, day, rows, outcome, practice, answers, skill, luck } = saved;
  const rules = { ...otherRules(saved.rules), ...rulesOf({ ...saved, ...shapeOf(rows) }) };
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
  };
  return outcomeOf(stored) === outcome ? stored : { ...stored, result: outcome };
}

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? normalize(value) : "");
/** @param {unknown} value */
const texts = (value) => (Array.isArray(value) ? value.map(text) : []);
/** @param {unknown} value */
const flag = (value) => value === true || value === 1 || text(value) === "true";
/** @param {string} word @param {number} length */
const hasLength = (word, length) => isGuess(word) && [...word].length === length;

/** @param {unknown} value @param {number} most */
function whole(value, most) {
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

/** The same rows on the same day are one game, however often they are entered. @param {Saved} game */
export const keyOf = ({ day, rows, practice }) => `${day} ${practice} ${rows}`;

/** Add the games that are new, and order all by day. @param {Saved[]} kept @param {Saved[]} incoming */
export function merged(kept, incoming) {
  const seen = new Set(kept.flatMap((game) => [game.id, keyOf(game)]));
  const added = incoming.filter(
    (game) => !seen.has(game.id) && !seen.has(keyOf(game)) && seen.add(game.id).add(keyOf(game)),
  );
  return [...kept, ...added].sort((one, other) => Number(one.day > other.day) - Number(one.day < other.day));
}

/** One game a line, so that the file can be read and compared. @param {Saved[]} games */
export const exported = (games) =>
  `{"format": "${FORMAT}", "version": ${VERSION}, "games": [\n${games.map((game) => JSON.stringify(game)).join(",\n")}\n]}\n`;

/** Read an exported file. `damaged` holds the places, from 1, of games that cannot be used. @param {string} json */
export function imported(json) {
  const file = parsed(json);
  if (text(file?.format) !== FORMAT) throw new Error("That is not a file of games from Tilewise.");
  const version = whole(file.version, Number.MAX_SAFE_INTEGER);
  if (version !== null && version > VERSION)
    throw new Error("That file is from a newer Tilewise. Update this page first.");
  if (version !== VERSION || !Array.isArray(file.games))
    throw new Error("That file has lost its version or its list of games.");
  /** @type {(Saved | null)[]} */
  const games = file.games.map(checked);
  return {
    games: games.filter((game) => game !== null),
    damaged: games.flatMap((game, place) => (game ? [] : [place + 1])),
  };
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("That file is not JSON, or it is cut short. Choose one that Export made.");
  }
}
