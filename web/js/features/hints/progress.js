/** How far the player has climbed in the position on the board. Python is never asked for more than that. */

import { gameRequest } from "../../game/game.js";
import { ask, codeOf } from "../../state/python.js";
import { getState, watch } from "../../state/store.js";
import { stored } from "../../ui/storage.js";
import { GUESS_LEVEL } from "./steps.js";
import { daysWord, knownAnswers, wantsWord, wordName, wordSought } from "./word.js";

/**
 * @typedef {import("../../solver/replies.js").Hint} Hint
 *
 * @typedef {object} Progress
 * @property {Hint[]} hints
 * @property {number | null} next The level of the next step, or null at the top.
 * @property {number | null} board The board that the hints are about, once it is settled.
 * @property {boolean} busy
 * @property {{code: string, message: string} | null} problem
 */

/** @type {Progress} */
const START = { hints: [], next: 1, board: null, busy: false, problem: null };

/** A reload, or a tile turned by mistake and turned back, does not cost the hints that were taken. */
const saved = stored("hints", 1, (value) => Number.isInteger(value?.level), "sessionStorage");
const changes = new EventTarget();
let [progress, work] = [START, new AbortController()];

/** This is stored, so it says whether the day's word is used, and never what it is. @param {import("../../state/types.js").State} state */
export function positionOf(state) {
  const { game } = state;
  return JSON.stringify([gameRequest({ ...game, struck: [] }), game.referee, game.secret, wantsWord(state)]);
}

export const isKnown = () => knownAnswers(getState()).length > 0;

export const getProgress = () => progress;

/** Call `paint` now and at every change, until the signal aborts. @param {(progress: Progress) => void} paint @param {AbortSignal} signal */
export function followProgress(paint, signal) {
  changes.addEventListener("change", () => paint(progress), { signal });
  paint(progress);
}

/** @param {Progress} next */
function setProgress(next) {
  progress = next;
  changes.dispatchEvent(new Event("change"));
}

/** @param {import("../../state/types.js").State} state */
const requestOf = (state) => ({
  game: gameRequest(state.game),
  options: { pool: state.game.pool },
  answers: knownAnswers(state),
  likely_guess: state.model.preferences.likelyGuess,
});

/** Fetch the hints up to a level. @param {number} level @param {number | null} [board] @returns {Promise<Hint | undefined>} The highest. */
export async function climbTo(level, board = progress.board) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  setProgress({ ...progress, busy: true, problem: null });
  try {
    if (wantsWord(getState())) await wordSought();
    const ladder = await ask("hints.ladder", { ...requestOf(getState()), level, board }, { signal });
    signal.throwIfAborted();
    saved.write({ position: positionOf(getState()), level, board, known: isKnown() });
    setProgress({ ...START, ...ladder, next: ladder.next?.level ?? null });
    return ladder.hints.at(-1);
  } catch (error) {
    const problem = { code: codeOf(error), message: error instanceof Error ? error.message : "" };
    if (!signal.aborted) setProgress({ ...progress, busy: false, problem });
  }
}

watch(
  (state) => [positionOf(state)],
  (state) => {
    work.abort();
    work = new AbortController();
    setProgress(START);
    const earlier = saved.read();
    if (earlier?.position === positionOf(state)) void restore(earlier, work);
  },
);

/** Hints that went by the odds are not made true unasked: the last step would be the answer. @param {{level: number, board: number | null, known?: boolean}} earlier @param {AbortController} since */
async function restore({ level, board, known }, since) {
  if (wantsWord(getState())) await wordSought();
  if (work === since && (known || !wantsWord(getState()) || !isKnown())) await climbTo(level, board);
}

// The views say whether the day's word is at hand, and after midnight it is no longer today's.
watch(
  (state) => [daysWord(state), wordName(state)],
  () => setProgress(progress),
);

// The good guess may come or go, and is not shown until it is asked for again.
watch(
  ({ model }) => [model.preferences.likelyGuess],
  () => {
    const level = progress.hints.at(-1)?.level;
    if (level && progress.next) void climbTo(Math.min(level, GUESS_LEVEL - 1));
  },
);
