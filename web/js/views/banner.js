/** The one line under the board. Its height is fixed, so that nothing moves while the player is tapping. */

import { GREY, guessLimit, guessOf, hasClues, isSolved, openBoards } from "../game/game.js";
import { isBlank, offeredGame, outcomeOf } from "../model/games.js";
import { act } from "../state/actions.js";
import { solveBoard, winWith } from "../state/entry.js";
import { getState, isConcealed, update, watch } from "../state/store.js";
import { capital } from "../ui/capitals.js";
import { shortDate } from "../ui/format.js";
import { button, byId, el, fill, iconButton } from "../ui/old/dom.js";
import { colourName } from "../ui/tiles.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../state/types.js").Banner} Banner */
/** @typedef {Banner & {row: number}} Doubt */

/** The least chance of a word that the line names, unless it can name them all. */
const WORTH_NAMING = 0.01;

/** The last warning about a row, which stays true while only colours change. @type {{guesses: string, doubt: Doubt | null}} */
let known = { guesses: "", doubt: null };
/** The warnings that the player has closed, each with its game's id. */
const dismissed = new Set();

export function showBanner() {
  watch((state) => [JSON.stringify(choose(state)), state.look], paint);
}

/** @param {State} state */
function paint(state) {
  const { text = "", tone = "", action } = choose(state) ?? {};
  const dismiss = () => {
    dismissed.add(getState().stored.id + text);
    update({});
  };
  fill(
    byId("banner"),
    text && el("p", { role: tone ? "alert" : null }, text),
    action && button(action.label, () => choose(getState())?.action?.run(), "small"),
    tone && iconButton("close", "Dismiss the warning", dismiss),
  ).className = tone;
}

/** The most pressing line. @param {State} state @returns {Banner | null} */
function choose(state) {
  const { game, banners, stored } = state;
  const { update, ...offered } = banners;
  const doubt = game.referee ? null : rowDoubt(state);
  const lines = [earlierDay(state), doubt?.row === game.rows.length - 1 && doubt, ...Object.values(offered)];
  const pressing = lines.find((line) => line && !dismissed.has(stored.id + line.text));
  // A row that waits for its colours needs the line more than an update does.
  return (
    pressing || (!stored.unconfirmed.length && update) || offer(state) || numbered(coaching(state), state)
  );
}

/** A tab that was left open still shows its game. @param {State} state @returns {Banner | null} */
function earlierDay({ stored, model }) {
  if (stored.kind !== "own" || isBlank(stored) || stored.day >= model.today || stored.touched >= model.today)
    return null;
  const action = { label: "Today’s game", run: () => act({ type: "arrive" }) };
  // Only an unfinished game can take today's guesses by mistake.
  const tone = outcomeOf(stored) === "playing" ? "warn" : undefined;
  return { text: `This game is from ${shortDate(stored.day)}.`, tone, action };
}

/** @param {State} state @returns {Banner | null} */
function offer({ model, draft }) {
  const left = !draft && offeredGame(model);
  if (!left) return null;
  const run = () => act({ type: "resume", id: left.id });
  if (outcomeOf(left) !== "playing")
    return { text: "You have played today.", action: { label: "Today’s game", run } };
  const when = left.day && (left.day === model.today ? " today" : ` on ${shortDate(left.day)}`);
  const what = left.kind === "practice" ? "practice" : "a game";
  return { text: `You left ${what} unfinished${when}.`, action: { label: "Resume", run } };
}

/** The last row whose word is off the list or breaks hard mode. @param {State} state @returns {Doubt | null} */
function rowDoubt({ game, status }) {
  const guesses = game.rows.map(guessOf).join();
  if (!status) return guesses === known.guesses ? known.doubt : null;
  const word = (/** @type {number} */ row) => capital(guessOf(game.rows[row]));
  const doubts = [
    ...status.unknown.map((row) => ({
      row,
      text: `${word(row)} is not in the word list, but is used anyway.`,
    })),
    ...status.violations.map(({ row, message }) => ({
      row,
      text: `${word(row)} breaks ${game.ultra ? "ultra " : ""}hard mode: ${message}`,
    })),
  ];
  const last = doubts.sort((one, other) => one.row - other.row).at(-1);
  const action = { label: "Edit", run: () => openPanel("rows", last?.row) };
  known = { guesses, doubt: last ? { ...last, tone: "warn", action } : null };
  return known.doubt;
}

/** With several boards the rows scroll out of sight, so the line says which guess it is. @param {Banner | null} line @param {State} state */
function numbered(line, { game, draft, stored }) {
  if (!line || game.boards === 1) return line;
  const isNext = Boolean(draft || game.referee || !stored.unconfirmed.length);
  const [number, limit] = [game.rows.length + Number(isNext), guessLimit(game)];
  if (number > limit) return line;
  const isTight = isNext && openBoards(game).length === limit - game.rows.length;
  return { text: `Guess ${number} of ${limit}. ${isTight ? "Each must now solve a board." : line.text}` };
}

/** What to do next. @param {State} state @returns {Banner | null} */
function coaching(state) {
  const { game, draft, stored } = state;
  if (isSolved(game) || (game.referee && outcomeOf(stored) === "lost")) return null;
  if ([...draft].length === game.length) return { text: "Press Enter to add the row." };
  if (game.referee) return { text: "Type a guess. Tilewise colours it." };
  if (draft && game.rows.length) return { text: "Type the word you played next." };
  if (game.rows.length) return likeliest(state) ?? lastRow(state);
  if (hasClues(game)) return { text: "Your clues count. Type your next guess." };
  return { text: `Type the word you played${isConcealed(state) ? "" : ", or tap a suggestion"}.` };
}

/** Both ways to end a game name their word, so that one is never taken for the other. @param {State} state @returns {Banner} */
function lastRow({ game, look, stored, coloursVerified }) {
  const word = capital(guessOf(game.rows[game.rows.length - 1]));
  const coloured = coloursVerified ? "Type your next word." : "Tap tiles to match your colours.";
  const text = look.coaching ?? (stored.unconfirmed.length ? `Colour ${word}: tap its tiles.` : coloured);
  if (game.boards > 1)
    return { text: stored.unconfirmed.length ? `Colour ${word} on each board.` : "Type your next word." };
  return { text, action: { label: `${word} is all ${colourName(2)}`, run: () => solveBoard(0) } };
}

/** A glimpse of the candidates, once colouring has stopped and a few of them hold most of the chance. @param {State} state @returns {Banner | null} */
function likeliest({ game, stored, status, colouring }) {
  const isUntouched = game.rows.length === 1 && game.rows[0].endsWith(GREY.repeat(game.length));
  const isEarly = colouring || isUntouched || stored.unconfirmed.length > 0;
  if (isEarly || game.boards > 1 || isConcealed({ game }) || status?.outcome !== "playing") return null;
  const { candidates, count } = status.boards[0];
  const most = game.length > 6 ? 2 : 3;
  const first = candidates.slice(0, most).filter(({ chance }) => count <= most || chance >= WORTH_NAMING);
  if (first.reduce((sum, { chance }) => sum + chance, 0) < 0.5) return null;
  const words = first.map(({ word }) => capital(word));
  const action =
    count === 1
      ? { label: `I won with ${words[0]}`, run: () => winWith(first[0].word) }
      : { label: "I won with…", run: () => openPanel("won") };
  return { text: `${count > words.length ? "Likeliest" : "Left"}: ${words.join(", ")}`, action };
}
