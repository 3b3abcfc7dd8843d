/** The one line under the board. Its height is fixed, so that nothing moves while the player is tapping. */

import { GREY, guessOf, hasClues, isSolved } from "../game/game.js";

import { solveBoard } from "../state/entry.js";
import { getState, isConcealed, watch } from "../state/store.js";
import { button, byId, el, fill } from "../ui/dom.js";

import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../state/types.js").Banner} Banner */

export function showBanner() {
  watch((state) => [JSON.stringify(choose(state))], paint);
}

/** The last warning about a row, which stays true while only colours change. @type {{guesses: string, doubt: Doubt | null}} */
let known = { guesses: "", doubt: null };

/** @param {State} state */
function paint(state) {
  const { text = "", tone = "", action } = choose(state) ?? {};
  fill(
    byId("banner"),
    text && el("p", { role: tone ? "alert" : null }, text),
    action && button(action.label, () => choose(getState())?.action?.run(), "small"),
  ).className = tone;
}

/** The most pressing line. @param {State} state @returns {Banner | null} */
function choose(state) {
  const { game, banners, draft } = state;
  const { resume, update, ...offered } = banners;
  const doubt = game.referee ? null : rowDoubt(state);
  if (doubt && doubt.row === game.rows.length - 1) return doubt;

  const untouched = !game.rows.length && !draft && !state.past.length && !state.played;
  return (
    Object.values(offered).find(Boolean) ?? doubt ?? update ?? ((untouched && resume) || coaching(state))
  );
}

/** @typedef {Banner & {row: number}} Doubt */

/** The last row whose word is off the list or breaks hard mode. @param {State} state @returns {Doubt | null} */
function rowDoubt({ game, status }) {
  const guesses = game.rows.map(guessOf).join();
  if (!status) return guesses === known.guesses ? known.doubt : null;
  const word = (/** @type {number} */ row) => guessOf(game.rows[row]).toUpperCase();
  const doubts = [
    ...status.unknown.map((row) => ({
      row,
      text: `${word(row)} is not in the word list, but is used anyway.`,
    })),
    ...status.violations.map(({ row, message }) => ({
      row,
      text: `${word(row)} breaks hard mode: ${message}`,
    })),
  ];
  const last = doubts.sort((one, other) => one.row - other.row).at(-1);
  const action = { label: "Edit", run: () => openPanel("rows", last?.row) };
  known = { guesses, doubt: last ? { ...last, tone: "warn", action } : null };
  return known.doubt;
}

/** What to do next. @param {State} state @returns {Banner | null} */
function coaching(state) {
  const { game, draft } = state;
  if (isSolved(game) || (game.referee && state.status?.outcome === "lost")) return null;
  if ([...draft].length === game.length) return { text: "Press Enter to add the row." };
  if (game.referee) return { text: "Type a guess. Tilewise colours it." };
  if (!game.rows.length)
    return {
      text: hasClues(game)
        ? "Your clues count. Type your next guess."
        : "Type the word you played, or tap a suggestion.",
    };
  if (draft) return { text: "Type the word you played next." };
  const allGreen = game.boards === 1 ? { label: "All green", run: () => solveBoard(0) } : undefined;
  return { text: likeliest(state) ?? "Tap tiles to match your colours.", action: allGreen };
}

/** A glimpse of the candidates, once colouring has stopped and a few of them hold most of the chance. @param {State} state */
function likeliest({ game, status, colouring }) {
  const isUntouched = game.rows.length === 1 && game.rows[0].endsWith(GREY.repeat(game.length));
  if (colouring || isUntouched || game.boards > 1 || isConcealed({ game }) || status?.outcome !== "playing")
    return null;
  if (!status.boards[0].count) return null;
  const { candidates, count } = status.boards[0];
  const first = candidates.slice(0, game.length > 6 ? 2 : 3);
  if (first.reduce((sum, { chance }) => sum + chance, 0) < 0.5) return null;
  const words = first.map(({ word }) => word.toUpperCase());
  return `${count > words.length ? "Likeliest" : "Left"}: ${words.join(", ")}`;
}
