/** Results that Python worked out when the site was built, for the moves before it has started. */

import { DEFAULT_GAME } from "../game/game.js";
import { usesHistory } from "../game/lists.js";
import { gameRequest, optionsRequest } from "../game/request.js";
import { worded } from "../messages.js";
import { same } from "../model/objects.js";

/** @typedef {{status: import("./types.js").Status, advice: import("./types.js").Advice | null}} Page */

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * A book is only a head start, so one that fails to load is undefined, and is tried again later.
 * @param {string} name
 */
function bookFile(name) {
  if (!files.has(name)) {
    const reply = fetch(`book/${name}.json`).then((response) => response.json());
    files.set(
      name,
      reply.catch(() => void files.delete(name)),
    );
  }
  return files.get(name);
}

/** The word lists and strategies, as the bridge's `game.catalog` gives them. */
export const bookCatalog = async () => worded((await bookFile("start"))?.catalog);

/**
 * @param {import("../game/game.js").Game} game
 * @returns {Promise<Page | null>}
 */
export async function lookUp(game) {
  const { list, hard, rows, date, day, solved, elimWeight, frequencyWeight } = game;
  const pool = game.pool === "everyday" ? game.pool : DEFAULT_GAME.pool;
  const plain = { ...DEFAULT_GAME, list, hard, rows, date, day, solved, pool, elimWeight, frequencyWeight };
  if (rows.length > 1 || !same(gameRequest(game), gameRequest(plain))) return null;
  const name = `${list}${hard ? "-hard" : ""}${pool === "everyday" ? "-everyday" : ""}`;
  const start = await bookFile("start");
  // The daily book was made knowing the past answers, so it would rule out the word of an archive puzzle.
  if (!start || (usesHistory(game) && !(String(day) > start.catalog.history_until))) return null;
  if (!start.books.includes(name)) return null;
  const page = rows.length
    ? (await bookFile(name))?.[rows[0]]
    : (start.openers[name] ?? (await bookFile("openers"))?.[name]);
  if (!page) return null;
  return worded(same(optionsRequest(game), optionsRequest(plain)) ? page : { ...page, advice: null });
}
