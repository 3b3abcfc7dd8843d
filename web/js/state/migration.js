/**
 * Brings over the games that the first release stored: the finished ones in one list, and the last one as an address.
 */

import { checked, storedGame } from "../features/stats/records.js";
import { POSITION } from "../game/settings.js";
import { BLANK, isBlank, isUnfinished, rulesOf } from "../model/games.js";
import { pick, same } from "../model/objects.js";
import { stored } from "../ui/storage.js";
import { addressAt } from "./saving.js";

/** @typedef {import("../model/types.js").Model} Model */
/** @typedef {import("../model/types.js").StoredGame} StoredGame */

const [finished, last] = [stored("games", 1, Array.isArray), stored("game", 1)];

/**
 * The games that the model lacks, as a `put` action. A tab of that release may store more at any time.
 * @param {Model} model
 */
export function earlierGames(model) {
  /** @type {StoredGame[]} */
  const games = (finished.read() ?? []).map(checked).filter(Boolean).map(storedGame);
  const all = [...games, ...lastGame(games)].map((game, place) => ({ ...game, turn: place + 1 }));
  const added = all.filter(({ id }) => !model.games[id]);
  return {
    type: /** @type {const} */ ("put"),
    games: Object.fromEntries(added.map((game) => [game.id, game])),
  };
}

/**
 * It had no date, and it counted only if it is among the finished ones.
 * @param {StoredGame[]} games
 * @returns {StoredGame[]}
 */
function lastGame(games) {
  const game = addressAt("game");
  if (!game || games.some(({ rows }) => same(rows, game.rows))) return [];
  const kind = game.referee ? "practice" : "own";
  /** @type {StoredGame} */
  const left = {
    ...BLANK,
    ...pick(game, POSITION),
    id: `last ${game.rows}`.slice(0, 60),
    kind,
    rules: rulesOf(game),
  };
  return isBlank(left) ? [] : [{ ...left, played: isUnfinished(left), hidden: game.hintsOnly || null }];
}

/** Call this once the games are stored in their new form. What could not be read stays. */
export function forgetEarlierGames() {
  if (finished.read()) finished.remove();
  if (addressAt("game")) last.remove();
}
