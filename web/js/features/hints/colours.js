/** The rows against the known answer: colouring them on request, and saying when they do not fit the day's word. */

import { gameRequest, guessOf } from "../../game/game.js";
import { outcomeOf } from "../../model/games.js";
import { same } from "../../model/objects.js";
import { replaceGame, setBanner } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { dispatch, getState, isConcealed, update, watch } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { announce, report } from "../../ui/notices.js";
import { button, el } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { oneAtATime } from "../../ui/work.js";
import { daysWord, knownAnswers, puzzleOf, wantsWord, wordName } from "./word.js";

/** @typedef {import("../../state/types.js").State} State */

/** The rows of `game` as its answers colour them. @type {{game: State["game"] | null, rows: string[]}} */
let truth = { game: null, rows: [] };
const restart = oneAtATime();

/** @param {State} state */
const colours = (state) =>
  Boolean(state.model.preferences.autoColour) &&
  !state.game.referee &&
  knownAnswers(state, "autoColour").length > 0;

/** @param {State} state */
const answersFor = (state) => knownAnswers(state, colours(state) ? "autoColour" : "trueHints");

/** @param {State} state */
const isWatched = (state) => colours(state) || Boolean(puzzleOf(state) && answersFor(state).length);

export function watchColours() {
  watch((state) => [state.game, state.stored.unconfirmed, colours(state), isWatched(state)], compare);
  watch((state) => [JSON.stringify(bannerOf(state))], showBanner);
}

const showBanner = () => setBanner("hints", bannerOf(getState()));

/** @param {State} state @param {AbortSignal} [signal] */
const trueRows = async (state, signal) =>
  (await ask("hints.colour", { game: gameRequest(state.game), answers: answersFor(state) }, { signal })).rows;

/** @param {State} state */
async function compare(state) {
  const signal = restart();
  if (!isWatched(state) || !state.game.rows.length) return setVerified(false);
  const rows = await trueRows(state, signal).catch(() => []);
  if (signal.aborted) return;
  truth = { game: state.game, rows };
  setVerified(same(rows, state.game.rows));
  if (colours(state) && state.stored.unconfirmed.length) dispatch({ type: "colourIn", rows });
  showBanner();
}

/** @param {boolean} coloursVerified */
const setVerified = (coloursVerified) =>
  coloursVerified === getState().coloursVerified || update({ coloursVerified });

/** The word of the first row that the player has coloured otherwise than the answer would. @param {State} state */
function misfit({ game, stored, colouring }) {
  const settled = stored.unconfirmed.length ? game.rows.slice(0, -1) : game.rows;
  const isKnown = truth.game === game && truth.rows.length > 0 && !colouring;
  const row = isKnown && settled.find((each, number) => each !== truth.rows[number]);
  return row ? capital(guessOf(row)) : "";
}

/** @param {State} state @returns {import("../../state/types.js").Banner | null} */
function bannerOf(state) {
  const { game, stored, draft } = state;
  if (wantsWord(state, "autoColour") && daysWord(state) === "" && stored.unconfirmed.length && !draft)
    return { text: `Tilewise doesn’t have ${wordName(state)}: please tap the tiles.` };
  if (!isWatched(state) || !game.rows.length) return null;
  const name = wordName(state);
  if (misfit(state)) {
    const text = `${misfit(state)}’s colours don’t fit ${name}. Another puzzle?`;
    return { text, tone: "warn", action: { label: "Check", run: openMisfit } };
  }
  if (!colours(state) || draft || state.colouring || outcomeOf(stored) !== "playing") return null;
  if (stored.unconfirmed.length) return truth.game === game ? null : { text: "Colouring…" };
  // Where words are shown, later rows need the line for the likeliest of them.
  return isConcealed(state) || game.rows.length === 1 ? { text: `Coloured from ${name}. Type on.` } : null;
}

/** Give every row the answer's colours, in a step that Undo takes back. */
export async function recolour() {
  const state = getState();
  try {
    const rows = await trueRows(state);
    if (getState().game !== state.game) return;
    replaceGame({ rows });
    announce("The rows are recoloured.");
  } catch (error) {
    report(error);
  }
}

/** Offer the two ways out: a tile was wrong, or this is not the puzzle of that word. */
export function openMisfit() {
  const state = getState();
  /** @param {string} label @param {() => unknown} run */
  const choice = (label, run) =>
    button(label, () => {
      close();
      run();
    });
  const text = `These colours don’t fit ${wordName(state)}. A tile may be wrong, or you may be playing another puzzle.`;
  const choices = [
    choice("Correct my colours", recolour),
    Boolean(puzzleOf(state)) && choice("It is another puzzle", () => replaceGame({ otherPuzzle: true })),
  ];
  const { close } = openSheet(
    { title: "Another puzzle?" },
    el("p", {}, text),
    el("div", { class: "cluster" }, choices),
  );
}
