/** One day of a group chat: its table, and what friends' rows could have been. Names are only ever text. */

import { useState } from "../../../vendor/preact.js";
import { gameRequest } from "../../game/request.js";
import { formatDay, formatNumber, say } from "../../messages.js";
import { viewOf } from "../../model/games.js";
import { live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { Table } from "../../ui/figures.js";
import { MiniRow } from "../../ui/tiles.js";
import { finishedGame } from "./finished.js";

/**
 * @typedef {import("../../solver/replies.js").Day} Day
 * @typedef {Day["results"][number]} Played
 * @typedef {NonNullable<ReturnType<typeof finishedGame>>} Finished
 */

export const MOST_PLAYERS = 100;

/**
 * A name in a right-to-left script must not turn its neighbours round.
 * @param {{name: string | null}} props
 */
export const Name = ({ name }) => <bdi class="player">{name ?? say("No name")}</bdi>;

/** @param {{count: number}} props How many are not shown. */
export const More = ({ count }) =>
  count > 0 ? <p class="muted small">{say("And {count} more.", { count })}</p> : null;

/** @param {Played} result */
export function scoreOf({ guesses, lost, hard }) {
  if (guesses === null) return lost ? say("Lost") : say("Unfinished");
  return formatNumber(guesses) + (hard ? "*" : "");
}

/** @param {Day} day */
export function puzzleName({ number, date }) {
  if (number !== null) return formatNumber(number);
  return date ? formatDay(date, { dateStyle: "medium" }) : say("No number");
}

/** @param {Day} day */
export const dayTitle = (day) =>
  day.number === null && !day.date ? say("Results") : say("Results of {puzzle}", { puzzle: puzzleName(day) });

/** @param {{day: Day}} props */
export const DayTable = ({ day }) => (
  <>
    <Table
      caption={dayTitle(day)}
      headings={[say("Place"), say("Player"), say("Guesses")]}
      rows={day.results
        .slice(0, MOST_PLAYERS)
        .map((each) => [formatNumber(each.place), <Name name={each.name} />, scoreOf(each)])}
    />
    <More count={day.results.length - MOST_PLAYERS} />
    {day.results.some(({ hard, guesses }) => hard && guesses) && (
      <p class="muted small">{say("* Hard mode.")}</p>
    )}
  </>
);

/** @param {{day: Day}} props */
export function FriendsRows({ day }) {
  const finished = finishedGame(live.model, day.number);
  const players = day.results.filter(({ patterns }) => patterns.length).slice(0, MOST_PLAYERS);
  if (!players.length) return null;
  if (!finished?.answer)
    return (
      <p class="muted small">
        {finished
          ? say("Name the word in your game’s review to see what each row could have been.")
          : say("Finish this puzzle here to see what each row could have been.")}
      </p>
    );
  return (
    <section key={day.number}>
      <h3>{say("What their rows could have been")}</h3>
      {players.map((result, place) => (
        <PlayerRows result={result} finished={finished} startsOpen={!place} />
      ))}
    </section>
  );
}

/**
 * The words are worked out when the player is opened.
 * @param {{result: Played, finished: Finished, startsOpen: boolean}} props
 */
function PlayerRows({ result, finished: { stored, answer }, startsOpen }) {
  const [open, setOpen] = useState(startsOpen);
  const game = gameRequest(viewOf(live.model, stored));
  const work = useAsk("chat.rows", open && { game, answer, patterns: result.patterns });
  return (
    <details class="friend-rows" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Name name={result.name} /> · {scoreOf(result)}
      </summary>
      <Result work={work}>
        {(rows) =>
          rows.every(({ count }) => count) ? (
            rows.map((row) => <RowWords {...row} />)
          ) : (
            <p class="muted">
              {say("No words give this grid against {answer}, so it is of another puzzle.", {
                answer: capital(answer ?? ""),
              })}
            </p>
          )
        }
      </Result>
    </details>
  );
}

/** @param {import("../../solver/replies.js").RowWords} props */
function RowWords({ pattern, count, words }) {
  const [shown, more] = [capital(words.join(", ")), count - words.length];
  return (
    <p class="small">
      <MiniRow pattern={pattern} />
      <span>{more ? say("{words} and {count} more", { words: shown, count: more }) : shown}</span>
    </p>
  );
}
