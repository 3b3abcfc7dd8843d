/** Keeps the results up with the game: from the opening book at once, then from Python as it thinks. */

import { computed } from "../../vendor/preact.js";
import { DEFAULT_GAME } from "../game/game.js";
import { isOwnList } from "../game/language.js";
import { gameRequest, optionsRequest } from "../game/request.js";
import { say, sentences, voice } from "../messages.js";
import { notify } from "../ui/notices.js";
import { bookCatalog, lookUp } from "./book.js";
import { ask, codeOf } from "./python.js";
import { CANDIDATE_PAGE, dispatch, getState, isConcealed, live, question, update } from "./store.js";

/** @typedef {import("./types.js").Advice} Advice */
/** @typedef {import("../game/game.js").Game} Game */

/** How long after a change the page waits for final advice, before it shows early advice that may yet change. */
const PATIENCE_MS = 600;
/** After more rows than this, advice is too quick to be worth working out ahead. */
const AHEAD_ROWS = 2;
/** The least time that early advice stays put, so that it can be read and tapped. */
const DWELL_MS = 700;
/**
 * Refusals that the default of one field mends.
 * @type {Record<string, "list" | "strategy">}
 */
const MENDABLE = { unknown_list: "list", unknown_strategy: "strategy" };

let work = new AbortController();
/** @type {import("../solver/foresight.js").Foresight | undefined} */
let foresight;

/** @param {() => Promise<void>} handsOff Resolves when no finger or pointer is busy in the suggestions. */
export function startAdvisor(handsOff) {
  void loadCatalog();
  voice.subscribe(() => foresight?.forget());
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
  const [fromBook, changedAt] = [showBook(game, signal), performance.now()];
  if (solver.phase === "failed") return;
  try {
    const status = await askStatus(game, CANDIDATE_PAGE, signal);
    signal.throwIfAborted();
    // Python is asked first, so that it thinks while the words are drawn.
    const advised = wantsAdvice(game, status)
      ? suggest(game, signal, handsOff, fromBook, changedAt)
      : foresight?.rest();
    update({ status, alphabet: status.alphabet, problem: null });
    await advised;
    signal.throwIfAborted();
    update({ settled: true });
    // If this fails, the player's own question will meet the same failure, and say it.
    thinkAhead(signal).catch(() => {});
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
 * @param {number} changedAt
 */
async function suggest(game, signal, handsOff, fromBook, changedAt) {
  let [shownAt, newest] = [-Infinity, /** @type {Advice | null} */ (null)];
  /** @param {Advice} advice */
  const show = async (advice) => {
    [shownAt, newest] = [performance.now(), advice];
    if (getState().advice) await handsOff();
    if (!signal.aborted && newest === advice) update({ advice });
  };
  let timer = 0;
  /** @param {Advice} advice */
  const onSlice = (advice) => {
    clearTimeout(timer);
    const wait = Math.max(changedAt + PATIENCE_MS, shownAt + DWELL_MS) - performance.now();
    if (fromBook.advised) return;
    if (wait > 0) timer = window.setTimeout(show, wait, advice);
    else void show(advice);
  };
  const [request, listening] = [adviceRequest(game), { signal, onSlice }];
  const final = foresight?.advice(request, listening) ?? ask("game.suggest", request, listening);
  await show(await final.finally(() => clearTimeout(timer)));
}

/** @param {Game} game */
const adviceRequest = (game) => ({ game: gameRequest(game), options: optionsRequest(game) });

/**
 * Use the time between two taps on a tile.
 * @param {AbortSignal} changed
 */
async function thinkAhead(changed) {
  const { game, colouring, stored } = getState();
  const isTapping = colouring || stored.unconfirmed.length > 0;
  if (!isTapping || game.boards > 1 || game.rows.length > AHEAD_ROWS || isConcealed({ game })) return;
  const { Foresight } = await import("../solver/foresight.js");
  foresight ??= new Foresight(ask);
  await foresight.thinkAhead(adviceRequest(game), changed);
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
