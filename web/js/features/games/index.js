/** The games with feedback of their own. One that needs more than Wordle's tiles has its look in a file here. */

import { computed } from "../../../vendor/preact.js";
import { GAMES } from "../../game/settings.js";
import { getState, live, update } from "../../state/store.js";
import { report } from "../../ui/notices.js";
import { loadStyles } from "../../ui/styles.js";

await loadStyles(new URL("games.css", import.meta.url));

/**
 * @param {string} name
 * @returns {Promise<import("../../state/types.js").Look>}
 */
export const lookOf = async (name) =>
  GAMES[name].look ? (await import(`./${GAMES[name].look}.js`)).look : {};

export function start() {
  computed(() => live.game.game).subscribe(async (name) => {
    document.documentElement.dataset.game = GAMES[name].look ?? name;
    const look = await lookOf(name).catch(report);
    if (look && getState().game.game === name) update({ look });
  });
}
