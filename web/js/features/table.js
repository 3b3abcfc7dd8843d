/** The features. Each is `features/<name>/index.js`, loaded on first use. */

import { hasClues } from "../game/game.js";
import { isConcealed } from "../state/store.js";

/**
 * @typedef {object} Feature
 * @property {[group: string, title: string, about: string]} [menu] Its item in the menu, which calls its `open()`.
 * @property {(state: import("../state/types.js").State) => unknown} [wake] When this first holds, its `start()` is called.
 */

/** @type {Record<string, Feature>} */
export const FEATURES = {
  picture: {
    menu: ["This game", "Read a screenshot", "Fill the board from a picture"],
    wake: () => new URLSearchParams(location.search).has("shared"),
  },
  grids: { menu: ["This game", "Share grids", "Paste yours or a friend’s"] },
  explore: {
    menu: ["This game", "Explore", "Clues, letters, sacrifices"],
    wake: ({ game, solver }) => solver.phase === "ready" && (game.rows.length || hasClues(game)),
  },
  share: { menu: ["This game", "Share a link", "Help a friend, spoil nothing"] },
  review: { menu: ["This game", "Review", "Skill and luck, row by row"] },
  practice: { menu: ["More", "Practice", "Play a game here"], wake: ({ game }) => game.referee },
  stats: { menu: ["More", "Statistics", "Your finished games"] },
  lab: { menu: ["More", "The lab", "Compare strategies"] },
  "own-words": { menu: ["More", "Your own words", "Any list, in any alphabet"] },
  bot: { menu: ["More", "The daily bot", "How it did today"] },
  hints: { wake: isConcealed },
  repair: {
    wake: ({ status }) => status?.boards.some((board) => !board.count || !(board.likely || board.solved)),
  },
};
