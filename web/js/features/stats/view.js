/** The statistics: totals, a histogram, a trend and the latest games. */

import { guessOf, range } from "../../game/game.js";
import { getState } from "../../state/store.js";
import { capitalOn } from "../../ui/capitals.js";
import { longDate, number, percent, plural } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { field, select } from "../../ui/old/controls.js";
import { button, el, fill, iconButton, loadStyles } from "../../ui/old/dom.js";
import { histogram as bars, figures } from "../../ui/old/figures.js";
import { openSheet } from "../../ui/old/sheet.js";
import { runFeature } from "../loader.js";
import { lineChart } from "../review/chart.js";
import { histogram, kindOf, TREND_GAMES, TREND_WINDOW, totals, trend } from "./figures.js";
import { streaks } from "./puzzles.js";
import { deleteGames, gamesOf, putGames, savedGames } from "./saved.js";
import { isReviewable, openerTable, scoresOverTime } from "./scores.js";
import { transferButtons } from "./transfer.js";
import { unfinishedGames } from "./unfinished.js";

/** @typedef {import("./records.js").Saved} Saved */

await loadStyles(new URL("stats.css", import.meta.url));

const [LISTED_GAMES, MOST_LEVELS] = [10, 7];
/** The kind of game that has one puzzle a day. */
const DAILY = "Wordle";
const UNSAVED =
  "This browser’s storage is full or blocked. Export your games, or the newest will go when you close the page.";
const KEEPING =
  "Games are kept in this browser only. Safari clears them after a week without a visit, unless you add Tilewise to the home screen. Export makes a copy.";

export function open() {
  const { body, close, signal } = openSheet({ title: "Statistics" });
  const choice = { kind: "" };
  const draw = () => {
    const games = savedGames();
    fill(
      body,
      getState().unsaved && el("p", { class: "callout warn small" }, UNSAVED),
      games.length
        ? byKind(games, choice, redraw, signal)
        : el("p", {}, "Finish a game and it is counted here."),
      unfinishedGames(close, (game) => remove([game], redraw)),
      transferButtons(games, redraw),
      el("p", { class: "muted small" }, KEEPING),
    );
  };
  const redraw = () => {
    draw();
    body.focus();
  };
  draw();
}

/** @param {Saved[]} games @param {{kind: string}} choice Outlasts a redrawing. @param {() => void} redraw @param {AbortSignal} signal */
function byKind(games, choice, redraw, signal) {
  const kinds = [...new Set(games.map(kindOf).reverse())];
  const report = el("div", { class: "stack" });
  /** @param {string} kind */
  const show = (kind) => {
    choice.kind = kind;
    return fill(
      report,
      sections(
        games.filter((game) => kindOf(game) === kind),
        redraw,
        signal,
      ),
    );
  };
  const first = kinds.includes(choice.kind) ? choice.kind : kinds[0];
  const options = kinds.map((kind) => /** @type {[string, string]} */ ([kind, kind]));
  return [kinds.length > 1 ? field("Kind of game", select(options, first, show)) : null, show(first)];
}

/** @param {Saved[]} games @param {() => void} redraw @param {AbortSignal} signal */
function sections(games, redraw, signal) {
  const { won, guesses, streak } = totals(games);
  const daily = kindOf(games[0]) === DAILY && streaks(games, getState().model.today);
  return [
    figures([
      ["Played", number(games.length)],
      ["Won", percent(won / games.length)],
      ["Average", guesses?.toFixed(2) ?? "–"],
      daily ? ["Streak", number(daily.current)] : ["In a row", number(streak)],
    ]),
    daily &&
      el("p", { class: "muted small" }, `Longest streak: ${plural(daily.longest, "puzzle")} won in a row.`),
    el("h3", {}, "Guesses"),
    bars(histogram(games)),
    games.length > 1 && trendChart(games),
    ...scoresOverTime(games, redraw, signal),
    openerTable(games),
    el("h3", {}, "Latest games"),
    el(
      "ul",
      { class: "stats-games" },
      games
        .slice(-LISTED_GAMES)
        .reverse()
        .map((game) => gameLine(game, redraw)),
    ),
  ];
}

/** @param {Saved[]} games */
function trendChart(games) {
  const steps = trend(games).slice(-TREND_GAMES);
  const most = Math.max(...steps.map(({ value }) => value), 6);
  const height = (/** @type {number} */ guesses) => (guesses - 1) / (most - 1);
  const points = (/** @type {"value" | "mean"} */ key) =>
    steps.map((step, place) => ({ x: place / (steps.length - 1), y: height(step[key]) }));
  const levels = range(most).filter((level) => level % Math.ceil(most / MOST_LEVELS) === 0);
  return lineChart({
    title: "Trend",
    spoken: `Over ${plural(steps.length, "game")}, the running mean of guesses went from ${steps[0].mean.toFixed(1)} to ${steps.at(-1)?.mean.toFixed(1)}.`,
    series: [
      { name: `Mean of ${TREND_WINDOW}`, look: "mean", points: points("mean") },
      { name: "Game", look: "dots", points: points("value") },
    ],
    columns: [
      { at: 0, text: `Game ${number(games.length - steps.length + 1)}` },
      { at: 1, text: "Latest" },
    ],
    levels: levels.map((level) => ({ at: height(level + 1), text: String(level + 1) })),
  });
}

/** @param {Saved} game @param {() => void} redraw */
function gameLine(game, redraw) {
  const { day, rows, outcome, answers } = game;
  const word = answers.join(", ") || (outcome === "won" ? guessOf(rows[rows.length - 1]) : "");
  const result = outcome === "won" ? plural(rows.length, "guess") : "Lost";
  return el(
    "li",
    {},
    el(
      "p",
      {},
      el("span", { class: "word" }, capitalOn(word, game.list)),
      word ? ` · ${result}` : result,
      el("span", { class: "muted small" }, longDate(day)),
    ),
    isReviewable(game) &&
      button("Review", () => runFeature("review", "openSaved", gamesOf(game)[0], answers), "small"),
    iconButton("close", `Delete the game of ${longDate(day)}`, () => remove(gamesOf(game), redraw)),
  );
}

/** @param {import("../../model/types.js").StoredGame[]} games @param {() => void} redraw */
function remove(games, redraw) {
  const restore = () => {
    putGames(games);
    redraw();
  };
  deleteGames(games);
  redraw();
  notify("Game deleted.", { action: { label: "Undo", run: restore } });
}
