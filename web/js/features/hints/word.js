/**
 * The answers that hints follow. The day's word is kept in this file alone. It never enters the game, which is
 * stored, linked and sent to the solver.
 */

import { computed, signal } from "../../../vendor/preact.js";
import { isDaily } from "../../game/days.js";
import { sealedWord } from "../../sealed.js";
import { replaceGame } from "../../state/actions.js";
import { bookCatalog } from "../../state/book.js";
import { ask } from "../../state/python.js";
import { live } from "../../state/store.js";
import { answersOf } from "../links/secrets.js";

/** The last day that was looked up, and its word, which is "" if this site does not have it. */
const found = signal({ day: "", word: "" });

/** The day of the real puzzle that the game on screen may be, or "". */
export const puzzleDay = computed(() => {
  const { game, stored } = live;
  return isDaily(game) && stored.kind === "own" && !game.secret ? (game.day ?? "") : "";
});

/** That puzzle's word: "" if there is none, and null while it is looked for. */
export const puzzleWord = computed(() => {
  if (!puzzleDay.value) return "";
  return found.value.day === puzzleDay.value ? found.value.word : null;
});

/** Whether hints follow that word, as they do unless the player has said that theirs is another site's. */
export const followsPuzzle = computed(() => Boolean(puzzleWord.value) && !live.stored.otherPuzzle);

/** Whether it is too early to say what hints will follow. */
export const isLooking = computed(() => puzzleWord.value === null && !live.stored.otherPuzzle);

/** One answer a board, or none if they are not known. */
export const knownAnswers = computed(() =>
  followsPuzzle.value ? [String(puzzleWord.value)] : answersOf(live.game),
);

/** @param {boolean} otherPuzzle */
export const setOtherPuzzle = (otherPuzzle) => replaceGame({ otherPuzzle });

/**
 * Python is not asked about a day that the history does not reach, since the first advice would wait behind that.
 * @param {string} day
 */
async function archivedWord(day) {
  const until = (await bookCatalog())?.history_until ?? day;
  return day > until ? "" : (await ask("game.archived", { day })).answer;
}

/** @param {string} day */
async function lookUp(day) {
  const word = (await sealedWord(day)) ?? (await archivedWord(day).catch(() => ""));
  if (day === puzzleDay.peek() && !puzzleWord.peek()) found.value = { day, word };
}

function lookUpIfMissing() {
  if (puzzleDay.peek() && !puzzleWord.peek()) void lookUp(puzzleDay.peek());
}

// A word that was missing may have come by the next row, or by the time that the player is back.
computed(() => `${puzzleDay.value} ${live.game.rows.length}`).subscribe(lookUpIfMissing);
addEventListener("online", lookUpIfMissing);
document.addEventListener("visibilitychange", () => document.hidden || lookUpIfMissing());
