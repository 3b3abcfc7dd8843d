/** A share grid that is pasted onto the board. The sheet for grids is a part of sharing. */

import { undo } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { notify } from "../../ui/notices.js";
import { runFeature } from "../loader.js";
import { colourRows, readGrids } from "./use.js";

/** Colour the rows from a pasted grid. If it cannot simply be the player's own, ask whose it is. @param {string} text */
export async function paste(text) {
  const { grids, notes } = await readGrids(text);
  const { game, status, stored } = getState();
  const askWhose = () => runFeature("share", "open", "paste", text);
  if (grids.length !== game.boards || game.referee || status?.outcome === "won") return askWhose();
  const done = colourRows(grids);
  const asFriends = () => {
    if (getState().stored.undo !== stored.undo) undo();
    askWhose();
  };
  notify([done, ...notes.slice(0, 1)].join(" "), { action: { label: "Not mine", run: asFriends } });
}
