/** The named games, and what each goes without. */

import { GAMES, SETTINGS } from "./settings.js";

/** @typedef {import("./settings.js").Settings} Game */

/** Whether a feature or a setting makes sense in a game. @param {{game: string}} game @param {string} feature */
export const offers = ({ game }, feature) => !GAMES[game].lacks?.includes(feature);

/** The first setting of a game that its name rules out. @param {Game} game */
export const clashOf = (game) =>
  /** @type {(keyof Game)[]} */ (Object.keys(GAMES[game.game].fixed)).find(
    (key) => ![GAMES[game.game].fixed[key], SETTINGS[key].default].includes(game[key]),
  );

/** Put in the settings that a named game stands for. The twin of `_spelt_out` in `settings.py`. @param {Game} game @returns {Game} */
export function speltOut(game) {
  if (game.game === "wordle") return game;
  const { fixed, list, lacks } = GAMES[game.game];
  const usual = game.length === SETTINGS.length.default ? list : "open";
  return {
    ...game,
    game: lacks ? game.game : "wordle",
    list: game.list === SETTINGS.list.default ? usual : game.list,
    ...fixed,
  };
}
