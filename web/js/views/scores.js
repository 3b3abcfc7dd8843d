/** A suggestion's score and standing in plain words. */

import { number, percent, plural } from "../ui/format.js";

/** @typedef {import("../state/types.js").Suggestion} Suggestion */

/** What a proof covers, by the pool of guesses. @type {Record<string, string>} */
const AMONG = { everyday: " everyday word", candidates: " of the words left" };

/** By the unit of a strategy's scores. @type {Record<string, (score: number, count: number) => string>} */
const WORDING = {
  guesses: (score) => (score === 1 ? "wins now" : `${score.toFixed(2)} guesses to go`),
  bits: (score) => `reveals ${score.toFixed(2)} bits`,
  share: (score, count) =>
    `rules out ${(score * 100).toFixed(1)}% (${plural(Math.round(score * count), "word")})`,
  words: (score) => `at worst ${plural(score, "word")} left`,
  percent: (score) => `${score.toFixed(4)}% letter score`,
  points: (score) => `${Number.isInteger(score) && score > 1 ? number(score) : score.toFixed(3)} points`,
};

/**
 * @param {Suggestion} suggestion @param {string} unit @param {number} count The candidates.
 * @param {{objective: string, absurdle: boolean}} game Absurdle leaves nothing to chance, so it has no average.
 */
export function scoreText({ score, worst, estimate }, unit, count, { objective, absurdle }) {
  if (estimate && unit === "guesses") return `about ${score.toFixed(1)} guesses to go`;
  if (worst && worst > 1 && absurdle) return `${worst} guesses to go`;
  if (worst && worst > 1 && objective === "worst") return `${score.toFixed(2)} to go, at most ${worst}`;
  return WORDING[unit]?.(score, count) ?? `${score.toFixed(2)} ${unit}`;
}

/** Why a runner-up with a better score is not the leader, or "". @param {Suggestion} runnerUp @param {Suggestion} leader @param {{objective: string}} game */
export function drawback(runnerUp, leader, { objective }) {
  const digits = runnerUp.estimate ? 1 : 2;
  const shown = Number(leader.score.toFixed(leader.estimate ? 1 : 2));
  if (runnerUp.score >= leader.score || Number(runnerUp.score.toFixed(digits)) >= shown) return "";
  if (runnerUp.estimate && !leader.estimate) return ", but not searched";
  const isLonger = objective === "worst" && (runnerUp.worst ?? Infinity) > (leader.worst ?? Infinity);
  return isLonger ? ", but can take longer" : ", but loses more often";
}

/** How far the top suggestion can be trusted. @param {import("../state/types.js").State} state */
export function standing({ advice, settled, solver, game, stored, draft }) {
  if (!advice) return "";
  // The advice takes such boards as they are shown. To type on is to say that they are right.
  if (game.boards > 1 && stored.unconfirmed.length && !draft)
    return `Not final: ${plural(stored.unconfirmed.length, "board")} to colour`;
  const refining = !settled && solver.phase === "ready" && advice.unit === "guesses";
  const searched =
    advice.progress > 0 && advice.progress < 1 ? ` (searched ${percent(advice.progress)})` : "";
  const verdict = advice.rescue
    ? "Rare, but safer"
    : advice.proven
      ? `Proven best${AMONG[game.pool] ?? ""}`
      : refining
        ? `Best so far${searched}`
        : "Best guess";
  const chance = advice.win_chance;
  return chance !== null && (chance < 0.999 || game.objective === "worst")
    ? `${verdict} · ${percent(chance)} to win`
    : verdict;
}
