/** A language other than English is a word list of its own, under its code. */

import { LANGUAGES } from "./settings.js";

/**
 * Whether a list was read from a player's own files.
 * @param {string} list
 */
export const isOwnList = (list) => list.startsWith("own-");

/**
 * Make the list and the language agree. The language decides, unless the list is the player's own.
 * @template {{list: string, language: string}} G
 * @param {G} game
 * @returns {G}
 */
export function withListOfLanguage(game) {
  const list = LANGUAGES[game.language] && !isOwnList(game.list) ? game.language : game.list;
  return { ...game, list, language: LANGUAGES[list] ? list : "en" };
}

/**
 * The rows of a language's keyboard under the game's accent rule, or nothing for any other list.
 * @param {{language: string, accents: string}} game
 */
export function keysOf({ language, accents }) {
  const { keys, kept, folded } = LANGUAGES[language] ?? {};
  if (keys && accents === "keep") return `${folded} ${keys}`.split(" ");
  if (accents === "spell") return keys?.replace(/[^a-z ]/g, "").split(" ");
  return keys?.replace(/\S/g, (key) => (accents === "fold" && kept?.includes(key) ? "" : key)).split(" ");
}
