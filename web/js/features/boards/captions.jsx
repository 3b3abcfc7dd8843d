/** The line above each board: its number, how it stands, and the button that solves it. */

import { GREEN, solvedAt } from "../../game/game.js";
import { say, sayCount } from "../../messages.js";
import { isConcealed, live } from "../../state/store.js";
import { IconButton } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { shownStatus } from "../../views/results.js";
import { pick } from "./picker.js";

/** @param {{board: number}} props */
export function Caption({ board }) {
  const { game } = live;
  return (
    <div class="board-top">
      <b>{board + 1}</b>
      <span>{standing(live, board)}</span>
      <IconButton
        icon="check"
        label={say("Board {board}: all {term.green}", { board: board + 1 })}
        hidden={solvedAt(game, board) >= 0 || !game.rows.length || Boolean(game.referee)}
        onClick={() => pick(board, GREEN.repeat(game.length))}
      />
    </div>
  );
}

/**
 * How a board stands, in a few words.
 * @param {import("../../state/types.js").State} state
 * @param {number} board
 */
export function standing({ game, stored }, board) {
  const [end, left] = [solvedAt(game, board), shownStatus.value?.boards[board]];
  if (end >= 0) return say("Solved in {guesses}", { guesses: end + 1 });
  if (stored.unconfirmed.includes(board)) return say("To colour");
  if (!left || isConcealed({ game })) return "";
  if (left.count === 1) return say("Certain: {word}", { word: capital(left.candidates[0].word) });
  return left.likely < left.count
    ? sayCount("{count} likely word", "{count} likely words", left.likely)
    : sayCount("{count} word", "{count} words", left.likely);
}
