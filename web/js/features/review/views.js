/** The parts of a review: totals, the chart, a card for each row, and the solver's own game. */

import { makeRow, range } from "../../game/game.js";
import { capital } from "../../ui/capitals.js";
import { number, plural } from "../../ui/format.js";
import { letterBox } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { el } from "../../ui/old/dom.js";
import { figures } from "../../ui/old/figures.js";
import { miniBoard } from "../../ui/old/tiles.js";
import { lineChart } from "./chart.js";
import { moveCard } from "./move.js";

/**
 * @typedef {import("../../game/game.js").Game} Game
 * @typedef {import("../../solver/replies.js").CountedRow} Step
 * @typedef {import("../../solver/replies.js").Review} Review
 */

const MOST_COLUMNS = 14;

/** @param {Review} review @param {Game} game @param {((answers: string[]) => unknown) | null} retry Null while it is being worked out. @param {Set<number>} opened */
export function reviewView(review, game, retry, opened) {
  return [
    review.note && el("p", { class: "callout small" }, review.note),
    figures([
      ["Guesses", review.outcome === "lost" ? "Lost" : review.guesses],
      ["Skill", review.rows[0].sentence ? (review.skill ?? "–") : "…"],
      ["Luck", review.luck ?? "–"],
    ]),
    el(
      "ol",
      { class: "review-rows stack" },
      review.rows.map((_, row) => moveCard(review, row, opened)),
    ),
    wordsChart(review),
    retry ? solverCard(review, game, retry) : waiting("Playing the solver’s own game…"),
    retry && method(game),
  ];
}

/** @param {string} text */
const waiting = (text) => el("p", { class: "muted" }, text);

/** Words left on a scale of powers of ten, with one more step below for the win. @param {Review} review */
function wordsChart({ rows, solver }) {
  const start = rows[0].likely_before;
  const [top, last] = [Math.log10(start) + 1, Math.max(rows.length, solver?.rows.length ?? 0)];
  const height = (/** @type {number} */ count) => (count ? (Math.log10(count) + 1) / top : 0);
  const counts = (/** @type {Step[]} */ steps) => [start, ...steps.map((step) => step.likely_after)];
  const labelled = last <= MOST_COLUMNS;
  /** @param {Step[]} steps @param {boolean} withText */
  const points = (steps, withText) =>
    counts(steps).map((count, row) => ({
      x: row / last,
      y: height(count),
      text: withText && count ? number(count) : "",
    }));
  /** @type {import("./chart.js").Series[]} */
  const series = [{ name: "You", look: "main", points: points(rows, labelled) }];
  if (solver) series.push({ name: "Solver", look: "other", points: points(solver.rows, false) });
  const powers = range(Math.floor(top)).map((power) => ({
    at: height(10 ** power),
    text: number(10 ** power),
  }));
  return lineChart({
    title: "Words left",
    spoken: `Words left at the start and after each of your rows: ${counts(rows).map(number).join("; ")}.`,
    series,
    columns: range(last + 1)
      .filter((row) => labelled || row % 5 === 0)
      .map((row) => ({ at: row / last, text: row ? String(row) : "Start" })),
    levels: [{ at: 0, text: "Solved" }, ...powers],
  });
}

/** @param {Review} review @param {Game} game @param {(answers: string[]) => unknown} retry */
function solverCard({ solver, answers, candidates }, game, retry) {
  const heading = el("h3", {}, "The solver’s own game");
  if (!solver) {
    const open = candidates.filter((_, board) => !answers[board]);
    const possible = open.map((words) =>
      el("p", { class: "muted small" }, `Likeliest: ${capital(words.join(", "))}`),
    );
    const known = answers.length > 1 ? answers.map((word) => word ?? "?").join(" ") : "";
    return el(
      "section",
      { class: "review-solver stack" },
      heading,
      answerForm(known, answers.length, retry),
      possible,
    );
  }
  const rows = solver.rows.map(({ guess, pattern }) => makeRow(guess, [pattern]));
  const against = game.absurdle ? "the adversary" : capital(answers.join(", "));
  const result = `${plural(rows.length, "guess")}${solver.outcome === "lost" ? ", which is a loss" : ""}`;
  return el(
    "section",
    { class: "review-solver stack" },
    heading,
    el("p", {}, `Starting afresh against ${against}, it takes ${result}.`),
    el(
      "div",
      { class: "review-boards" },
      range(game.boards).map((board) => miniBoard(rows, board)),
    ),
  );
}

/** @param {string} value @param {number} boards @param {(answers: string[]) => unknown} retry */
export function answerForm(value, boards, retry) {
  const input = letterBox(value, () => {}, { required: true });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    retry(input.value.split(/[\s,;]+/).filter(Boolean));
  };
  const label = boards > 1 ? "What were the words, board by board?" : "What was the word?";
  return el(
    "form",
    { class: "stack", onsubmit },
    field(label, input),
    el("button", { class: "button primary" }, "Play it"),
  );
}

/** @param {Game} game */
function method({ absurdle, boards }) {
  const lines = absurdle
    ? [
        "Skill compares the words that your guess leaves with the fewest that any guess can leave. The adversary leaves nothing to luck.",
      ]
    : [
        "Skill is 99 for the best move, and 0 for one that costs a whole guess on average. Risking a loss counts against it too.",
        "Luck ranks the colours that you got among all that your guess could have got. It averages 50.",
        "A score with ~ is an estimate: there were too many words to try every way of playing on.",
        "The counts leave out words that are too rare to be a likely answer.",
        boards > 1 && "Words are counted over all the open boards.",
      ];
  const paragraphs = lines.map((line) => line && el("p", {}, line));
  return el(
    "details",
    {},
    el("summary", {}, "How this is scored"),
    el("div", { class: "stack muted small" }, paragraphs),
  );
}
