/** Fibble: Wordle's tiles, with the likeliest lie of each row marked. */

import { awaitsColours } from "../../state/entry.js";
import { isConcealed, watch } from "../../state/store.js";
import { percent } from "../../ui/format.js";
import { byId, set } from "../../ui/old/dom.js";
import { colourName } from "../../ui/tiles.js";

/** @typedef {import("../../solver/replies.js").Lie} Lie */

/** @type {import("../../state/types.js").Look} */
export const look = {
  coaching: "Tap tiles to match. A tag marks the likeliest lie.",
  help: "Type each word that you played, and tap its tiles to match your game, lie and all. One tile of each row is false. A tag marks the likeliest, with its chance, and moves as later rows tell more.",
  start() {
    const stop = watch(
      (state) => [JSON.stringify(liesOf(state))],
      (state) => mark(liesOf(state)),
    );
    return () => {
      stop();
      mark([]);
    };
  },
};

/** The marks give help, and mean nothing until the last row has its colours. @param {import("../../state/types.js").State} state */
const liesOf = (state) =>
  isConcealed(state) || awaitsColours(state) || state.stored.unconfirmed.length
    ? []
    : (state.status?.lies ?? []);

/** @param {Lie[]} lies */
function mark(lies) {
  const boards = byId("boards");
  for (const tile of /** @type {NodeListOf<HTMLElement>} */ (boards.querySelectorAll("[data-lie]")))
    set(tile, { "data-lie": null, "aria-description": null });
  for (const { row, slot, colour, chance } of lies) {
    const tile = boards.querySelector(`[data-row="${row}"][data-col="${slot}"]`);
    const spoken = `${percent(chance)} likely the lie, and if so probably ${colourName(Number(colour))}`;
    if (tile instanceof HTMLElement)
      set(tile, { "data-lie": chance === 1 ? "lie" : `lie ${percent(chance)}`, "aria-description": spoken });
  }
}
