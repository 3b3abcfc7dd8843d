/** The lab's long work. One job goes on at a time, also while the lab is closed. Results last until the page is left. */

import { signal } from "../../../vendor/preact.js";
import { gameRequest } from "../../game/request.js";
import { formatNumber, say, sayCount } from "../../messages.js";
import { ask } from "../../state/python.js";
import { announce, notify, report } from "../../ui/notices.js";
import { runFeature } from "../loader.js";
import { answersRequest, playerRequest, requestFor, titleOf } from "./setup.js";

/** @typedef {import("./setup.js").Setup} Setup */
/** @typedef {import("../../solver/replies.js").Replies} Replies */
/** @typedef {Replies["lab.bench"] & {id: number, setup: Setup}} Run */
/** @typedef {Replies["lab.compare"] & {setups: Setup[]}} Comparison */

/** Newest first. */
export const runs = signal(/** @type {Run[]} */ ([]));
export const comparison = signal(/** @type {Comparison | null} */ (null));
export const lastFinished = signal(/** @type {"run" | "comparison" | null} */ (null));
export const running = signal(/** @type {{done: number, games: number, cancel: () => void} | null} */ (null));
let lastId = 0;

/** @param {Setup} setup */
export async function startRun(setup) {
  const result = await runJob("lab.bench", { ...requestFor(setup), ...answersRequest(setup) });
  if (!result) return;
  runs.value = [{ ...result, setup, id: ++lastId }, ...runs.peek()];
  const [strategy, mean] = [titleOf(setup), formatNumber(result.mean, ".3f")];
  finish(
    "run",
    setup.absurdle
      ? sayCount("{strategy} took {count} guess.", "{strategy} took {count} guesses.", result.total, {
          strategy,
        })
      : say("{strategy} took {mean} guesses on average.", { strategy, mean }),
  );
}

/**
 * @param {Setup} a
 * @param {Setup} b
 */
export async function startComparison(a, b) {
  const request = { game: gameRequest(a), a: playerRequest(a), b: playerRequest(b), ...answersRequest(a) };
  const result = await runJob("lab.compare", request);
  if (!result) return;
  comparison.value = { ...result, setups: [a, b] };
  finish("comparison", say("The comparison is ready."));
}

/** @param {Run} run */
export function removeRun(run) {
  runs.value = runs.peek().filter((other) => other !== run);
}

/**
 * Resolves to null if another job is under way, or if this one fails or is cancelled.
 * @template {"lab.bench" | "lab.compare"} Command
 * @param {Command} command
 * @param {Record<string, unknown>} request
 */
async function runJob(command, request) {
  if (running.peek()) return null;
  const job = new AbortController();
  /** @param {{done: number, games: number}} progress */
  const onSlice = ({ done, games }) => {
    running.value = { done, games, cancel: () => job.abort() };
  };
  onSlice({ done: 0, games: 0 });
  try {
    return await ask(command, request, { signal: job.signal, onSlice });
  } catch (error) {
    report(error);
    return null;
  } finally {
    running.value = null;
  }
}

/**
 * @param {"run" | "comparison"} kind
 * @param {string} news
 */
function finish(kind, news) {
  lastFinished.value = kind;
  if (document.querySelector(".lab")) announce(news);
  else notify(news, { action: { label: say("Open the lab"), run: () => runFeature("lab", "open") } });
}
