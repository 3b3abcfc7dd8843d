/** A chat's standings over several days: as a table, as each player's line over time, and as text to send back. */

import { useState } from "../../../vendor/preact.js";
import { formatNumber, listOf, say, sayCount } from "../../messages.js";
import { LineChart } from "../../ui/chart.js";
import { Select } from "../../ui/controls.js";
import { Figures, Table } from "../../ui/figures.js";
import { dayTitle, MOST_PLAYERS, More, Name, puzzleName, scoreOf } from "./chat.js";

/**
 * @typedef {import("../../solver/replies.js").Table} GameTable
 * @typedef {import("../../solver/replies.js").Standing} Standing
 */

const LEAST_STREAK = 2;

/** @param {GameTable} table */
const datedDays = ({ days }) => days.filter(({ number, date }) => number !== null || date);

/** @param {GameTable} table */
const standingsTitle = (table) =>
  sayCount("Standings over {count} day", "Standings over {count} days", datedDays(table).length);

/** @param {{table: GameTable}} props */
export function Standings({ table }) {
  if (!table.standings.length) return null;
  const rows = table.standings
    .slice(0, MOST_PLAYERS)
    .map(({ place, name, mean, played, streak }) => [
      formatNumber(place),
      <Name name={name} />,
      formatNumber(mean, ".2f"),
      formatNumber(played),
      streak < LEAST_STREAK ? "–" : formatNumber(streak),
    ]);
  const headings = [say("Place"), say("Player"), say("Average"), say("Played"), say("Streak")];
  return (
    <div class="stack standings">
      <Table caption={standingsTitle(table)} headings={headings} rows={rows} />
      <More count={table.standings.length - MOST_PLAYERS} />
      <p class="muted small">
        {say(
          "A loss counts as one guess over the limit. Anyone who played under half the days comes last. A streak is the puzzles solved in a row, up to the latest.",
        )}
      </p>
    </div>
  );
}

/** @param {{table: GameTable}} props */
export function OverTime({ table }) {
  const [chosen, choose] = useState(0);
  const players = table.standings.slice(0, MOST_PLAYERS);
  const player = players[chosen] ?? players[0];
  if (!player) return null;
  return (
    <details>
      <summary>{say("Each player over time")}</summary>
      <div class="stack">
        <Select
          label={say("Player")}
          options={players.map(({ name }, place) => [place, name])}
          value={players.indexOf(player)}
          onChange={choose}
        />
        <Figures
          pairs={[
            [say("Days won"), formatNumber(player.days_won)],
            [say("Lost"), formatNumber(player.lost)],
            [say("Best streak"), formatNumber(player.best_streak)],
          ]}
        />
        <Trend table={table} player={player} />
      </div>
    </details>
  );
}

/**
 * Fewer guesses are better, so they are drawn higher. Every player's chart has the same scale.
 * @param {{table: GameTable, player: Standing}} props
 */
function Trend({ table, player }) {
  const periods = player.trend.map((_, period) =>
    table.standings.slice(0, MOST_PLAYERS).flatMap(({ trend }) => trend[period] ?? []),
  );
  const best = Math.floor(Math.min(...periods.flat()));
  const worst = Math.max(Math.ceil(Math.max(...periods.flat())), best + 1);
  /** @param {number} mean */
  const height = (mean) => (worst - mean) / (worst - best);
  /** @param {(number | null)[]} means */
  const points = (means) =>
    means.flatMap((mean, period) => (mean ? { x: period / (means.length - 1), y: height(mean) } : []));
  const group = periods.map((means) => means.reduce((sum, mean) => sum + mean / means.length, 0));
  const days = datedDays(table);
  const averages = listOf(player.trend.flatMap((mean) => (mean ? formatNumber(mean, ".1f") : [])));
  return (
    <LineChart
      title={say("Guesses")}
      spoken={say("The average guesses of {name}, earliest first: {averages}.", {
        name: player.name,
        averages,
      })}
      series={[
        { name: player.name, look: "main", points: points(player.trend) },
        { name: say("The group"), look: "other", points: points(group) },
      ]}
      columns={[days[days.length - 1], days[0]].map((day, at) => ({ at, text: puzzleName(day) }))}
      levels={[best, (best + worst) / 2, worst].map((mean) => ({
        at: height(mean),
        text: formatNumber(mean),
      }))}
    />
  );
}

/**
 * A day's table and the standings, for a chat. It names no word, so it spoils nothing.
 * @param {GameTable} table
 * @param {import("./chat.js").Day} day
 */
export function asText(table, day) {
  const results = day.results.map((each) =>
    say("{place}. {name}: {score}", {
      place: each.place,
      name: each.name ?? say("No name"),
      score: scoreOf(each),
    }),
  );
  const standings = table.standings.map(({ place, name, played, streak, ...rest }) => {
    const mean = formatNumber(rest.mean, ".2f");
    return streak < LEAST_STREAK
      ? say("{place}. {name}: {mean}, played {played}", { place, name, mean, played })
      : say("{place}. {name}: {mean}, played {played}, streak {streak} 🔥", {
          place,
          name,
          mean,
          played,
          streak,
        });
  });
  const overall = standings.length ? ["", standingsTitle(table), ...standings] : [];
  return [table.game, dayTitle(day), ...results, ...overall].join("\n").trim();
}
