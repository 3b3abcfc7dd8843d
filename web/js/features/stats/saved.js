/** Changes to the stored games that the statistics and the review make. */

import { isCounted } from "../../model/games.js";
import { same } from "../../model/objects.js";
import { dispatch, getState } from "../../state/store.js";
import { costsOf } from "./habits.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

export const storedGames = () => Object.values(getState().model.games);

/** @param {StoredGame[]} games */
export const putGames = (games) =>
  dispatch({ type: "put", games: Object.fromEntries(games.map((game) => [game.id, game])) });

/** @param {StoredGame[]} games */
export const deleteGames = (games) =>
  dispatch({ type: "put", games: Object.fromEntries(games.map(({ id }) => [id, null])) });

/**
 * Add a review's findings to the finished games with its rows and day.
 * @param {StoredGame} stored
 * @param {import("../../solver/replies.js").Review} review
 */
export function keepReview({ rows, day }, { skill, luck, answers, rows: moves }) {
  const known = answers.filter((answer) => answer !== null);
  const findings = {
    skill,
    luck,
    costs: costsOf(moves),
    ...(known.length === answers.length && { answers: known }),
  };
  for (const { id } of storedGames().filter(
    (game) => same(game.rows, rows) && game.day === day && isCounted(game),
  ))
    dispatch({ type: "review", id, findings });
}
