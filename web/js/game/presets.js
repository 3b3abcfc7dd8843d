/** The named games, and what each goes without. */

import { isOwnList } from "./language.js";
import { usualList } from "./lists.js";
import { GAMES, SETTINGS } from "./settings.js";

/** @typedef {import("./settings.js").Settings} Game */

/**
 * Whether a feature or a setting makes sense in a game.
 * @param {{game: string}} game
 * @param {string} feature
 */
export const supports = ({ game }, feature) =>
  !(GAMES[game].lacks?.includes(feature) || feature in GAMES[game].fixed);

/**
 * Our dictionary is of the English lists.
 * @param {Game} game
 */
export const hasMeanings = (game) =>
  supports(game, "list") && game.language === "en" && !isOwnList(game.list);

/**
 * The name of a game, or "" for a number of boards that has none.
 * @param {Pick<Game, "game" | "boards" | "absurdle">} game
 */
export const nameOf = ({ game, boards, absurdle }) =>
  game !== "wordle"
    ? game
    : (Object.keys(GAMES).find(
        (name) =>
          (GAMES[name].fixed.boards ?? 1) === boards && Boolean(GAMES[name].fixed.absurdle) === absurdle,
      ) ?? "");

/**
 * A game without the player's choices that mean nothing in it. They hold again in the next game that has them.
 * @param {Game} game
 * @returns {Game}
 */
export function withoutUnusedSettings(game) {
  const { fixed, lacks } = GAMES[game.game];
  if (!lacks) return game;
  const unused = Object.entries(SETTINGS).filter(
    ([key, { choices }]) =>
      lacks.includes(key) || (choices && lacks.includes(String(game[/** @type {keyof Game} */ (key)]))),
  );
  return { ...game, ...Object.fromEntries(unused.map(([key, row]) => [key, row.default])), ...fixed };
}

/**
 * The first setting of a game that its name rules out.
 * @param {Game} game
 */
export const conflictingSetting = (game) =>
  /** @type {(keyof Game)[]} */ (Object.keys(GAMES[game.game].fixed)).find(
    (key) => ![GAMES[game.game].fixed[key], SETTINGS[key].default].includes(game[key]),
  );

/**
 * Put in the settings that a named game stands for. `test_link_twins.py` checks this against Python.
 * @template {{game: string, list: string, length: number}} G
 * @param {G} game
 * @returns {G}
 */
export function withPresetSettings(game) {
  if (game.game === "wordle") return game;
  const { fixed, lacks } = GAMES[game.game];
  return {
    ...game,
    game: lacks ? game.game : "wordle",
    list: game.list === SETTINGS.list.default ? usualList(game.game, game.length) : game.list,
    ...fixed,
  };
}
