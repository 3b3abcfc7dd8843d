/** Asking Python for the review of a stored game. */

import { gameRequest } from "../../game/request.js";
import { calendarOf } from "../../model/calendar.js";
import { viewOf } from "../../model/games.js";
import { same } from "../../model/objects.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { useWork } from "../../ui/asking.js";
import { lookOf } from "../games/index.js";
import { dayPlayed } from "../stats/puzzles.js";
import { keepReview } from "../stats/saved.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {import("../../solver/replies.js").Review} Review */

/**
 * @typedef {object} Reviewed A game, and as much of its review as is ready.
 * @property {StoredGame} stored
 * @property {import("../../game/game.js").Game} game
 * @property {import("../../state/types.js").Look} look
 * @property {Review | undefined} review
 * @property {Error | undefined} error
 * @property {boolean} waiting
 */

/**
 * A game as of its own day. It need not be one of the player's.
 * @param {StoredGame} stored
 */
export function requestFor(stored) {
  const { model } = getState();
  const { solved } = calendarOf({
    ...model,
    games: { ...model.games, [stored.id]: stored },
    shown: stored.id,
  });
  return gameRequest({ ...viewOf(model, stored), day: dayPlayed(stored), solved });
}

/**
 * A review that was begun before the player asked for it. `early` is as much of it as is ready.
 * @type {{game: object, whole: Promise<Review | null>, early?: Review, onSlice?: (early: Review) => void} | null}
 */
let headStart = null;

/**
 * Begin the review of a game that was just won, while the player enjoys the win.
 * @param {StoredGame} stored
 * @param {AbortSignal} signal
 */
export function giveHeadStart(stored, signal) {
  const game = requestFor(stored);
  /** @param {Review} early */
  const onSlice = (early) => Object.assign(begun, { early }).onSlice?.(early);
  /** @type {NonNullable<typeof headStart>} */
  const begun = { game, whole: ask("review.game", { game }, { signal, onSlice }).catch(() => null) };
  headStart = begun;
}

/**
 * The review that has a head start, if it is the one that is wanted.
 * @param {object} game
 * @param {string[]} answers
 * @param {Parameters<typeof ask>[2]} options
 */
async function takeHeadStart(game, answers, options) {
  const early = headStart?.early;
  if (!headStart || !same(game, headStart.game) || (answers.length && !same(answers, early?.answers)))
    return null;
  headStart.onSlice = (latest) => options?.signal?.aborted || options?.onSlice?.(latest);
  if (early) headStart.onSlice(early);
  const review = await headStart.whole;
  options?.signal?.throwIfAborted();
  return review;
}

/**
 * Review a game, and keep the findings with it if it is the player's.
 * @param {StoredGame} stored
 * @param {string[]} answers
 * @param {Parameters<typeof ask>[2]} options
 */
export async function reviewOf(stored, answers, options) {
  const game = requestFor(stored);
  const review =
    (await takeHeadStart(game, answers, options)) ?? (await ask("review.game", { game, answers }, options));
  if (stored.kind !== "friend") keepReview(stored, review);
  return review;
}

/**
 * Review a game for a view, which is drawn again as each part is ready.
 * @param {StoredGame} stored
 * @returns {Reviewed}
 */
export function useReview(stored) {
  const game = viewOf(getState().model, stored);
  const look = useWork(() => lookOf(game.game), game.game).result ?? {};
  /** @type {import("../../ui/asking.js").Work<Review>} */
  const { result, error, waiting } = useWork(
    (signal, onSlice) => reviewOf(stored, stored.answers, { signal, onSlice }),
    [stored.id, stored.rows, stored.answers],
  );
  return { stored, game, look, review: result, error, waiting };
}
