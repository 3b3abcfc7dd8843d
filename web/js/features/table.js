/** A feature is `features/<name>/index.js`, loaded on first use. Those that some games lack, or that start by themselves, are listed here. */

import { isConcealed } from "../state/store.js";

/**
 * @typedef {object} Feature
 * @property {string} [needs] What a game must offer for it to make sense.
 * @property {(state: import("../state/types.js").State) => unknown} [wake] When this first holds, its `start()` is called.
 */

/** @type {Record<string, Feature>} */
export const FEATURES = {
  review: { wake: ({ status, solver }) => status?.outcome === "won" && solver.phase === "ready" },
  explore: { needs: "clues" },
  practice: { wake: ({ game }) => game.referee },
  games: { wake: ({ game }) => game.game !== "wordle" },
  picture: { needs: "pictures" },
  incoming: { wake: () => new URLSearchParams(location.search).has("shared") },
  boards: { wake: ({ game }) => game.boards > 1 },
  hints: {
    // Until the player has chosen, a first row brings the offer to colour it.
    wake: (state) => isConcealed(state) || (state.model.preferences.autoColour ?? state.game.rows.length),
  },
  words: {
    wake: ({ model, game, settled }) => model.preferences.openers || (settled && game.pool === "everyday"),
  },
  repair: {
    wake: ({ status }) => status?.boards.some((board) => !board.count || (board.only_rare && !board.solved)),
  },
};
