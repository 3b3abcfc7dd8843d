/** What the table of settings says of a game: what to send to Python, and which settings matter. */

import { supports } from "./presets.js";
import { SETTINGS } from "./settings.js";

/** @typedef {import("./settings.js").Settings} Settings */

export const MOST_STRUCK = 100;

/**
 * @param {"game" | "options"} part
 * @returns {(settings: Partial<Settings>) => Record<string, unknown>}
 */
const requestPart = (part) => (settings) =>
  Object.fromEntries(
    Object.entries(SETTINGS)
      .filter(([, { request }]) => request === part)
      .map(([key, { field }]) => [field.replaceAll("-", "_"), read(settings, key)]),
  );

/**
 * The `game` of a request to Python.
 * @param {Partial<import("./game.js").Game>} game
 * @returns {Record<string, unknown>}
 */
export const gameRequest = (game) => ({
  ...requestPart("game")(game),
  date: game.date || game.day,
  solved: game.solved,
  still_playing: game.stillPlaying && !supports({ game: game.game ?? "wordle" }, "truth"),
  ...(game.refused?.length && { struck: [...(game.struck ?? []), ...game.refused].slice(-MOST_STRUCK) }),
});

/** The `options` of a request to Python. */
export const optionsRequest = requestPart("options");

/**
 * Whether a setting has any effect, given the others.
 * @param {keyof Settings} key
 * @param {Partial<Settings>} settings
 */
export function applies(key, settings) {
  const { needs = {}, oneBoard } = SETTINGS[key];
  const met = Object.entries(needs).every(([other, values]) => values.includes(read(settings, other)));
  return (
    met && supports({ game: settings.game ?? "wordle" }, key) && !(oneBoard && Number(settings.boards) > 1)
  );
}

/**
 * @param {Record<string, unknown>} settings
 * @param {string} key
 */
const read = (settings, key) => settings[key];
