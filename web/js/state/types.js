/** The shape of the page's state. Only the type checker loads this file. */

/** @typedef {import("../game/game.js").Game} Game */

/**
 * @typedef {import("../solver/replies.js").Candidate} Candidate
 * @typedef {import("../solver/replies.js").BoardStatus} BoardStatus
 * @typedef {import("../solver/replies.js").Status} Status
 * @typedef {import("../solver/replies.js").RankedWord} Suggestion
 * @typedef {import("../solver/replies.js").Ranking} Advice
 * @typedef {import("../solver/replies.js").Strategy} Strategy
 * @typedef {import("../solver/replies.js").Catalog} Catalog
 */

/**
 * @typedef {{label: string, run: () => unknown}} Action
 * @typedef {{text: string, tone?: "warn", action?: Action}} Banner
 * @typedef {{row: number, col: number, board?: number, label: string}} Mark
 * @typedef {{phase: "loading" | "ready" | "failed", loaded?: number, total?: number, step?: string, message?: string}} SolverState
 */

/**
 * @typedef {object} State
 * @property {import("../model/types.js").Model} model The preferences and every game.
 * @property {import("../model/types.js").StoredGame} stored The model's game on screen.
 * @property {Game} game That game with every setting filled in.
 * @property {string} draft The letters typed into its next row.
 * @property {number} board The board in hand, which the number keys turn.
 * @property {boolean} unsaved Storage has refused a change.
 * @property {boolean} colouring A tile was turned a moment ago, so more taps are likely.
 * @property {boolean} refereeing The referee is colouring a row.
 * @property {boolean} addressLate The address has not caught up with the game.
 * @property {SolverState} solver
 * @property {Catalog | null} catalog
 * @property {string} alphabet The letters of the word list, or "" until they are known.
 * @property {number} candidateLimit
 * @property {Status | null} status Null until it is known for this very game, as is `advice`.
 * @property {Advice | null} advice
 * @property {boolean} settled Python has nothing to add about this game.
 * @property {{code: string, message: string} | null} problem Why Python refused this game.
 * @property {number} attempt Rises when a refused game is to be put to Python again.
 * @property {Record<string, Mark[]>} marks
 * @property {Record<string, Banner | null>} banners
 */

export {};
