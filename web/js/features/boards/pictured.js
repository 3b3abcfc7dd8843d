/** A picture of several boards, or a picture for a game of several. */

import { say, sayCount } from "../../messages.js";
import { preferred } from "../../model/games.js";
import { isTodays } from "../../model/loading.js";
import { act, setBanner } from "../../state/actions.js";
import { getState, when } from "../../state/store.js";
import { runFeature } from "../loader.js";
import { merge } from "./merge.js";

/**
 * Put the rows into the game on screen or into a new one, and return the place of their first board.
 * @param {string[]} pictured
 */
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
  const text = sayCount("{count} board to go.", "{count} boards to go.", stored.unconfirmed.length);
  const offer = { text, action: { label: say("Add a picture"), run: () => runFeature("picture", "open") } };
  setBanner("picture-rest", offer);
  void when(
    (now) =>
      now.stored.rows !== stored.rows || now.stored.unconfirmed !== stored.unconfirmed || now.draft !== "",
  ).then(() => getState().banners["picture-rest"] === offer && setBanner("picture-rest", null));
}
