/** Loads features on first use, and tells them when they are needed. */

import { supports } from "../game/presets.js";
import { GAMES } from "../game/settings.js";
import { getState, watch } from "../state/store.js";
import { report } from "../ui/notices.js";
import { FEATURES } from "./table.js";

/** @param {string} name @param {import("../game/game.js").Game} game */
export const isOffered = (name, game) => supports(game, FEATURES[name]?.needs ?? "");

/** Call an export of a feature. @param {string} name @param {string} entry @param {...unknown} args @returns {Promise<any>} */
export async function callFeature(name, entry, ...args) {
  // A saved game brings its own rules.
  if (entry !== "openSaved" && !isOffered(name, getState().game))
    throw new Error(
      `That is for Wordle’s own colours and words, not for ${GAMES[getState().game.game].title}.`,
    );
  const feature = await import(`./${name}/index.js`).catch((cause) => {
    throw new Error("That part of Tilewise could not be loaded. Check the connection, then reload.", {
      cause,
    });
  });
  return feature[entry](...args);
}

/** Like `callFeature`, but a failure becomes a notice. @param {string} name @param {string} entry @param {...unknown} args */
export const runFeature = (name, entry, ...args) => callFeature(name, entry, ...args).catch(report);

export function startFeatures() {
  for (const [name, { wake }] of Object.entries(FEATURES))
    if (wake) wakeOnce(name, (state) => isOffered(name, state.game) && wake(state));
}

/** @param {string} name @param {NonNullable<import("./table.js").Feature["wake"]>} wake */
function wakeOnce(name, wake) {
  let awake = false;
  watch(
    (state) => [awake || Boolean(wake(state))],
    (state) => {
      if (awake || !wake(state)) return;
      awake = true;
      void quietly(name, "start");
    },
  );
}

/** The player did not ask for this, so its failure is not theirs to read. @param {string} name @param {string} entry @param {...unknown} args */
const quietly = (name, entry, ...args) => callFeature(name, entry, ...args).catch(console.warn);
