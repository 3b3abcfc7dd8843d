/** Repair: when no word fits, or only very rare ones, point at the suspect tile and offer to mend it. */

import { gameRequest } from "../../game/game.js";
import { markTiles, setBanner } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState, isConcealed, watch } from "../../state/store.js";
import { fill, loadStyles, slot } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { answersOf } from "../share/secrets.js";
import { openRepairs, summary, suspects } from "./views.js";

/** @typedef {import("./views.js").Diagnosis} Diagnosis */
/** @typedef {import("../../state/types.js").State} State */

await loadStyles(new URL("repair.css", import.meta.url));

let work = new AbortController();
/** @type {Diagnosis | null} */
let diagnosis = null;

export function start() {
  watch((state) => [doubtfulGame(state)], examine);
  watch((state) => [state.colouring, isConcealed(state)], show);
}

/** The game as one comparable value, if its words call for a look. @param {State} state */
function doubtfulGame({ game, status }) {
  const doubtful = status?.boards.some((board) => !board.count || !(board.likely || board.solved));
  return doubtful && !game.referee ? JSON.stringify([gameRequest(game), game.secret]) : "";
}

/** Ask at once, even while the player is colouring, so that the answer is ready when they pause. @param {State} state */
async function examine(state) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  diagnosis = null;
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

function show() {
  const state = getState();
  const shown = state.colouring || !diagnosis?.problem ? null : diagnosis;
  const broken = shown?.problem === "contradiction" ? shown : null;
  fill(slot("repair"), broken && summary(broken, work.signal));
  markTiles("repair", broken ? suspects(broken).map((tile) => ({ ...tile, label: "suspect" })) : []);
  setBanner("repair", shown && bannerFor(shown, isConcealed(state)));
  if (broken)
    announce(`${broken.message} ${broken.question ?? `Likeliest fix: ${broken.repairs[0].message}`}`);
}

/** @param {Diagnosis} found @param {boolean} concealed @returns {import("../../state/types.js").Banner | null} */
function bannerFor(found, concealed) {
  if (found.problem !== "rare") return null;
  const text = concealed
    ? "One tile may be worth a second look."
    : "Only very rare words fit. Is every tile right?";
  return { text, action: { label: "Check", run: () => openRepairs(found, work.signal) } };
}
