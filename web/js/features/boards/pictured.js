/** A picture of several boards, or a picture for a game of several. */

import { preferred } from "../../model/games.js";
import { isTodays } from "../../model/loading.js";
import { act, setBanner } from "../../state/actions.js";
import { getState, watch } from "../../state/store.js";
import { plural } from "../../ui/format.js";
import { runFeature } from "../loader.js";
import { merge } from "./merge.js";

/** Put the rows into the game on screen or into a new one, and return the place of their first board. @param {string[]} pictured */
export function place(pictured) {
  const { game, stored, model } = getState();
  const mine = stored.kind === "own" && isTodays(model) ? game.rows : [];
  const known = { rows: mine, boards: game.boards, unconfirmed: stored.unconfirmed };
  const { rows, boards, unconfirmed, first, carriesOn } = merge(
    known,
    pictured,
    preferred(model).boards === 1,
  );
  act(
    carriesOn && mine.length
      ? { type: "edit", changes: { rows, boards, unconfirmed } }
      : { type: "load", rows, unconfirmed },
  );
  askForTheRest();
  return first;
}

/** Offer a second picture for the boards that this one lacked, until the game changes. */
function askForTheRest() {
  const { stored } = getState();
  if (!stored.unconfirmed.length) return;
  const text = `${plural(stored.unconfirmed.length, "board")} to go.`;
  setBanner("picture-rest", {
    text,
    action: { label: "Add a picture", run: () => runFeature("picture", "open") },
  });
  const stop = watch(
    (state) => [state.stored.rows, state.stored.unconfirmed, state.draft],
    (state) => {
      if (state.stored === stored && !state.draft) return;
      stop();
      setBanner("picture-rest", null);
    },
  );
}
