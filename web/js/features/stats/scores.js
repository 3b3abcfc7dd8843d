/** Skill and luck over time, and results by opener. */

import { DEFAULT_GAME } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { capitalOn } from "../../ui/capitals.js";
import { number, percent, plural, shortDate } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { table } from "../../ui/old/controls.js";
import { button, el } from "../../ui/old/dom.js";
import { lineChart, TOP_SCORE } from "../review/chart.js";
import { reviewOf } from "../review/request.js";
import { byOpener, mean, TREND_GAMES } from "./figures.js";
import { storedGame } from "./records.js";
import { gamesOf } from "./saved.js";

/** @typedef {import("./records.js").Saved} Saved */

const LISTED_OPENERS = 8;
const LEVELS = [0, 50, TOP_SCORE];

/** @param {Saved[]} games @param {() => void} redraw @param {AbortSignal} signal */
export function scoresOverTime(games, redraw, signal) {
  const scored = games.filter(({ skill }) => skill !== null);
  const waiting = games.slice(-TREND_GAMES).filter((game) => game.skill === null && isReviewable(game));
  return [
    scored.length > 1 && scoreChart(scored.slice(-TREND_GAMES)),
    scored.length > 0 && el("p", { class: "muted small" }, means(scored)),
    waiting.length > 0 && scoreButton(waiting, redraw, signal),
  ];
}

/** @param {Saved} game */
export const isReviewable = (game) => supports({ ...DEFAULT_GAME, ...storedGame(game).rules }, "review");

/** @param {Saved[]} scored */
function means(scored) {
  const [skill, luck] = [
    mean(scored.flatMap(({ skill }) => skill ?? [])),
    mean(scored.flatMap(({ luck }) => luck ?? [])),
  ];
  const andLuck = luck === null ? "" : ` and luck ${number(luck)}`;
  return `Skill ${number(skill ?? 0)}${andLuck}, over ${plural(scored.length, "reviewed game")}.`;
}

/** @param {Saved[]} scored */
function scoreChart(scored) {
  /** @param {"skill" | "luck"} key */
  const points = (key) =>
    scored.flatMap(({ [key]: score }, place) =>
      score === null ? [] : [{ x: place / (scored.length - 1), y: score / TOP_SCORE }],
    );
  const [first, last] = [scored[0], scored[scored.length - 1]];
  return lineChart({
    title: "Skill and luck",
    spoken: `Over ${plural(scored.length, "reviewed game")}, skill went from ${first.skill} to ${last.skill}.`,
    series: [
      { name: "Skill", look: "mean", points: points("skill") },
      { name: "Luck", look: "other", points: points("luck") },
    ],
    columns: [
      { at: 0, text: shortDate(first.day) },
      { at: 1, text: "Latest" },
    ],
    levels: LEVELS.map((level) => ({ at: level / TOP_SCORE, text: String(level) })),
  });
}

/** @param {Saved[]} games @param {() => void} redraw @param {AbortSignal} signal */
function scoreButton(games, redraw, signal) {
  const score = async () => {
    const bar = el("progress", { max: games.length, value: 0, "aria-label": "Scoring your games" });
    control.replaceWith(bar);
    let failed = 0;
    for (const game of games) {
      const [stored] = gamesOf(game);
      if (stored) await reviewOf(stored, game.answers, { signal }).catch(() => failed++);
      if (signal.aborted) return;
      bar.value++;
    }
    redraw();
    if (failed) notify(`${plural(failed, "game")} could not be scored. A game’s Review says why.`);
  };
  const control = button(`Work out skill and luck for ${plural(games.length, "game")}`, score, "small");
  return control;
}

/** @param {Saved[]} games */
export function openerTable(games) {
  const rows = byOpener(games)
    .slice(0, LISTED_OPENERS)
    .map(({ word, played, won, guesses }) => [
      el("span", { class: "word" }, capitalOn(word, games[0].list)),
      number(played),
      percent(won / played),
      guesses?.toFixed(2) ?? "–",
    ]);
  return table(["Opener", "Played", "Won", "Average"], rows, "By opener");
}
