/** A suggestion's score and standing in plain words. */

import { formatNumber, say, sayCount } from "../messages.js";
import { number, percent } from "../ui/format.js";

/** @typedef {import("../state/types.js").Suggestion} Suggestion */
/** @typedef {import("../state/types.js").Advice} Advice */
/** @typedef {import("../game/game.js").Game} Game */

/** A chance to win above this is not worth a player's worry. */
const NEARLY_SURE = 0.995;

/**
 * Only the lab's strategies have a unit other than guesses.
 * @param {Suggestion} suggestion
 * @param {Advice} advice
 * @param {Game} game
 * @param {number} candidates
 */
export function scoreText(suggestion, advice, game, candidates) {
  const { score } = suggestion;
  switch (advice.unit) {
    case "guesses":
      return guessesText(suggestion, advice.suggestions[0], game);
    case "bits":
      return say("reveals {score} bits", { score: formatNumber(score, ".2f") });
    case "share":
      return sayCount(
        "rules out {share}% ({count} {term.word})",
        "rules out {share}% ({count} {term.words})",
        Math.round(score * candidates),
        { share: formatNumber(score * 100, ".1f") },
      );
    case "words":
      return sayCount("at worst {count} {term.word} left", "at worst {count} {term.words} left", score);
    case "percent":
      return say("{score}% letter score", { score: formatNumber(score, ".4f") });
    default:
      return say("{score} points", {
        score: Number.isInteger(score) && score > 1 ? number(score) : formatNumber(score, ".3f"),
      });
  }
}

/**
 * A runner-up whose average looks better than the leader's says why it does not lead.
 * @param {Suggestion} suggestion
 * @param {Suggestion} leader
 * @param {Game} game
 */
function guessesText(suggestion, leader, { objective, absurdle }) {
  const { score, worst, estimate } = suggestion;
  const guesses = formatNumber(score, estimate ? ".1f" : ".2f");
  if (score < leader.score && rounded(suggestion) < rounded(leader)) {
    const isUnchecked = estimate && !leader.estimate && objective !== "worst";
    if (isUnchecked) return say("perhaps {guesses} guesses", { guesses });
    return estimate
      ? say("about {guesses} guesses, but riskier", { guesses })
      : say("{guesses} guesses, but riskier", { guesses });
  }
  if (estimate) return say("about {guesses} guesses", { guesses });
  if (score === 1) return say("wins now");
  // Absurdle leaves nothing to chance, so it has no average.
  if (worst && absurdle) return sayCount("wins in {count} guess", "wins in {count} guesses", worst);
  if (worst && objective === "worst") return say("{guesses} guesses, at most {worst}", { guesses, worst });
  return say("{guesses} guesses on average", { guesses });
}

/** @param {Suggestion} suggestion */
const rounded = ({ score, estimate }) => Number(score.toFixed(estimate ? 1 : 2));

/**
 * In what sense the first suggestion is first. A small screen leaves the usual standing out.
 * @param {Pick<import("../state/types.js").State, "settled" | "solver" | "game" | "stored" | "draft" | "catalog" | "coloursVerified"> & {advice: Advice}} state
 */
export function standing({ advice, settled, solver, game, stored, draft, catalog, coloursVerified }) {
  // The advice takes such boards as they are shown. To type on is to say that they are right.
  const uncoloured = game.boards > 1 && !draft ? stored.unconfirmed.length : 0;
  if (uncoloured)
    return {
      text: sayCount("Not final: {count} board to colour", "Not final: {count} boards to colour", uncoloured),
    };
  if (advice.guidance?.doubtful && !coloursVerified) return { text: say("Check your tiles first") };
  if (advice.rescue) return { text: say("Rare, but safer") };
  const strategy = game.strategy !== "best" && catalog?.strategies.find(({ name }) => name === game.strategy);
  if (strategy) return { text: strategy.title, isUsual: true };
  if (!settled && solver.phase === "ready") return { text: say("Best so far"), isUsual: true };
  return {
    text: game.objective === "worst" ? say("Safest by our odds") : say("Best by our odds"),
    isUsual: true,
  };
}

/**
 * The chance to win the game, if it is low or a streak is protected. On the last guess the word's own chance says it.
 * @param {Advice} advice
 * @param {Game} game
 */
export function risk({ win_chance: chance, suggestions }, game) {
  if (!chance || Math.abs(chance - suggestions[0].chance) < 1e-6) return null;
  const isUsual = chance >= NEARLY_SURE;
  if (isUsual && game.objective !== "worst") return null;
  const text =
    chance > 1 - 1e-9
      ? say("Cannot lose to {term.a_word} on our list.")
      : say("{chance} to win the game.", { chance: percent(chance) });
  return { text, isUsual };
}
