/** The page's one connection to Python. */

import { callFeature } from "../features/loader.js";
import { isOwnList } from "../game/language.js";
import { worded } from "../messages.js";
import { createSolver } from "../solver/client.js";
import { failureText } from "./failures.js";
import { update } from "./store.js";

const solver = createSolver({ onState: (state) => update({ solver: state }), worded, explain: failureText });

export const retrySolver = () => solver.retry();

/**
 * Ask Python, which may still be loading. If it lacks the player's own word list, it is sent that first.
 * @template {keyof import("../solver/replies.js").Replies} C
 * @param {C} command
 * @param {Record<string, any>} [args]
 * @param {{signal?: AbortSignal, onSlice?: (result: any) => void, data?: any}} [options]
 * @returns {Promise<import("../solver/replies.js").Replies[C]>}
 */
export async function ask(command, args = {}, options = {}) {
  try {
    return await solver.ask(command, args, options);
  } catch (error) {
    const list = String(args.game?.list);
    const lacksOwnList = codeOf(error) === "unknown_list" && isOwnList(list);
    if (!lacksOwnList || !(await callFeature("own-words", "provide", list))) throw error;
    return solver.ask(command, args, options);
  }
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof Error && "code" in error ? String(error.code) : "");
