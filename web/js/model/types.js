/** The shapes of the model. Only the type checker loads this file. */

/** @typedef {typeof import("./games.js").FIRST_PREFERENCES} Preferences */
/** @typedef {import("../game/game.js").Game} Game */

/**
 * @typedef {object} GameFacts
 * @property {string} id
 * @property {string} day The player's date when it began, such as 2026-12-25, or "" if that is not known.
 * @property {"own" | "practice" | "friend"} kind A game under a friend's hints is the player's own.
 * @property {string} touched The last day on which it was opened or changed.
 * @property {number} turn The higher, the later it was opened or changed.
 * @property {boolean} played The player has added to it here, and not just opened it.
 * @property {Partial<Game> | null} rules Null until it begins: an empty board follows the preferences.
 * @property {Partial<Game> | null} options A link's strategy and its options, or null for the player's own.
 * @property {boolean | null} hidden Whether words are hidden in this game, or null to follow the preferences.
 * @property {number[]} unconfirmed The boards on which the player has yet to colour the last row.
 * @property {string[]} presets Patterns by row number, from a pasted grid, that rows take when they are entered.
 * @property {number | null} number The puzzle number of that grid.
 * @property {{gray: string, green: string, yellow: string} | null} typedClues Clues that are typed, but not yet in use.
 * @property {boolean} otherPuzzle The player has said that its answer is not the day's word.
 * @property {string[]} meanings The day and board of each clue to the meaning that was asked for.
 * @property {string} result The outcome that an imported file gave it, or "".
 * @property {string[]} answers One a board, if a review or a file has named them.
 * @property {number | null} skill Null until it has been reviewed, as is `luck`.
 * @property {number | null} luck
 * @property {Step[]} undo
 * @property {Step[]} redo
 *
 * @typedef {GameFacts & typeof import("../game/settings.js").POSITION} StoredGame
 */

/**
 * @typedef {object} Step A change that can be made, and so taken back.
 * @property {string} id The game that it changes.
 * @property {Partial<StoredGame>} patch
 * @property {string} shown The game on screen after it.
 * @property {Partial<Preferences>} [preferences] Only where the choice of a rule started the game.
 */

/**
 * @typedef {object} Model
 * @property {Partial<Preferences>} preferences Only what the player has chosen.
 * @property {Record<string, StoredGame>} games By id.
 * @property {string} shown The id of the game in this tab.
 * @property {string} draft The letters typed into its next row.
 * @property {string} today
 * @property {string} newId The id that the action in hand gives to a game that it starts.
 */

/** @typedef {typeof import("./reduce.js").ACTIONS} Actions */
/** @typedef {{[T in keyof Actions]: {type: T} & (Parameters<Actions[T]> extends [any, infer A] ? A : unknown)}[keyof Actions]} Action */

export {};
