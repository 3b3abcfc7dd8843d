/** Loads features on first use, and tells them when they are needed. */

import { supports } from "../game/presets.js";
import { GAMES } from "../game/settings.js";
import { say } from "../messages.js";
import { getState, when } from "../state/store.js";
import { report } from "../ui/notices.js";
import { FEATURES } from "./table.js";

/** @param {string} name @param {import("../game/game.js").Game} game */
export const isOffered = (name, game) => supports(game, FEATURES[name]?.needs ?? "");

/** Call an export of a feature. @param {string} name @param {string} entry @param {...unknown} args @returns {Promise<any>} */
export async function callFeature(name, entry, ...args) {
  if (!isOffered(name, getState().game))
    throw new Error(
      say("That is for Wordle’s own colours and words, not for {game}.", {
        game: GAMES[getState().game.game].title,
      }),
    );
  return (await load(name))[entry](...args);
}

/** @param {string} name */
const load = (name) =>
  import(`./${name}/index.js`).catch((cause) => {
    throw new Error(notLoaded(), { cause });
  });

/** Like `callFeature`, but a failure becomes a notice. @param {string} name @param {string} entry @param {...unknown} args */
export const runFeature = (name, entry, ...args) => callFeature(name, entry, ...args).catch(report);

export const notLoaded = () =>
  say("That part of Tilewise could not be loaded. Check the connection, then reload.");

export function startFeatures() {
  for (const [name, { wake }] of Object.entries(FEATURES)) {
    if (!wake) continue;
    // The player did not ask for this, so its failure is not theirs to read.
    when((state) => isOffered(name, state.game) && wake(state))
      .then(() => load(name))
      .then((feature) => feature.start())
      .catch(console.warn);
  }
}
