/** The features. Each is `features/<name>/index.js`, loaded on first use. */

import { hasClues } from "../game/game.js";
import { isConcealed } from "../state/store.js";

/**
 * @typedef {object} Feature
 * @property {[title: string, about: string]} [menu] Its item in the menu, which calls its `open()`.
 * @property {string} [needs] What a game must offer for it to make sense.
 * @property {(state: import("../state/types.js").State) => unknown} [wake] When this first holds, its `start()` is called.
 */

/** @type {Record<string, Feature>} */
export const FEATURES = {
  share: { menu: ["Share", "Result, links, group chat"] },
  review: { needs: "review", menu: ["Review", "Skill and luck, row by row"] },
  explore: {
    needs: "clues",
    menu: ["Explore", "Clues, letters, sacrifices"],
    wake: ({ game, solver }) => solver.phase === "ready" && (game.rows.length || hasClues(game)),
  },
  practice: { menu: ["Practice", "Play a game here"], wake: ({ game }) => game.referee },
  stats: { menu: ["Statistics", "Your games"] },
  lab: { menu: ["The lab", "Other strategies, and races"] },
  games: { wake: ({ game }) => game.game !== "wordle" },
  grids: { needs: "grids" },
  picture: { needs: "pictures", wake: () => new URLSearchParams(location.search).has("shared") },
  boards: { wake: ({ game }) => game.boards > 1 },
  hints: {
    needs: "hints",
    wake: (state) =>
      isConcealed(state) || state.model.preferences.trueHints || state.model.preferences.autoColour,
  },
  words: {
    wake: ({ model, game, settled }) => model.preferences.openers || (settled && game.pool === "everyday"),
  },
  repair: {
    needs: "repair",
    wake: ({ status }) => status?.boards.some((board) => !board.count || (board.only_rare && !board.solved)),
  },
};
