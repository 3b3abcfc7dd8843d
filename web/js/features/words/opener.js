/** The player's own opener: one tap on an empty board, with what it costs against the best. */

import { gameRequest, hasClues } from "../../game/game.js";
import { emptyOf, ownOpener, rulesOf } from "../../model/games.js";
import { playWord } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { isConcealed, watch } from "../../state/store.js";
import { capital, face } from "../../ui/capitals.js";
import { el, fill, slot } from "../../ui/old/dom.js";
import { stored } from "../../ui/storage.js";
import { oneAtATime } from "../../ui/work.js";

/** @typedef {import("../../game/game.js").Game} Game */
/** @typedef {import("../../solver/replies.js").BetterWord} Rival */

/** The comparison takes seconds and hardly moves from day to day, so the last one is kept. */
const kept = stored(
  "opener-cost",
  1,
  (value) => typeof value.rival.margin === "number" && value.rival.word.length,
);

export function showOpener() {
  const restart = oneAtATime();
  watch(
    (state) => [openerNow(state), state.game, state.settled],
    async (state) => {
      const [word, signal] = [openerNow(state), restart()];
      const cost = el("span", { class: "score" });
      fill(slot("opener"), word && card(word, cost));
      // The advice is wanted sooner than the cost, and nobody is told if the cost fails.
      const rival =
        word &&
        (remembered(word, state.game) ??
          (state.settled && (await costOf(word, state.game, signal).catch(() => null))));
      if (rival) cost.textContent = costText(word, rival, isConcealed(state));
    },
  );
}

/** @param {import("../../state/types.js").State} state */
function openerNow({ model, game, alphabet }) {
  const opener = ownOpener({ model, game });
  const fits = [...opener].every((each) => !alphabet || alphabet.includes(each));
  return fits && game.game === "wordle" && !game.rows.length && !hasClues(game) ? opener : "";
}

/** @param {string} word @param {HTMLElement} cost */
const card = (word, cost) =>
  el(
    "button",
    { type: "button", class: "own-opener", onclick: () => playWord(word) },
    el("span", { class: "word" }, face(word)),
    " ",
    el("span", { class: "facts" }, el("span", { class: "eyebrow" }, "Your opener"), " ", cost),
  );

/** @param {string} word @param {Game} game */
const question = (word, game) => JSON.stringify([word, rulesOf(game), game.pool]);

/** @param {string} word @param {Game} game @returns {Rival | undefined} */
function remembered(word, game) {
  const last = kept.read();
  return last?.question === question(word, game) ? last.rival : undefined;
}

/** Null where guesses have no average. @param {string} word @param {Game} game @param {AbortSignal} signal @returns {Promise<Rival | null>} */
export async function costOf(word, game, signal) {
  const empty = gameRequest(emptyOf(game));
  const request = { game: empty, options: { pool: game.pool }, word };
  const rival = remembered(word, game) ?? (await ask("lexicon.opener", request, { signal }));
  if (rival) kept.write({ question: question(word, game), rival });
  return rival;
}

/** @param {string} word @param {Rival} rival @param {boolean} concealed */
export function costText(word, { word: best, margin }, concealed) {
  const name = concealed ? "the best" : capital(best);
  if (best === word) return "It is our choice too";
  return margin < 0.005
    ? `As good as ${name}`
    : `About ${margin.toFixed(2)} guesses a game more than ${name}`;
}
