/** Explore: why a word is good, the letters left, sacrifice words and clues; and the warning of a trap. */

import { gameRequest } from "../../game/game.js";
import { setBanner } from "../../state/actions.js";
import { playWord } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { isConcealed, watch } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { oneAtATime } from "../../ui/work.js";

/** @typedef {import("../../solver/replies.js").Trap} Trap */

export const open = async () => (await import("./sheet.js")).openExplore();

/** @param {string} word */
export const why = async (word) => (await import("./sheet.js")).openExplore(word);

export function start() {
  const restart = oneAtATime();
  watch(
    (state) => [state.status, state.colouring, isConcealed(state), Boolean(state.advice)],
    async (state) => {
      const { game, status, colouring } = state;
      const signal = restart();
      if (state.banners.trap) setBanner("trap", null);
      // The first advice is wanted sooner than the warning.
      if (!state.advice || !status?.guesses_left || colouring || isConcealed(state)) return;
      // Nobody asked for the warning, so its failure is not worth a message.
      const trap = await ask(
        "explore.trap",
        { game: gameRequest(game), options: { pool: game.pool } },
        { signal },
      ).catch(() => null);
      if (trap && !signal.aborted) setBanner("trap", warning(trap, status.guesses_left));
    },
  );
}

/** @param {Trap} trap @param {number} left @returns {import("../../state/types.js").Banner} */
function warning({ shape, family, breaker }, left) {
  const text = `Trap: ${family.length} words fit ${capital(shape)}, with ${left} guesses left.`;
  if (!breaker) return { tone: "warn", text: `${text} No allowed word tests them.` };
  return {
    tone: "warn",
    text,
    action: { label: `Play ${capital(breaker)}`, run: () => playWord(breaker) },
  };
}
