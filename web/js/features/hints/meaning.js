/** Clues to the meaning of a known answer. They stay from row to row, and Python is asked only for those that were taken. */

import { gameRequest, openBoards } from "../../game/game.js";
import { meaningsTaken } from "../../model/hints.js";
import { ask } from "../../state/python.js";
import { dispatch, getState, watch } from "../../state/store.js";
import { button, el, fill, set } from "../../ui/old/dom.js";
import { clueOf } from "../links/secrets.js";
import { followProgress, getProgress } from "./progress.js";
import { knownAnswers } from "./word.js";

/** @typedef {import("../../solver/replies.js").Meanings} Meanings */

/** The board that the ladder is about, or else the first that is open. */
const chosenBoard = () => getProgress().board ?? openBoards(getState().game)[0] ?? 0;

function wanted() {
  const [state, board] = [getState(), chosenBoard()];
  const [answer, count] = [knownAnswers(state)[board], meaningsTaken(state.model, board)];
  return { answer, count, clue: clueOf(state.game) };
}

/** @param {AbortSignal} signal Ends the view's updates. */
export function meaningView(signal) {
  const taken = el("ul", { class: "hints-taken", "aria-label": "The meaning", "aria-live": "polite" });
  const next = button("Thinking…", () => take(), "small hints-more");
  const view = el("div", { class: "hints-meaning" }, taken, next);
  let [asked, take] = ["", () => {}];
  const refresh = async () => {
    const request = wanted();
    const key = JSON.stringify(request);
    if (key === asked) return;
    [asked, take, view.hidden] = [key, () => {}, !request.answer];
    set(next, { "aria-busy": true });
    const reply = await meanings(request, signal).catch((error) => failure(error));
    if (key !== asked) return;
    take = reply.failed ? retry : () => reply.next && dispatch({ type: "takeMeaning", board: chosenBoard() });
    paint(taken, next, reply);
  };
  const retry = () => {
    asked = "";
    void refresh();
  };
  signal.addEventListener(
    "abort",
    watch((state) => [state.model, knownAnswers(state).length], refresh),
  );
  followProgress(refresh, signal);
  return view;
}

/** @param {ReturnType<typeof wanted>} request @param {AbortSignal} signal @returns {Promise<Meanings & {failed?: true}>} */
async function meanings(request, signal) {
  const first = request.clue ? "Your friend’s clue" : "A clue to the meaning";
  if (!request.answer || !request.count) return { clues: [], next: first };
  return ask("hints.meaning", { game: gameRequest(getState().game), ...request }, { signal });
}

/** @param {Error} error @returns {Meanings & {failed: true}} */
const failure = ({ message }) => ({
  clues: [{ kind: "problem", sentence: message }],
  next: "Try again",
  failed: true,
});

/** @param {HTMLElement} taken @param {HTMLElement} next @param {Meanings} reply */
function paint(taken, next, { clues, next: title }) {
  const none = { kind: "none", sentence: "Sorry, there is no clue to this word’s meaning." };
  const board = getState().game.boards > 1 && `Board ${chosenBoard() + 1} · `;
  const items = (clues.length || title ? clues : [none]).map(({ kind, sentence }) =>
    el("li", { "data-meaning": kind }, el("p", {}, board, sentence)),
  );
  fill(taken, items);
  set(fill(next, title ?? "No more clues"), { "aria-busy": false, "aria-disabled": !title });
}
