/** The statistics: totals, a histogram, the latest games and their trend, for one kind of game at a time. */

import { useMemo, useState } from "../../../vendor/preact.js";
import { range } from "../../game/game.js";
import { formatNumber, say, sayCount, sentences } from "../../messages.js";
import { getState, live } from "../../state/store.js";
import { capitalOn } from "../../ui/capitals.js";
import { LineChart } from "../../ui/chart.js";
import { Select } from "../../ui/controls.js";
import { Figures, Histogram, Table } from "../../ui/figures.js";
import { number, percent } from "../../ui/format.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { byOpener, histogram, TREND_GAMES, TREND_WINDOW, totals, trend } from "./figures.js";
import { LatestGames, UnfinishedGames } from "./lists.js";
import { isWordle, kindOf, streaks } from "./puzzles.js";
import { puzzlesOf } from "./results.js";
import { Scores } from "./scores.js";
import { Transfer } from "./transfer.js";

/** @typedef {import("./records.js").Saved} Saved */
/** @typedef {import("./results.js").Puzzle} Puzzle */

await loadStyles(new URL("stats.css", import.meta.url));

const [LISTED_OPENERS, MOST_LEVELS] = [8, 7];

export const open = () => openSheet({ title: say("Statistics") }, <Statistics />);

const Statistics = () => (
  <>
    {live.unsaved && (
      <p class="callout warn small">
        {sentences(
          say("This browser’s storage is full or blocked."),
          say("Export your games, or the newest will go when you close the page."),
        )}
      </p>
    )}
    <Results />
    <UnfinishedGames />
    <Transfer />
  </>
);

function Results() {
  const { games } = live.model;
  const puzzles = useMemo(() => puzzlesOf({ games }), [games]);
  return puzzles.length ? (
    <ByKind puzzles={puzzles} />
  ) : (
    <p>{say("Finish a game and it is counted here.")}</p>
  );
}

/**
 * The kind of the game on screen is shown first, or else the one that was played last.
 * @param {{puzzles: Puzzle[]}} props
 */
function ByKind({ puzzles }) {
  const [chosen, choose] = useState(() => kindOf({ ...getState().stored, rules: getState().game }));
  const kinds = [...new Set(puzzles.map(({ kind }) => kind).reverse())];
  const kind = kinds.includes(chosen) ? chosen : kinds[0];
  return (
    <>
      {kinds.length > 1 ? (
        <Select
          label={say("Kind of game")}
          options={kinds.map((each) => [each, each])}
          value={kind}
          onChange={choose}
        />
      ) : (
        <h3>{kind}</h3>
      )}
      <Report key={kind} puzzles={puzzles.filter((each) => each.kind === kind)} />
    </>
  );
}

/** @param {{puzzles: Puzzle[]}} props All of one kind. */
function Report({ puzzles }) {
  const games = puzzles.map(({ result }) => result);
  const { won, guesses, streak } = totals(games);
  const daily = isWordle(puzzles[0].tries[0]) && streaks(games, live.model.today);
  return (
    <>
      <Figures
        pairs={[
          [say("Played"), number(games.length)],
          [say("Won"), percent(won / games.length)],
          [say("Average"), guesses ? formatNumber(guesses, ".2f") : "–"],
          daily ? [say("Streak"), number(daily.current)] : [say("In a row"), number(streak)],
        ]}
      />
      {daily && (
        <p class="muted small">
          {sayCount(
            "Longest streak: {count} puzzle won in a row.",
            "Longest streak: {count} puzzles won in a row.",
            daily.longest,
          )}
        </p>
      )}
      <h3>{say("Guesses")}</h3>
      <Histogram counts={histogram(games)} />
      <LatestGames puzzles={puzzles} />
      {games.length > 1 && <TrendChart games={games} />}
      <Scores puzzles={puzzles} />
      <OpenerTable games={games} />
    </>
  );
}

/** @param {{games: Saved[]}} props */
function TrendChart({ games }) {
  const steps = trend(games).slice(-TREND_GAMES);
  const most = Math.max(...steps.map(({ value }) => value), 6);
  /** @param {number} guesses */
  const height = (guesses) => (guesses - 1) / (most - 1);
  /** @param {"value" | "mean"} key */
  const points = (key) =>
    steps.map((step, place) => ({ x: place / (steps.length - 1), y: height(step[key]) }));
  const levels = range(most).filter((level) => level % Math.ceil(most / MOST_LEVELS) === 0);
  return (
    <LineChart
      title={say("Trend")}
      spoken={sayCount(
        "Over {count} game, the average of guesses went from {first} to {last}.",
        "Over {count} games, the average of guesses went from {first} to {last}.",
        steps.length,
        {
          first: formatNumber(steps[0].mean, ".1f"),
          last: formatNumber(steps[steps.length - 1].mean, ".1f"),
        },
      )}
      series={[
        { name: say("Average of {games}", { games: TREND_WINDOW }), look: "mean", points: points("mean") },
        { name: say("Game"), look: "dots", points: points("value") },
      ]}
      columns={[
        { at: 0, text: say("Game {number}", { number: games.length - steps.length + 1 }) },
        { at: 1, text: say("Latest") },
      ]}
      levels={levels.map((level) => ({ at: height(level + 1), text: String(level + 1) }))}
    />
  );
}

/** @param {{games: Saved[]}} props */
const OpenerTable = ({ games }) => (
  <Table
    caption={say("By opener")}
    headings={[say("Opener"), say("Played"), say("Won"), say("Average")]}
    rows={byOpener(games)
      .slice(0, LISTED_OPENERS)
      .map(({ word, played, won, guesses }) => [
        <span class="word">{capitalOn(word, games[0].list)}</span>,
        number(played),
        percent(won / played),
        guesses ? formatNumber(guesses, ".2f") : "–",
      ])}
  />
);
