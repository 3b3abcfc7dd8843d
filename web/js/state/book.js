/** Results that Python worked out when the site was built, for the moves before it has started. */

import { DEFAULT_GAME, gameRequest, optionsRequest } from "../game/game.js";

/** @typedef {{status: import("./types.js").Status, advice: import("./types.js").Advice | null}} Page */

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** A book is only a head start, so one that fails to load is undefined, and is tried again later. @param {string} name */
export function bookFile(name) {
  if (!files.has(name)) {
    const reply = fetch(`book/${name}.json`).then((response) => response.json());
    files.set(
      name,
      reply.catch(() => void files.delete(name)),
    );
  }
  return files.get(name);
}

/** @param {import("../game/game.js").Game} game @returns {Promise<Page | null>} */
export async function lookUp(game) {
  const plain = { ...DEFAULT_GAME, list: game.list, hard: game.hard, rows: game.rows };
  if (game.rows.length > 1 || !same(gameRequest(game), gameRequest(plain))) return null;
  const name = game.hard ? `${game.list}-hard` : game.list;
  const opening = (await bookFile("start"))?.openers[name];
  const page = opening && game.rows.length ? (await bookFile(name))?.[game.rows[0]] : opening;
  if (!page) return null;
  const usual = { ...plain, elimWeight: game.elimWeight, frequencyWeight: game.frequencyWeight };
  return same(optionsRequest(game), optionsRequest(usual)) ? page : { ...page, advice: null };
}

/** @param {object} one @param {object} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
