/** One strategy's figures over many games: its mean, its histogram and its hardest answers. */

import { formatNumber, listOf, say, sayCount } from "../../messages.js";
import { capital } from "../../ui/capitals.js";
import { Histogram } from "../../ui/figures.js";
import { lengthsIn } from "./csv.js";
import { describe } from "./setup.js";

/** @typedef {import("../../solver/replies.js").Benchmark} Benchmark */
/** @typedef {import("./setup.js").Setup} Setup */

const HARDEST = 5;

/**
 * @param {Benchmark} run
 * @param {Setup} setup
 */
export const conditionsOf = ({ opener, games }, setup) =>
  listOf([capital(opener), describe(setup), sayCount("{count} game", "{count} games", games)], "commas");

/** @param {Benchmark} run */
export const meanOf = ({ total, mean }) => (total ? formatNumber(mean, ".3f") : "–");

/**
 * Its histogram has the same rows and the same scale as those of the runs `beside` it.
 * @param {{run: Benchmark, setup: Setup, beside: Benchmark[]}} props
 */
export function RunFigures({ run, setup, beside }) {
  const conditions = <p class="muted small">{conditionsOf(run, setup)}</p>;
  if (setup.absurdle) return [conditions, <AgainstAdversary game={run.played[0]} />];
  const shares = beside.flatMap(({ histogram, games }) =>
    Object.values(histogram).map((count) => count / games),
  );
  const hardest = run.hardest
    .slice(0, HARDEST)
    .map(({ answers, guesses }) => `${capital(answers.join("+"))} (${guesses.length})`);
  return (
    <>
      {conditions}
      <p>
        {say("{mean} guesses on average, {lost} lost", {
          mean: <span class="figure">{meanOf(run)}</span>,
          lost: run.lost,
        })}
      </p>
      {run.weighted_mean !== null && (
        <p class="small">
          {say("{mean:.3f} with each answer weighted by its chance.", { mean: run.weighted_mean })}
        </p>
      )}
      {run.notes.map((note) => (
        <p class="small">{note}</p>
      ))}
      <Histogram
        counts={lengthsIn(beside).map((length) => [length, run.histogram[length] ?? 0])}
        full={Math.max(...shares) * run.games}
      />
      {hardest.length > 0 && (
        <p class="small">{say("Hardest: {answers}", { answers: listOf(hardest, "commas") })}</p>
      )}
    </>
  );
}

/** @param {{game: Benchmark["played"][number]}} props */
function AgainstAdversary({ game: { guesses, solved } }) {
  const [figure, words] = [
    <span class="figure">{guesses.length}</span>,
    listOf(guesses.map(capital), "commas"),
  ];
  return (
    <p>
      {solved
        ? sayCount(
            "{figure} guess beat the adversary: {words}.",
            "{figure} guesses beat the adversary: {words}.",
            guesses.length,
            { figure, words },
          )
        : sayCount(
            "{figure} guess did not beat the adversary: {words}.",
            "{figure} guesses did not beat the adversary: {words}.",
            guesses.length,
            { figure, words },
          )}
    </p>
  );
}
