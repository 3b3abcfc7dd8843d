/** Ending a game with a word that is not yet on the board. */

import { say } from "../messages.js";
import { winWith } from "../state/entry.js";
import { getState } from "../state/store.js";
import { Button } from "../ui/buttons.js";
import { face } from "../ui/capitals.js";
import { openSheet } from "../ui/sheet.js";

const LISTED = 24;

export function open() {
  const { status, game } = getState();
  /** @param {string} word */
  const choose = (word) => {
    close();
    winWith(word);
  };
  const { close } = openSheet(
    { title: say("Which {term.word} won, as guess {number}?", { number: game.rows.length + 1 }) },
    <>
      <div class="cluster">
        {status?.boards[0].candidates.slice(0, LISTED).map(({ word }) => (
          <Button kind="word" onClick={() => choose(word)}>
            {face(word)}
          </Button>
        ))}
      </div>
      <p class="muted small">{say("For another {term.word}, type it on the board.")}</p>
    </>,
  );
}
