/** Finished runs, side by side: one table of figures, then each run's histogram and hardest words. */

import { range } from "../../game/game.js";
import { capital } from "../../ui/capitals.js";
import { download, toCsv } from "../../ui/files.js";
import { number, plural } from "../../ui/format.js";
import { table } from "../../ui/old/controls.js";
import { button, el, iconButton } from "../../ui/old/dom.js";
import { histogram as bars } from "../../ui/old/figures.js";
import { removeRun } from "./runs.js";
import { describe, titleOf } from "./setup.js";

/** @typedef {import("./runs.js").Run} Run */

const HARDEST = 5;

/** @param {Run[]} runs */
export function resultsOf(runs) {
  if (!runs.length)
    return [el("p", { class: "muted" }, "Run a strategy, change something, and run again to compare.")];
  const scale = scaleOf(runs);
  return [
    runs.length > 1 && comparison(runs),
    el(
      "div",
      { class: "lab-runs" },
      runs.map((run) => card(run, scale)),
    ),
    el(
      "div",
      { class: "cluster" },
      button("Download runs (CSV)", () => download("tilewise-runs.csv", runsCsv(runs), "text/csv"), "small"),
      button(
        "Download games (CSV)",
        () => download("tilewise-games.csv", gamesCsv(runs), "text/csv"),
        "small",
      ),
    ),
  ];
}

/** @param {Run} run */
const nameOf = ({ id, setup }) => `${id}. ${titleOf(setup)}`;

/** @param {Run} run */
const conditionsOf = ({ opener, setup, games }) =>
  `${capital(opener)}, ${describe(setup)}, ${plural(games, "game")}`;

/** @param {Run} run */
const meanOf = ({ total, mean }) => (total ? mean.toFixed(3) : "–");

/** @param {Run[]} runs */
function comparison(runs) {
  const rows = runs.map((run) => [
    el("span", { class: "lab-name" }, nameOf(run), el("span", { class: "muted small" }, conditionsOf(run))),
    meanOf(run),
    run.worst,
    number(run.lost),
  ]);
  return table(["Run", "Mean", "Worst", "Lost"], rows, "Guesses a game");
}

/** Every histogram gets the same rows and the same scale. @param {Run[]} runs */
function scaleOf(runs) {
  const lengths = runs.flatMap(({ histogram }) => Object.keys(histogram).map(Number));
  const shares = runs.flatMap(({ histogram, games }) =>
    Object.values(histogram).map((count) => count / games),
  );
  return {
    lengths: range(Math.max(0, ...lengths) + 1).slice(Math.min(...lengths)),
    tallest: Math.max(...shares),
  };
}

/** @param {Run} run @param {ReturnType<typeof scaleOf>} scale */
function card(run, { lengths, tallest }) {
  if (run.setup.absurdle) return frame(run, duel(run));
  /** @type {[number, number][]} */
  const counts = lengths.map((length) => [length, run.histogram[length] ?? 0]);
  const hardest = run.hardest
    .slice(0, HARDEST)
    .map(({ answers, guesses }) => `${capital(answers.join("+"))} (${guesses.length})`);
  return frame(
    run,
    el(
      "p",
      {},
      el("span", { class: "figure" }, meanOf(run)),
      ` guesses on average, ${number(run.lost)} lost`,
    ),
    run.weighted_mean &&
      el("p", { class: "small" }, `${run.weighted_mean.toFixed(3)} with each answer weighted by its chance.`),
    run.unsolved.length > 0 &&
      el(
        "p",
        { class: "small" },
        `${plural(run.unsolved.length, "answer")} not on this list: lost, and left out of the mean.`,
      ),
    bars(counts, tallest * run.games),
    hardest.length > 0 && el("p", { class: "small" }, el("strong", {}, "Hardest: "), hardest.join(", ")),
  );
}

/** @param {Run} run */
const duel = ({ played: [{ guesses, solved }] }) =>
  el(
    "p",
    {},
    el("span", { class: "figure" }, guesses.length),
    ` ${guesses.length === 1 ? "guess" : "guesses"} ${solved ? "beat" : "did not beat"} the adversary: ${capital(guesses.join(", "))}.`,
  );

/** @param {Run} run @param {import("../../ui/old/dom.js").Child[]} figures */
const frame = (run, ...figures) =>
  el(
    "section",
    { class: "card stack lab-run" },
    el(
      "div",
      { class: "spread" },
      el("h3", {}, nameOf(run)),
      iconButton("close", `Remove run ${run.id}`, () => removeRun(run)),
    ),
    el("p", { class: "muted small" }, conditionsOf(run)),
    figures,
  );

/** @param {Run[]} runs */
function runsCsv(runs) {
  const { lengths } = scaleOf(runs);
  const rows = runs.map(
    ({ id, setup, opener, games, total, mean, weighted_mean, worst, lost, histogram }) => [
      ...[id, setup.strategy, describe(setup), opener, games, total, mean, weighted_mean ?? "", worst, lost],
      ...lengths.map((length) => histogram[length] ?? 0),
    ],
  );
  const headings = [
    "run",
    "strategy",
    "settings",
    "opener",
    "games",
    "total",
    "mean",
    "weighted mean",
    "worst",
    "lost",
  ];
  return toCsv([[...headings, ...lengths.map((length) => `in ${length}`)], ...rows]);
}

/** @param {Run[]} runs */
function gamesCsv(runs) {
  const rows = runs.flatMap(({ id, setup, played }) =>
    played.map(({ answers, guesses, solved, lost }) => [
      id,
      setup.strategy,
      answers.join(" "),
      solved ? guesses.length : "",
      Number(lost),
      guesses.join(" "),
    ]),
  );
  return toCsv([["run", "strategy", "answer", "guesses", "lost", "words"], ...rows]);
}
