/** A share grid or a chat that is pasted onto the board. The sheet for those is a part of sharing. */

import { say, sentences } from "../../messages.js";
import { undo } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { notify } from "../../ui/notices.js";
import { runFeature } from "../loader.js";
import { anotherPuzzle, colourRows, MOST_FOR_GRIDS, readGrids } from "./use.js";

/**
 * Colour the rows from a pasted grid. Whatever cannot simply be the player's own is shown in the sheet.
 * @param {string} text
 */
export async function paste(text) {
  const showInSheet = () => runFeature("share", "open", "paste", text);
  if (text.length > MOST_FOR_GRIDS) return showInSheet();
  const { grids, scores, notes, another_game } = await readGrids(text);
  const { game, status, stored } = getState();
  if (grids.length !== game.boards || scores.length) return showInSheet();
  const [{ patterns, number, game: title }] = grids;
  if (another_game) throw new Error(say("That grid is of another game: {game}.", { game: title }));
  if (patterns[0].length !== game.length)
    throw new Error(
      say("That grid has {found} tiles a row, but this game has {length}.", {
        found: patterns[0].length,
        length: game.length,
      }),
    );
  if (game.referee || status?.outcome === "won" || anotherPuzzle(number)) return showInSheet();
  const done = colourRows(grids);
  const asFriends = () => {
    if (getState().stored.undo !== stored.undo) undo();
    showInSheet();
  };
  notify(sentences(done, ...notes.slice(0, 1)), { action: { label: say("Not mine"), run: asFriends } });
}
