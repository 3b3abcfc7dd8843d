/** Merging another browser's games and preferences into this one's. No game is lost or doubled, in either direction. */

import { guessOf } from "../../game/game.js";
import { isBlank, isFinished } from "../../model/games.js";
import { same, startsWith } from "../../model/objects.js";
import { isSameVariant } from "../../model/variants.js";
import { dayPlayed } from "./puzzles.js";
import { storedGame } from "./records.js";

/** @typedef {import("../../model/types.js").Model} Model */
/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

/**
 * @param {Pick<Model, "games" | "preferences">} model
 * @param {import("./backup.js").Backup} backup
 * @returns {{preferences: Model["preferences"], games: Model["games"], added: number, updated: number, known: number}}
 *   `games` holds only those to store. `updated` counts the games that had gone further in the other browser.
 */
export function merged(model, backup) {
  /** @type {Model["games"]} */
  const games = {};
  const counts = { added: 0, updated: 0, known: 0 };
  /** @type {Map<string, StoredGame[]>} */
  const byDay = new Map();
  /** @param {StoredGame} game */
  const note = (game) =>
    byDay.set(game.day, [game, ...(byDay.get(game.day) ?? []).filter(({ id }) => id !== game.id)]);
  for (const game of Object.values(model.games))
    if (game.played && game.kind !== "friend" && !isBlank(game)) note(game);
  for (const incoming of [...backup.games.map(storedGame), ...backup.unfinished]) {
    const thatDay = byDay.get(incoming.day) ?? [];
    const here =
      thatDay.find((each) => isCopy(each, incoming)) ??
      // What the file itself holds as two games stays two.
      thatDay.find((each) => !games[each.id] && isStageOf(each, incoming));
    const game = here
      ? isFurther(incoming, here) && { ...here, ...progressOf(incoming) }
      : { ...incoming, id: freeId(incoming.id, model.games, games) };
    counts[!here ? "added" : game ? "updated" : "known"]++;
    if (!game) continue;
    games[game.id] = game;
    note(game);
  }
  return { preferences: mergedPreferences(model.preferences, backup.preferences), games, ...counts };
}

/**
 * @param {StoredGame} one
 * @param {StoredGame} other
 */
const isSameKind = (one, other) =>
  one.kind === other.kind && dayPlayed(one) === dayPlayed(other) && isSameVariant(one.rules, other.rules);

/**
 * @param {StoredGame} one
 * @param {StoredGame} other
 */
const isCopy = (one, other) =>
  same(one.rows, other.rows) &&
  (one.id === other.id || (isSameKind(one, other) && (isFinished(one) || one.referee === other.referee)));

/**
 * Whether two games are one, seen at two moments.
 * @param {StoredGame} here
 * @param {StoredGame} incoming
 */
function isStageOf(here, incoming) {
  const [earlier, later] = isFurther(incoming, here) ? [here, incoming] : [incoming, here];
  // A result that was corrected in one browser is still one result.
  if (here.id === incoming.id && isFinished(later)) return true;
  // Practice has a new word each time, so the same opener does not make it the same game.
  const isSameGame =
    here.id === incoming.id || (here.kind === "own" && isSameKind(here, incoming) && earlier.rows.length > 0);
  return isSameGame && !isFinished(earlier) && startsWith(later.rows.map(guessOf), earlier.rows.map(guessOf));
}

/**
 * @param {StoredGame} one
 * @param {StoredGame} other
 */
const isFurther = (one, other) =>
  !isFinished(other) && (isFinished(one) || one.rows.length > other.rows.length);

/**
 * What a game takes from its later self. Its Undo steps would lead to rows that are gone.
 * @param {StoredGame} later
 */
const progressOf = ({ rows, unconfirmed, rules, date, result, answers, skill, luck, costs }) => ({
  ...{ rows, unconfirmed, rules, date, result, answers, skill, luck, costs },
  undo: [],
  redo: [],
});

/**
 * An unfinished game that went two ways in two browsers is kept as both.
 * @param {string} id
 * @param {...Model["games"]} taken
 * @returns {string}
 */
const freeId = (id, ...taken) => (taken.some((games) => id in games) ? freeId(`${id}+`, ...taken) : id);

/**
 * A choice that was made in this browser stands.
 * @param {Model["preferences"]} here
 * @param {Model["preferences"]} incoming
 */
function mergedPreferences(here, incoming) {
  const tables = /** @type {const} */ ([
    "openers",
    "refusedByList",
    "wordsByGame",
    "accentsByLanguage",
  ]).filter((key) => here[key] && incoming[key]);
  return {
    ...incoming,
    ...here,
    ...Object.fromEntries(tables.map((key) => [key, { ...incoming[key], ...here[key] }])),
  };
}
