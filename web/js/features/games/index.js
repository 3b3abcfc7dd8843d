/** The games with feedback of their own. Each has a file here, loaded when it is chosen, that says how it looks. */

import { computed } from "../../../vendor/preact.js";
import { getState, live, update } from "../../state/store.js";
import { report } from "../../ui/notices.js";
import { loadStyles } from "../../ui/styles.js";

await loadStyles(new URL("games.css", import.meta.url));

/**
 * @param {string} name
 * @returns {Promise<import("../../state/types.js").Look>}
 */
export const lookOf = async (name) => (name === "wordle" ? {} : (await import(`./${name}.js`)).look);

export function start() {
  computed(() => live.game.game).subscribe(async (name) => {
    document.documentElement.dataset.game = name;
    const look = await lookOf(name).catch(report);
    if (look && getState().game.game === name) update({ look });
  });
}
