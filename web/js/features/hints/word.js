/** The answers that hints may follow. The day's word is kept in this file alone: never in the game, which is stored, linked and sent to the solver. */

import { isDaily } from "../../game/days.js";
import { sealedWord } from "../../sealed.js";
import { ask } from "../../state/python.js";
import { update, watch } from "../../state/store.js";
import { answersOf } from "../links/secrets.js";

/** @typedef {import("../../state/types.js").State} State */

/** `word` is null while it is looked for, and "" if this site does not have it. @type {{day: string, word: string | null}} */
let found = { day: "", word: null };
let looking = Promise.resolve();

/** The day whose word a game of the player's own should have, or "". @param {State} state */
export const puzzleOf = ({ game, stored }) =>
  isDaily(game) && stored.kind === "own" && !game.secret ? (game.day ?? "") : "";

/** @param {State} state */
export const daysWord = (state) => (puzzleOf(state) && puzzleOf(state) === found.day ? found.word : null);

/** Whether the player wants the day's word used so. @param {State} state @param {"trueHints" | "autoColour"} use */
export const wantsWord = (state, use = "trueHints") =>
  Boolean(state.model.preferences[use] && puzzleOf(state) && !state.stored.otherPuzzle);

/** One answer a board, or none if they are not known or not wanted. @param {State} state @param {"trueHints" | "autoColour"} [use] */
export function knownAnswers(state, use) {
  const word = wantsWord(state, use) && daysWord(state);
  return word ? [word] : answersOf(state.game);
}

/** How sentences name the answer. @param {State} state */
export function wordName(state) {
  if (!puzzleOf(state)) return "the hidden word";
  return puzzleOf(state) === state.model.today ? "today’s word" : "this puzzle’s word";
}

/** Resolves once the search for the day's word is over. */
export const wordSought = () => looking;

/** @param {string} day */
async function lookFor(day) {
  found = { day, word: null };
  const archived = () => ask("hints.archived", { day }).then(({ answer }) => answer);
  const word = (await sealedWord(day)) ?? (await archived().catch(() => ""));
  if (found.day !== day) return;
  found = { day, word };
  update({});
}

// A word that was missing may have come by the next row.
watch(
  (state) => [puzzleOf(state), state.game.rows.length],
  (state) => {
    const day = puzzleOf(state);
    if (day && (day !== found.day || found.word === "")) looking = lookFor(day);
  },
);
