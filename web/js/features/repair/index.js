/** Repair: when no word fits, or only very rare ones, point at the suspect tile and offer to mend it. */

import { miscoloured } from "../../game/colours.js";
import { gameRequest, guessOf, isSolved } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { markTiles, setBanner } from "../../state/actions.js";
import { isColouring } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { getState, isConcealed, watch } from "../../state/store.js";
import { announce } from "../../ui/notices.js";
import { button, el, fill, loadStyles, slot } from "../../ui/old/dom.js";
import { confirmSheet } from "../../ui/old/sheet.js";
import { answersOf } from "../links/secrets.js";
import { openRepairs, summary, suspects } from "./views.js";

/** @typedef {import("./views.js").Diagnosis} Diagnosis */
/** @typedef {import("../../state/types.js").State} State */

await loadStyles(new URL("repair.css", import.meta.url));

let work = new AbortController();
/** @type {Diagnosis | null} */
let diagnosis = null;
/** Whether the player has agreed to see this diagnosis in full, though words are hidden. */
let mayNameWords = false;

export function start() {
  watch((state) => [doubtfulGame(state)], examine);
  watch((state) => [isEarly(state), isConcealed(state)], show);
}

/** The game as one comparable value, if its words call for a look. @param {State} state */
function doubtfulGame({ game, status, coloursVerified }) {
  const doubtful = status?.boards.some((board) => !board.count || (board.only_rare && !board.solved));
  // A solved game's words say what its colours must be, so only a mistyped word is left to look for.
  const isSettled = isSolved(game) && !(status?.unknown.length && miscoloured(game));
  return doubtful && !coloursVerified && supports(game, "repair") && !game.referee && !isSettled
    ? JSON.stringify([gameRequest(game), game.secret])
    : "";
}

/** Ask at once, even while the player is colouring, so that the answer is ready when they pause. @param {State} state */
async function examine(state) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  [diagnosis, mayNameWords] = [null, false];
  show();
  if (!doubtfulGame(state)) return;
  try {
    const request = { game: gameRequest(state.game), answers: answersOf(state.game) };
    const found = await ask("repair.find", request, { signal });
    signal.throwIfAborted();
    diagnosis = found;
    show();
  } catch (error) {
    // The page's own line still says that nothing fits.
    if (!signal.aborted) console.warn(error);
  }
}

/** A row that is not yet coloured is no mistake, unless the rows before it already disagree. @param {State} state */
const isEarly = (state) =>
  isColouring(state) ||
  (!state.draft &&
    state.stored.unconfirmed.some((board) => state.status?.boards[board]?.earlier_rows_fit ?? true));

function show() {
  const state = getState();
  const found = isEarly(state) || !diagnosis?.problem ? null : diagnosis;
  const shown = found && isConcealed(state) && !mayNameWords ? withoutWords(found) : found;
  const broken = shown?.problem === "contradiction" ? shown : null;
  const typo = found?.problem === "contradiction" && !shown && typoQuestion();
  fill(slot("repair"), broken ? summary(broken, work.signal) : typo);
  markTiles("repair", broken ? suspects(broken).map((tile) => ({ ...tile, label: "suspect" })) : []);
  setBanner("repair", shown && bannerFor(shown, isConcealed(state)));
  if (broken)
    announce(`${broken.message} ${broken.question ?? `Likeliest fix: ${broken.repairs[0].message}`}`);
}

/** The fix for a mistyped word may be the answer. Null if that is the likeliest fix. @param {Diagnosis} found */
function withoutWords(found) {
  const typed = getState().game.rows.map(guessOf);
  const repairs = found.repairs.filter(({ rows }) => rows.every((row) => typed.includes(guessOf(row))));
  return repairs[0] === found.repairs[0] ? { ...found, repairs } : null;
}

function typoQuestion() {
  const text = "The fix names a word, which may be the answer.";
  const reveal = async () => {
    const { signal } = work;
    mayNameWords = (await confirmSheet({ title: "Show the fix?", text, yes: "Show it" })) && !signal.aborted;
    show();
  };
  const question = el("p", { role: "alert" }, "No word fits. Is each word spelt as in your game?");
  return el("div", { class: "repair-line" }, question, button("Show the fix", reveal, "small"));
}

/** @param {Diagnosis} found @param {boolean} concealed @returns {import("../../state/types.js").Banner | null} */
function bannerFor(found, concealed) {
  if (found.problem !== "rare") return null;
  const text = concealed
    ? "One tile may be worth a second look."
    : "Only very rare words fit. Is every tile right?";
  return { text, action: { label: "Check", run: () => openRepairs(found, work.signal) } };
}
