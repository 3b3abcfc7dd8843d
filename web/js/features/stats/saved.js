/** The games on this device. When storage is full or blocked they last for this visit, and can be exported. */

import { stored } from "../../ui/storage.js";
import { checked, merged, VERSION } from "./records.js";

/** @typedef {import("./records.js").Saved} Saved */

const storage = stored("games", VERSION, Array.isArray);
/** What storage refused, with the ids that it held then. @type {{games: Saved[], held: Set<string>} | null} */
let unsaved = null;

export const isUnsaved = () => unsaved !== null;

/** @returns {Saved[]} */
const inStorage = () => (storage.read() ?? []).map(checked).filter(Boolean);

/** Oldest first. Another tab may have added games since this one failed to save. */
export function savedGames() {
  const refused = unsaved;
  return refused
    ? merged(
        refused.games,
        inStorage().filter(({ id }) => !refused.held.has(id)),
      )
    : inStorage();
}

/** @param {(games: Saved[]) => Saved[]} change @returns {boolean} Whether storage took the change. */
export function changeGames(change) {
  const games = change(savedGames());
  unsaved = storage.write(games) ? null : { games, held: new Set(inStorage().map(({ id }) => id)) };
  return !unsaved;
}

/** Add a review's findings to the saved game with these rows. @param {string[]} rows @param {import("../review/views.js").Review} review */
export function keepReview(rows, { skill, luck, answers }) {
  const reviewed = (/** @type {Saved} */ game) => String(game.rows) === String(rows);
  if (!savedGames().some(reviewed)) return;
  const known = answers.filter((answer) => answer !== null);
  const findings = { skill, luck, ...(known.length === answers.length && { answers: known }) };
  changeGames((games) => games.map((game) => (reviewed(game) ? { ...game, ...findings } : game)));
}
