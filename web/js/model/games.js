/** A stored game, and what can be told from it. */

import { DEFAULT_GAME, guessesTaken, guessLimit, isSolved } from "../game/game.js";
import { isOwnList, withListOfLanguage } from "../game/language.js";
import { withoutUnusedSettings } from "../game/presets.js";
import { POSITION, PREFERENCES, RULES, SETTINGS } from "../game/settings.js";
import { differences, pick, same } from "./objects.js";
import { ADJUSTABLE, chosenVariant, FIRST_CHOICES, isSameVariant } from "./variants.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */

/** What a review or an imported file said of the rows. It goes when they change. */
export const NO_FINDINGS = { result: "", answers: [], skill: null, luck: null, costs: null };

/** @type {StoredGame} */
export const BLANK = {
  id: "",
  day: "",
  kind: "own",
  touched: "",
  turn: 0,
  played: false,
  rules: null,
  options: null,
  hidden: null,
  ...POSITION,
  unconfirmed: [],
  presets: [],
  number: null,
  typedClues: null,
  otherPuzzle: false,
  hintsTaken: [],
  meanings: [],
  dealt: false,
  hintsAdded: false,
  unclaimed: false,
  continued: null,
  resumed: "",
  ...NO_FINDINGS,
  undo: [],
  redo: [],
};

/** Whether the day's word colours the rows, and whether the good guess may be a likely answer. */
const HINT_CHOICES = { autoColour: false, likelyGuess: false };

/** What holds until the player chooses otherwise. */
export const FIRST_PREFERENCES = {
  ...FIRST_CHOICES,
  ...ADJUSTABLE,
  ...PREFERENCES,
  ...HINT_CHOICES,
  pageLanguage: "",
  languageOffered: false,
  theme: "",
  contrast: false,
  /** By `listKey`, the words that the player's real game would not take. */
  refusedByList: /** @type {Record<string, string[]>} */ ({}),
  openers: /** @type {Record<string, string>} */ ({}),
};

const ONE_BOARD_OFF = Object.fromEntries(
  Object.entries(SETTINGS).flatMap(([key, row]) => (row.oneBoard ? [[key, row.default]] : [])),
);

/**
 * The rules that differ from a link's defaults. Those never change, so an old game keeps its meaning.
 * @param {Partial<Game>} game
 */
export const rulesOf = (game) => differences(pick(game, RULES), DEFAULT_GAME);

/**
 * A game's puzzle before its first row.
 * @param {Game} game
 */
export const emptyOf = (game) => ({ ...rulesOf(game), date: game.date, day: game.day, solved: game.solved });

/** @param {Game} game */
export const optionsOf = (game) =>
  differences(pick({ ...game, hintsOnly: false }, PREFERENCES), DEFAULT_GAME);

/**
 * Preferences are replaced and never changed, so what they come to is worked out once.
 * @type {WeakMap<object, import("./types.js").Preferences & import("./variants.js").Variant>}
 */
const workedOut = new WeakMap();

/**
 * Every preference, and the rules that they come to.
 * @param {Pick<Model, "preferences">} model
 */
export function preferred({ preferences }) {
  const all = workedOut.get(preferences) ?? {
    ...FIRST_PREFERENCES,
    ...preferences,
    ...chosenVariant(preferences),
  };
  workedOut.set(preferences, all);
  return all;
}

/**
 * An opener holds for the words that it was chosen from: one language or own list, at one length.
 * @param {Game} game
 */
export const openerKey = ({ list, language, length }) => `${isOwnList(list) ? list : language} ${length}`;

/**
 * The player's own opener for a game, or "".
 * @param {{model: Model, game: Game}} state
 */
export const ownOpener = ({ model, game }) => preferred(model).openers[openerKey(game)] ?? "";

/** @param {Game} game */
export const listKey = ({ list, length }) => `${list} ${length}`;

/**
 * The words that are not suggested in any game on this list.
 * @param {Model} model
 * @param {Game} game
 */
export const refusedIn = (model, game) => preferred(model).refusedByList[listKey(game)] ?? [];

/** @param {Model} model */
export const shownGame = ({ games, shown }) => games[shown] ?? BLANK;

/**
 * A game with every setting filled in, as views, links and Python take it.
 * @param {Model} model
 * @returns {Game}
 */
export function viewOf(model, stored = shownGame(model)) {
  const chosen = preferred(model);
  const game = withListOfLanguage({
    ...DEFAULT_GAME,
    ...(stored.rules ?? pick(chosen, RULES)),
    ...(stored.options ?? pick(chosen, PREFERENCES)),
    ...pick(stored, POSITION),
    hintsOnly: stored.hidden ?? chosen.hintsOnly,
  });
  return withoutUnusedSettings(game.boards > 1 ? { ...game, ...ONE_BOARD_OFF } : game);
}

/**
 * The rules of the game after this one. A link passes its rules on, except where the player has made a choice.
 * @param {Model} model
 */
export function nextRules(model) {
  const stored = shownGame(model);
  if (!isFromLink(stored)) return pick(preferred(model), RULES);
  return { ...RULES, ...stored.rules, ...pick(model.preferences, ADJUSTABLE) };
}

/**
 * What Settings shows. A finished game cannot change, so there the switches are those of the next game.
 * @param {Model} model
 */
export function settingsOf(model) {
  const stored = shownGame(model);
  if (!isFinished(stored)) return viewOf(model);
  return viewOf(model, { ...stored, rules: { ...stored.rules, ...pick(nextRules(model), ADJUSTABLE) } });
}

/**
 * Whether a game plays by the settings of a readable link.
 * @param {StoredGame} stored
 */
export const isFromLink = (stored) => stored.options !== null && !isVisit(stored);

/** @param {StoredGame} stored */
export const isBlank = (stored) =>
  !stored.rows.length &&
  !stored.presets.length &&
  !stored.typedClues &&
  same(pick(stored, POSITION), POSITION);

/**
 * Whether the player has left their own board for practice, or for what a friend sent.
 * @param {StoredGame} stored
 */
export const isVisit = ({ kind, secret }) => kind !== "own" || Boolean(secret);

/**
 * A last guess is no loss until its colours are confirmed.
 * @param {StoredGame} stored
 * @returns {string} "playing", "won" or "lost".
 */
export function outcomeOf({ rules, rows, stillPlaying, unconfirmed, result }) {
  const game = { ...DEFAULT_GAME, ...rules, rows, stillPlaying };
  const limit = guessLimit(game);
  if (result || (isSolved(game) && guessesTaken(game) <= limit)) return result || "won";
  return rows.length - Number(unconfirmed.length > 0) >= limit ? "lost" : "playing";
}

/** @param {StoredGame} stored */
export const isFinished = (stored) => outcomeOf(stored) !== "playing";

/**
 * Whether a game has been begun, and not finished.
 * @param {StoredGame} stored
 */
export const isUnfinished = (stored) => !isBlank(stored) && !isFinished(stored);

/**
 * Whether the statistics include it.
 * @param {StoredGame} stored
 */
export const isCounted = (stored) => stored.played && stored.kind !== "friend" && isFinished(stored);

/**
 * The game that passes a test and was on screen last.
 * @param {Model} model
 * @param {(stored: StoredGame) => unknown} test
 * @returns {StoredGame | undefined}
 */
export const latest = ({ games }, test) =>
  Object.values(games)
    .sort((one, other) => other.turn - one.turn)
    .find(test);

/**
 * The player's latest game of today's puzzles.
 * @param {Model} model
 * @param {(stored: StoredGame) => unknown} [test]
 */
export const todaysGame = (model, test = () => true) =>
  latest(
    model,
    (each) =>
      each.day === model.today &&
      each.kind === "own" &&
      each.played &&
      !isBlank(each) &&
      !each.date &&
      test(each),
  );

/**
 * Whether the game on screen was begun before today, so that today's guesses do not belong in it.
 * @param {Model} model
 */
export function isFromEarlierDay(model) {
  const stored = shownGame(model);
  // A puzzle from the archive is meant to be of another day, once the player has opened it today.
  if (stored.date && stored.touched === model.today) return false;
  return stored.kind === "own" && !isBlank(stored) && stored.day !== "" && stored.day < model.today;
}

/**
 * The game to offer beside an empty board, if any.
 * @param {Model} model
 */
export function offeredGame(model) {
  const stored = shownGame(model);
  if (!isBlank(stored)) return undefined;
  // Only the last game is offered: a player who went on to another is done with the ones before it.
  const last = latest(model, (each) =>
    each.kind === "own" ? !isBlank({ ...each, date: "" }) : each.played && isUnfinished(each),
  );
  const unfinished = last && isUnfinished(last) ? last : undefined;
  if (unfinished?.day === model.today) return unfinished;
  const board = viewOf(model);
  return todaysGame(model, ({ rules }) => isFromLink(stored) || isSameVariant(rules, board)) ?? unfinished;
}

/**
 * @param {Model} model
 * @param {Partial<StoredGame>} patch
 * @returns {Model}
 */
export const patched = (model, patch, id = model.shown) => ({
  ...model,
  games: { ...model.games, [id]: { ...(model.games[id] ?? BLANK), ...patch, id } },
});

/**
 * Note that the player is busy with the game on screen.
 * @param {Model} model
 */
export function madeLatest(model) {
  const turn = Object.values(model.games).reduce((most, each) => Math.max(most, each.turn), 0) + 1;
  return patched(model, { touched: model.today, turn });
}
