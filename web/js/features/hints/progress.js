/** How far the player has climbed in the position on the board. Python is never asked for more than that. */

import { gameRequest } from "../../game/game.js";
import { ask, codeOf } from "../../state/python.js";
import { getState, watch } from "../../state/store.js";
import { stored } from "../../ui/storage.js";
import { answersOf } from "../share/secrets.js";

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

/** @param {Pick<import("../../state/types.js").State, "game">} state */
export const positionOf = ({ game }) =>
  JSON.stringify([gameRequest({ ...game, struck: [] }), game.referee, game.secret]);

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

/** Fetch the hints up to a level. @param {number} level @param {number | null} [board] @returns {Promise<Hint | undefined>} The highest. */
export async function climbTo(level, board = progress.board) {
  work.abort();
  work = new AbortController();
  const [{ signal }, { game }] = [work, getState()];
  setProgress({ ...progress, busy: true, problem: null });
  try {
    const request = { game: gameRequest(game), level, board, answers: answersOf(game) };
    const ladder = await ask("hints.ladder", request, { signal });
    signal.throwIfAborted();
    saved.write({ position: positionOf({ game }), level, board });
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
    setProgress(START);
    const earlier = saved.read();
    if (earlier?.position === positionOf(state)) void climbTo(earlier.level, earlier.board);
  },
);
