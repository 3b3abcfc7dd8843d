/** Asking Python for the review of a stored game. */

import { gameRequest } from "../../game/game.js";
import { calendarOf } from "../../model/calendar.js";
import { viewOf } from "../../model/games.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { dayPlayed } from "../stats/puzzles.js";
import { keepReview } from "../stats/saved.js";

/**
 * Review a game as of its own day, and keep the scores with it.
 * @param {import("../../model/types.js").StoredGame} stored @param {string[]} answers @param {Parameters<typeof ask>[2]} options
 */
export async function reviewOf(stored, answers, options) {
  const { model } = getState();
  const { solved } = calendarOf({ ...model, shown: stored.id });
  const game = gameRequest({ ...viewOf(model, stored), day: dayPlayed(stored), solved });
  const review = await ask("review.game", { game, answers }, options);
  keepReview(stored, review);
  return review;
}
