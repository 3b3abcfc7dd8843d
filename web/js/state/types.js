/** The shape of the page's state. Only the type checker loads this file. */

/** @typedef {import("../game/game.js").Game} Game */

/**
 * @typedef {import("../solver/replies.js").Candidate} Candidate
 * @typedef {import("../solver/replies.js").BoardStatus} BoardStatus
 * @typedef {import("../solver/replies.js").Status} Status
 * @typedef {import("../solver/replies.js").Suggestion} Suggestion
 * @typedef {import("../solver/replies.js").ExplainedAdvice} Advice
 * @typedef {import("../solver/replies.js").Strategy} Strategy
 * @typedef {import("../solver/replies.js").Catalog} Catalog
 */

/**
 * @typedef {{label: string, run: () => unknown}} Action
 * @typedef {{text: string, tone?: "warn" | "note", action?: Action}} Banner
 * @typedef {{row: number, col: number, board?: number, label: string}} Mark
 * @typedef {{phase: "loading" | "ready" | "failed", loaded?: number, total?: number, message?: string}} SolverState
 */

/**
 * @typedef {object} Look How a game differs from Wordle on screen. Each is in `features/games/`.
 * @property {string[]} [keys] The rows of its keyboard, if its guesses are not words.
 * @property {(text: string) => string} [spell] Puts typed text into those keys.
 * @property {(digit: number) => string | undefined} [colourName]
 * @property {(pattern: string) => string} [spoken] A row's feedback in words.
 * @property {boolean} [plainTiles] No feedback belongs to any one tile.
 * @property {(pattern: string, place: number) => string} [turned] The pattern after a tap.
 * @property {(row: number, col: number) => object} [tile] More attributes for a tile of the board.
 * @property {import("preact").FunctionComponent<{row: number}>} [RowEnd] Stands after the tiles of each row.
 * @property {import("preact").FunctionComponent<{guess: string, pattern: string}>} [Row] Draws a row outside the board.
 * @property {import("preact").FunctionComponent} [Setup] Asks what must be known before the first row.
 * @property {{title: string, text: string, actions: [string, () => unknown][]}} [winQuestion] Asks whether a row
 *   that is all green has ended the game.
 * @property {string} [hardMode] What its hard mode asks, if that is not Wordle's rule.
 * @property {string} [coaching] How to enter the feedback, in a line.
 * @property {string} [help]
 */

/**
 * @typedef {object} State
 * @property {import("../model/types.js").Model} model The preferences and every game.
 * @property {import("../model/types.js").StoredGame} stored The model's game on screen.
 * @property {Game} game That game with every setting filled in.
 * @property {Game} settings What Settings shows: `game`, but with the rules of the next game if this one is finished.
 * @property {string} draft The letters typed into its next row.
 * @property {number} board The board in hand, which the number keys turn.
 * @property {boolean} unsaved Storage has refused a change.
 * @property {boolean} colouring A tile was turned a moment ago, so more taps are likely.
 * @property {boolean} refereeing The referee is colouring a row.
 * @property {boolean} addressLate The address has not caught up with the game.
 * @property {SolverState} solver
 * @property {Catalog | null} catalog
 * @property {string} alphabet The letters of the word list, or "" until they are known.
 * @property {Look} look
 * @property {string} gameInSheet The name of a game that a sheet shows, whose terms the page then speaks in, or "".
 * @property {number} candidateLimit
 * @property {Status | null} status Null until it is known for this very game, as is `advice`.
 * @property {Advice | null} advice
 * @property {boolean} coloursVerified The day's word gives these very colours, so they are right even if no listed
 *   word fits.
 * @property {boolean} settled Python has nothing to add about this game.
 * @property {{code: string, message: string} | null} problem Why Python refused this game.
 * @property {number} attempt Rises when a refused game is to be put to Python again.
 * @property {Record<string, Mark[]>} marks
 * @property {Record<string, Banner | null>} banners
 */

export {};
