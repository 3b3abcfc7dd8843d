/** To type on with a real keyboard takes the waiting boards as they are shown. Name those that may be out of sight. */

import { computed } from "../../../vendor/preact.js";
import { guessOf } from "../../game/game.js";
import { listOf, say, sayCount } from "../../messages.js";
import { undo } from "../../state/actions.js";
import { getState, live } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { notify } from "../../ui/notices.js";
import { MOST_IN_SIGHT } from "./choices.js";

export function watchForUnseen() {
  let before = getState();
  computed(() => live.stored).subscribe(({ id, rows }) => {
    const { stored, game } = before;
    before = getState();
    const isNextRow = id === stored.id && rows.length === stored.rows.length + 1;
    if (!isNextRow || !stored.unconfirmed.length || game.boards <= MOST_IN_SIGHT) return;
    const text = sayCount(
      "You did not colour {word} on board {boards}.",
      "You did not colour {word} on boards {boards}.",
      stored.unconfirmed.length,
      {
        word: capital(guessOf(stored.rows[stored.rows.length - 1])),
        boards: listOf(stored.unconfirmed.map((board) => String(board + 1))),
      },
    );
    // A new row clears the notices, so this one comes just after it.
    queueMicrotask(() => notify(text, { action: { label: say("Undo"), run: undo } }));
  });
}
