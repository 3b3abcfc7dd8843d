/** The shapes of the model. Only the type checker loads this file. */

/** @typedef {typeof import("./games.js").FIRST_PREFERENCES} Preferences */
/** @typedef {Partial<Preferences & import("./variants.js").Variant>} Changes What the player can choose. */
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
 * @property {TakenHint[]} hintsTaken
 * @property {string[]} meanings The clues that were asked for under release 542ffd1. They move to `hintsTaken`.
 * @property {boolean} dealt Tilewise drew this practice game's word, so no link leads to it.
 * @property {boolean} hintsAdded A friend's hints were put on a game that was under way. It stays when they are left.
 * @property {boolean} unclaimed It came finished from a picture or a paste, and the player has not said that it is
 *   theirs.
 * @property {{day: string, fromRow: number} | null} continued The last later day on which it got rows, and the first
 *   of those.
 * @property {string} resumed The last day on which the player chose to take it up again.
 * @property {string} result The outcome that an imported file gave it, or "".
 * @property {string[]} answers One a board, if a review or a file has named them.
 * @property {number | null} skill Null until it has been reviewed, as is `luck`.
 * @property {number | null} luck
 * @property {Record<string, number> | null} costs The guesses that its review found given away, by kind of lesson.
 * @property {Step[]} undo
 * @property {Step[]} redo
 *
 * @typedef {GameFacts & typeof import("../game/settings.js").POSITION} StoredGame
 */

/**
 * @typedef {object} TakenHint
 * @property {string} subject Which answer, or which game's odds, it is about.
 * @property {string} kind
 * @property {number} board
 * @property {string} position The rows and clues when it was asked for.
 * @property {import("../solver/replies.js").Claim} [claim] What it said of the spelling, once Python has answered.
 */

/** @typedef {{patch: Partial<StoredGame>}} Step A change to the game that holds it, which Undo or Redo makes. */

/**
 * @typedef {object} WayBack What Undo needs to take back the tap that left a game.
 * @property {string} id The game that was left.
 * @property {boolean} added The tap made the game on screen, and its first step.
 * @property {string[]} changed The preferences that the tap changed.
 * @property {Partial<Preferences>} preferences Those from before it.
 */

/**
 * @typedef {object} Model
 * @property {Partial<Preferences>} preferences Only what the player has chosen.
 * @property {Record<string, StoredGame>} games By id.
 * @property {string} shown The id of the game in this tab.
 * @property {string} draft The letters typed into its next row.
 * @property {WayBack | null} wayBack Null unless the game on screen was opened a moment ago, and is untouched.
 * @property {string} today
 * @property {string} newId The id that the action in hand gives to a game that it starts.
 */

/** @typedef {typeof import("./reduce.js").ACTIONS} Actions */
/** @typedef {{[T in keyof Actions]: {type: T} & (Parameters<Actions[T]> extends [any, infer A] ? A : unknown)}[keyof Actions]} Action */

export {};
