/** The shapes of Python's replies and of the page's state. Only the type checker loads this file. */

/** @typedef {import("../game/game.js").Game} Game */

/**
 * @typedef {{word: string, chance: number, rare: boolean, original: boolean}} Candidate
 * @typedef {{count: number, likely: number, solved: boolean, candidates: Candidate[]}} BoardStatus
 *
 * @typedef {object} Status The reply of `game.status`.
 * @property {"playing" | "won" | "lost"} outcome
 * @property {number | null} guess_limit
 * @property {number | null} guesses_left
 * @property {number} length
 * @property {string} alphabet
 * @property {number[]} unknown The rows whose word is not on the list.
 * @property {{row: number, message: string}[]} violations
 * @property {BoardStatus[]} boards
 */

/**
 * @typedef {object} Suggestion
 * @property {string} word
 * @property {number} rank
 * @property {number} score
 * @property {boolean} possible
 * @property {number} chance
 * @property {boolean} original
 * @property {number | null} worst
 * @property {boolean} estimate
 *
 * @typedef {object} Advice The reply of `game.suggest`.
 * @property {string} strategy
 * @property {string} unit
 * @property {Suggestion[]} suggestions
 * @property {boolean} proven
 * @property {number | null} win_chance
 * @property {number} progress
 */

/**
 * @typedef {object} Strategy
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {string} unit
 * @property {{option: string, label: string, default: number} | null} weight
 * @property {boolean} candidates_only
 *
 * @typedef {{lists: {name: string, about: string}[], history_until: string, strategies: Strategy[]}} Catalog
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
