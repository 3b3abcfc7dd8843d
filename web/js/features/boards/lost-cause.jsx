/** The warning that more boards are open than guesses are left. */

import { guessLimit, openBoards } from "../../game/game.js";
import { sayCount } from "../../messages.js";
import { isColouring } from "../../state/entry.js";
import { live } from "../../state/store.js";

export function LostCause() {
  const { game, stored } = live;
  const [left, boards] = [guessLimit(game) - game.rows.length, openBoards(game).length];
  // A guess solves at most one board, as no two have the same word. One that is not coloured yet may still do so.
  const isHopeless = left > 0 && boards - Math.min(stored.unconfirmed.length, 1) > left;
  if (!isHopeless || isColouring(live)) return null;
  return (
    <p class="lost-cause">
      {sayCount(
        "This game is lost: {boards} boards are open, with {count} guess left.",
        "This game is lost: {boards} boards are open, with {count} guesses left.",
        left,
        { boards },
      )}
    </p>
  );
}
