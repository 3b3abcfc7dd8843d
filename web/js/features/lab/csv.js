/** The lab's results as files for a spreadsheet. Their headings are for programs, so they are always English. */

import { range } from "../../game/game.js";
import { download, toCsv } from "../../ui/files.js";
import { describe } from "./setup.js";

/** @typedef {import("./runs.js").Run} Run */
/** @typedef {import("../../solver/replies.js").Played} Played */

/**
 * Every number of guesses, from the fewest that any run took to the most.
 * @param {{histogram: Record<string, number>}[]} runs
 */
export function lengthsIn(runs) {
  const lengths = runs.flatMap(({ histogram }) => Object.keys(histogram).map(Number));
  return range(Math.max(0, ...lengths) + 1).slice(Math.min(...lengths));
}

/** @param {Run[]} runs */
export function downloadRuns(runs) {
  const lengths = lengthsIn(runs);
  const records = runs.map(
    ({ id, setup, opener, games, total, mean, weighted_mean, worst, lost, histogram }) => ({
      run: id,
      strategy: setup.strategy,
      settings: describe(setup),
      pool: setup.pool,
      ...{ opener, games, total, mean, "weighted mean": weighted_mean ?? "", worst, lost },
      ...Object.fromEntries(lengths.map((length) => [`in ${length}`, histogram[length] ?? 0])),
    }),
  );
  downloadRecords("tilewise-runs.csv", records);
}

/** @param {Run[]} runs */
export function downloadGames(runs) {
  const records = runs.flatMap(({ id, setup, played }) =>
    played.map((game) => ({
      run: id,
      strategy: setup.strategy,
      pool: setup.pool,
      answer: game.answers.join(" "),
      ...columnsOf(game),
    })),
  );
  downloadRecords("tilewise-games.csv", records);
}

/** @param {import("./runs.js").Comparison} comparison */
export function downloadComparison({ benchmark: [first, second], setups }) {
  const records = first.played.map((a, place) => {
    const b = second.played[place];
    return {
      answer: a.answers.join(" "),
      difference: a.solved && b.solved ? a.guesses.length - b.guesses.length : "",
      ...{ strategy_a: first.strategy, settings_a: describe(setups[0]), ...columnsOf(a, "_a") },
      ...{ strategy_b: second.strategy, settings_b: describe(setups[1]), ...columnsOf(b, "_b") },
    };
  });
  downloadRecords("tilewise-comparison.csv", records);
}

/** @param {Played} game */
const columnsOf = ({ guesses, solved, lost }, suffix = "") => ({
  [`guesses${suffix}`]: solved ? guesses.length : "",
  [`lost${suffix}`]: Number(lost),
  [`words${suffix}`]: guesses.join(" "),
});

/**
 * @param {string} name
 * @param {Record<string, string | number>[]} records
 */
const downloadRecords = (name, records) =>
  download(name, toCsv([Object.keys(records[0]), ...records.map(Object.values)]), "text/csv");
