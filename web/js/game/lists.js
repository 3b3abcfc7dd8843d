/** What the page knows of word lists. Ask here, and never test a list's name. */

import { GAMES, LIST_LENGTHS, RULES } from "./settings.js";

/** The list of games that have no past answers. It has every length. */
const PLAIN_LIST = GAMES.quordle.list;

/**
 * An own list is read at whichever length the player asked for.
 * @param {string} list
 * @param {number} length
 */
export const hasLength = (list, length) => LIST_LENGTHS[list]?.includes(length) ?? true;

/**
 * Whether a list knows the real puzzle's past answers. `test_page_twin.py` checks this against Python.
 * @param {{list: string, length: number}} words
 */
export const usesHistory = ({ list, length }) => list === RULES.list && length === RULES.length;

/**
 * The list that a game is played on, unless the player chooses another.
 * @param {string} name A key of `GAMES`, or "" for a number of boards that has no name.
 * @param {number} length
 */
export function usualList(name, length) {
  const list = GAMES[name]?.list ?? PLAIN_LIST;
  return hasLength(list, length) ? list : PLAIN_LIST;
}

/**
 * Whether a list is the very one that its game accepts. Any other may hold a word that the player's game refuses.
 * @param {string} list
 */
export const isExactList = (list) => ["nyt", "original", "nerdle"].includes(list);
