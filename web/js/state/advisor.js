/** Keeps the results up with the game: from the opening book at once, then from Python as it thinks. */

import { computed } from "../../vendor/preact.js";
import { DEFAULT_GAME, gameRequest, optionsRequest } from "../game/game.js";
import { isOwnList } from "../game/language.js";
import { say, sentences, voice } from "../messages.js";
import { notify } from "../ui/notices.js";
import { bookCatalog, lookUp } from "./book.js";
import { ask, codeOf } from "./python.js";
import { CANDIDATE_PAGE, dispatch, getState, isConcealed, live, question, update } from "./store.js";

/** @typedef {import("./types.js").Advice} Advice */
/** @typedef {import("../game/game.js").Game} Game */

/** The least time that early advice stays put, so that it can be read and tapped. */
const DWELL_MS = 700;
/**
 * Refusals that the default of one field mends.
 * @type {Record<string, "list" | "strategy">}
 */
const MENDABLE = { unknown_list: "list", unknown_strategy: "strategy" };

let work = new AbortController();

/** @param {() => Promise<void>} handsOff Resolves when no finger or pointer is busy in the suggestions. */
export function startAdvisor(handsOff) {
  void loadCatalog();
  computed(() =>
    JSON.stringify([question(live), live.attempt, live.solver.phase === "failed", voice.value]),
  ).subscribe(() => void advise(handsOff));
}

async function loadCatalog() {
  const catalog = (await bookCatalog()) ?? (await ask("game.catalog").catch(() => null));
  update({ catalog });
}

/** @param {() => Promise<void>} handsOff */
async function advise(handsOff) {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const { game, solver } = getState();
  const fromBook = showBook(game, signal);
  if (solver.phase === "failed") return;
  try {
    const status = await askStatus(game, CANDIDATE_PAGE, signal);
    signal.throwIfAborted();
    update({ status, alphabet: status.alphabet, problem: null });
    if (wantsAdvice(game, status)) await suggest(game, signal, handsOff, fromBook);
    if (!signal.aborted) update({ settled: true });
  } catch (error) {
    if (!signal.aborted) refuse(game, error);
  }
}

/**
 * The boards share one allowance of candidates, which keeps drawing them quick.
 * @param {Game} game
 * @param {number} listed
 * @param {AbortSignal} signal
 */
const askStatus = (game, listed, signal) =>
  ask("game.status", { game: gameRequest(game), limit: Math.ceil(listed / game.boards) }, { signal });

/**
 * @param {Game} game
 * @param {import("./types.js").Status} status
 */
const wantsAdvice = (game, { boards }) =>
  !isConcealed({ game }) &&
  boards.some((board) => !board.solved) &&
  boards.every((board) => board.solved || board.count);

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {{advised: boolean}} Set once the book's advice is shown.
 */
function showBook(game, signal) {
  const outcome = { advised: false };
  void lookUp(game).then((page) => {
    const { status, advice, settled } = getState();
    if (!page || signal.aborted || settled || advice) return;
    outcome.advised = Boolean(page.advice) && !isConcealed({ game });
    update({
      status: status ?? page.status,
      alphabet: page.status.alphabet,
      advice: outcome.advised ? page.advice : null,
    });
  });
  return outcome;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} handsOff
 * @param {{advised: boolean}} fromBook
 */
async function suggest(game, signal, handsOff, fromBook) {
  let [shownAt, newest] = [-Infinity, /** @type {Advice | null} */ (null)];
  /** @param {Advice} advice */
  const show = async (advice) => {
    [shownAt, newest] = [performance.now(), advice];
    if (getState().advice) await handsOff();
    if (!signal.aborted && newest === advice) update({ advice });
  };
  /** @param {Advice} advice */
  const onSlice = (advice) => !fromBook.advised && performance.now() - shownAt > DWELL_MS && show(advice);
  await show(
    await ask(
      "game.suggest",
      { game: gameRequest(game), options: optionsRequest(game) },
      { signal, onSlice },
    ),
  );
}

/**
 * @param {Game} game
 * @param {unknown} error
 */
function refuse(game, error) {
  const [code, message] = [codeOf(error), error instanceof Error ? error.message : String(error)];
  const field = MENDABLE[code];
  const isPrivate = field === "list" && isOwnList(game.list);
  if (field && !isPrivate && game[field] !== DEFAULT_GAME[field]) {
    const fallback =
      field === "list" ? say("The usual list is used instead.") : say("The usual strategy is used instead.");
    notify(sentences(message, fallback), { tone: "error", sticky: true });
    dispatch({ type: "fallBack", key: field });
  } else {
    update({ advice: null, problem: { code: isPrivate ? "private_list" : code, message }, settled: true });
  }
}

/** Fetch another page of the candidates. */
export async function showMoreCandidates() {
  const { game, candidateLimit } = getState();
  const [limit, { signal }] = [candidateLimit + CANDIDATE_PAGE, work];
  const status = await askStatus(game, limit, signal);
  if (!signal.aborted) update({ status, candidateLimit: limit });
}
