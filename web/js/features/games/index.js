/** The games with feedback of their own. Each has a file here, loaded when it is chosen, that says how it looks. */

import { getState, update, watch } from "../../state/store.js";
import { report } from "../../ui/notices.js";
import { loadStyles, set } from "../../ui/old/dom.js";

await loadStyles(new URL("games.css", import.meta.url));

/** @param {string} name @returns {Promise<import("../../state/types.js").Look>} */
const lookOf = async (name) => (name === "wordle" ? {} : (await import(`./${name}.js`)).look);

export function start() {
  let stop = () => {};
  watch(
    ({ game }) => [game.game],
    async ({ game: { game: name } }) => {
      stop();
      set(document.documentElement, { "data-game": name });
      const look = await lookOf(name).catch(report);
      if (!look || getState().game.game !== name) return;
      stop();
      update({ look });
      stop = look.start?.() ?? (() => {});
    },
  );
}
