/** The player's own opener: one tap on an empty board, with what it costs against the best. */

import { hasClues } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { formatNumber, say } from "../../messages.js";
import { emptyOf, ownOpener, rulesOf } from "../../model/games.js";
import { playWord } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { isConcealed, live } from "../../state/store.js";
import { useWork } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { stored } from "../../ui/storage.js";
import { Word } from "../../ui/tiles.js";

/** @typedef {import("../../solver/replies.js").BetterWord} BetterWord */

const NO_DIFFERENCE = 0.005;

/** The comparison takes seconds and hardly moves from day to day, so the last one is kept. */
const lastCost = stored(
  "opener-cost",
  1,
  ({ rival }) => typeof rival.margin === "number" && rival.word.length,
);

export function OwnOpener() {
  const { game, alphabet, settled } = live;
  const opener = ownOpener(live);
  const isInAlphabet = [...opener].every((letter) => !alphabet || alphabet.includes(letter));
  const word = isInAlphabet && game.game === "wordle" && !game.rows.length && !hasClues(game) ? opener : "";
  // The advice is wanted sooner than the cost, and nobody is told if the cost fails.
  const { result: best } = useBestOpener(word, settled);
  if (!word) return null;
  return (
    <button type="button" class="own-opener" onClick={() => playWord(word)}>
      <Word word={word} />{" "}
      <span class="facts">
        <span class="eyebrow">{say("Your opener")}</span>{" "}
        <span class="score">{best && costText(word, best)}</span>
      </span>
    </button>
  );
}

/**
 * The best opener, with what it saves against `word`. It is null where guesses have no average.
 * @param {string} word An empty one asks nothing.
 * @param {boolean} mayAsk Until this holds, only a comparison that was kept is given.
 * @returns {import("../../ui/asking.js").Work<BetterWord | null>}
 */
export function useBestOpener(word, mayAsk) {
  const { game } = live;
  const question = JSON.stringify([word, rulesOf(game), game.pool]);
  const last = lastCost.read();
  const isKept = last?.question === question;
  /** @param {AbortSignal} signal */
  const compare = async (signal) => {
    const request = { game: gameRequest(emptyOf(game)), options: { pool: game.pool }, word };
    const best = await ask("lexicon.opener", request, { signal });
    if (best) lastCost.write({ question, rival: best });
    return best;
  };
  const work = useWork(word && mayAsk && !isKept ? compare : null, question);
  return isKept ? { ...work, result: last.rival } : work;
}

/**
 * @param {string} word
 * @param {BetterWord} best
 */
export function costText(word, best) {
  if (best.word === word) return say("It is our choice too.");
  const [name, cost] = [capital(best.word), formatNumber(best.margin, ".2f")];
  if (best.margin < NO_DIFFERENCE)
    return isConcealed(live) ? say("As good as the best.") : say("As good as {best}.", { best: name });
  return isConcealed(live)
    ? say("About {cost} guesses a game more than the best.", { cost })
    : say("About {cost} guesses a game more than {best}.", { cost, best: name });
}
