/** A group chat: the day's table, the standings, and what friends' rows could have been. Names are only ever text. */

import { gameRequest } from "../../game/game.js";
import { viewOf } from "../../model/games.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { number, plural } from "../../ui/format.js";
import { answerArea } from "../../ui/old/answers.js";
import { table } from "../../ui/old/controls.js";
import { el } from "../../ui/old/dom.js";
import { miniRow } from "../../ui/old/tiles.js";
import { finishedGame } from "./finished.js";

/**
 * @typedef {import("../../solver/replies.js").Chat} Chat
 * @typedef {import("../../solver/replies.js").Day} Day
 * @typedef {import("../../solver/replies.js").Result} Result
 * @typedef {NonNullable<ReturnType<typeof finishedGame>>} Finished
 */

const MOST_PLAYERS = 100;

/** A name in a right-to-left script must not turn its neighbours round. @param {string | null} name */
export const nameOf = (name) => el("bdi", { class: "player" }, name ?? "No name");

/** @param {Result} result */
const scoreOf = ({ guesses, lost, hard }) => `${guesses ?? (lost ? "Lost" : "Unfinished")}${hard ? "*" : ""}`;

/** @param {unknown[]} all */
const rest = (all) =>
  all.length > MOST_PLAYERS &&
  el("p", { class: "muted small" }, `And ${number(all.length - MOST_PLAYERS)} more.`);

/** @param {Day} day */
export function dayTable({ number: puzzle, results }) {
  const rows = results
    .slice(0, MOST_PLAYERS)
    .map((each) => [number(each.place), nameOf(each.name), scoreOf(each)]);
  return [
    table(["Place", "Player", "Guesses"], rows, puzzle === null ? "Results" : `Results of ${number(puzzle)}`),
    rest(results),
    results.some(({ hard }) => hard) && el("p", { class: "muted small" }, "* Hard mode."),
  ];
}

/** @param {Chat} chat */
export function standingsTable({ standings, days }) {
  const rows = standings
    .slice(0, MOST_PLAYERS)
    .map((each) => [
      number(each.place),
      nameOf(each.name),
      each.mean.toFixed(2),
      number(each.played),
      number(each.days_won),
    ]);
  const title = `Standings over ${plural(days.filter((day) => day.number !== null).length, "day")}`;
  const rule = "A loss counts as one guess over the limit. Anyone who played under half the days comes last.";
  return rows.length
    ? [
        table(["Place", "Player", "Average", "Played", "Days won"], rows, title),
        rest(standings),
        el("p", { class: "muted small" }, rule),
      ]
    : [];
}

/** @param {Day} day @param {AbortSignal} signal */
export function friendsRows({ number: puzzle, results }, signal) {
  const finished = finishedGame(getState().model, puzzle);
  if (!finished?.answer) {
    const first = finished ? "Name the word in your game’s review" : "Finish this puzzle here";
    return el("p", { class: "muted small" }, `${first} to see what each row could have been.`);
  }
  const players = results
    .slice(0, MOST_PLAYERS)
    .map((result, place) => playerRows(result, finished, signal, !place));
  return el("section", {}, el("h3", {}, "What their rows could have been"), players);
}

/** The words are worked out when the player is first opened. @param {Result} result @param {Finished} finished @param {AbortSignal} signal @param {boolean} open */
function playerRows(result, finished, signal, open) {
  const area = answerArea(signal);
  const ontoggle = () => area.node.firstChild || area.show((asked) => rowWords(result, finished, asked));
  const summary = el("summary", {}, nameOf(result.name), ` · ${scoreOf(result)}`);
  return el("details", { class: "friend-rows", open, ontoggle }, summary, area.node);
}

/** @param {Result} result @param {Finished} finished @param {AbortSignal} signal */
async function rowWords({ patterns }, { stored, answer }, signal) {
  const game = gameRequest(viewOf(getState().model, stored));
  const rows = await ask("chat.rows", { game, answer, patterns }, { signal });
  if (rows.some(({ count }) => !count))
    return el(
      "p",
      { class: "muted" },
      `No words give this grid against ${capital(answer)}, so it is of another puzzle.`,
    );
  return rows.map(({ pattern, count, words }) => {
    const more =
      count > words.length && el("span", { class: "muted" }, ` and ${number(count - words.length)} more`);
    return el("p", { class: "small" }, miniRow("", pattern), el("span", {}, capital(words.join(", ")), more));
  });
}
