/** A stored game, and what can be told from it. */

import { DEFAULT_GAME, guessLimit, isSolved } from "../game/game.js";
import { isOwnList, withListOfLanguage } from "../game/language.js";
import { withoutUnusedSettings } from "../game/presets.js";
import { POSITION, PREFERENCES, RULES, SETTINGS } from "../game/settings.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */

/** What a review or an imported file said of the rows. It goes when they change. */
export const NO_FINDINGS = { result: "", answers: [], skill: null, luck: null };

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
  meanings: [],
  ...NO_FINDINGS,
  undo: [],
  redo: [],
};

/** What the day's word may be used for, and whether the good guess may be a likely answer. */
const HINT_CHOICES = { trueHints: false, autoColour: false, likelyGuess: false };

/** What holds until the player chooses otherwise. */
export const FIRST_PREFERENCES = {
  ...RULES,
  ...PREFERENCES,
  ...HINT_CHOICES,
  theme: "",
  contrast: false,
  usualList: "",
  englishList: RULES.list,
  openers: /** @type {Record<string, string>} */ ({}),
};

const ONE_BOARD_OFF = Object.fromEntries(
  Object.entries(SETTINGS).flatMap(([key, row]) => (row.oneBoard ? [[key, row.default]] : [])),
);

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** The values that `source` has for the keys of `shape`. @template {object} T @param {any} source @param {T} shape @returns {T} */
export const pick = (source, shape) =>
  /** @type {T} */ (
    Object.fromEntries(Object.keys(shape).flatMap((key) => (key in source ? [[key, source[key]]] : [])))
  );

/** @template {object} T @param {T} values @param {any} usual @returns {Partial<T>} */
export const differences = (values, usual) =>
  /** @type {T} */ (
    Object.fromEntries(Object.entries(values).filter(([key, value]) => !same(value, usual[key])))
  );

/** What is left out means what it does in a link, so a later setting cannot change an old game. @param {Partial<Game>} game */
export const rulesOf = (game) => differences(pick(game, RULES), DEFAULT_GAME);

/** A game's puzzle before its first row. @param {Game} game */
export const emptyOf = (game) => ({ ...rulesOf(game), date: game.date, day: game.day, solved: game.solved });

/** @param {Game} game */
export const optionsOf = (game) =>
  differences(pick({ ...game, hintsOnly: false }, PREFERENCES), DEFAULT_GAME);

/** @param {Pick<Model, "preferences">} model */
export const preferred = ({ preferences }) => ({ ...FIRST_PREFERENCES, ...preferences });

/** An opener holds for the words that it was chosen from: one language or own list, at one length. @param {Game} game */
export const openerKey = ({ list, language, length }) => `${isOwnList(list) ? list : language} ${length}`;

/** The player's own opener for a game, or "". @param {{model: Model, game: Game}} state */
export const ownOpener = ({ model, game }) => preferred(model).openers[openerKey(game)] ?? "";

/** @param {Model} model */
export const shownGame = ({ games, shown }) => games[shown] ?? BLANK;

/** A game with every setting filled in, as views, links and Python take it. @param {Model} model @returns {Game} */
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

/** @param {StoredGame} stored */
export const isBlank = (stored) =>
  !stored.rows.length &&
  !stored.presets.length &&
  !stored.typedClues &&
  same(pick(stored, POSITION), POSITION);

/** Whether the player has left their own board for practice, or for what a friend sent. @param {StoredGame} stored */
export const isVisit = ({ kind, secret }) => kind !== "own" || Boolean(secret);

/** A last guess is no loss until its colours are confirmed. @param {StoredGame} stored @returns {string} "playing", "won" or "lost". */
export function outcomeOf({ rules, rows, unconfirmed, result }) {
  const game = { ...DEFAULT_GAME, ...rules };
  const limit = guessLimit(game);
  if (result || isSolved({ ...game, rows: rows.slice(0, limit) })) return result || "won";
  return rows.length - Number(unconfirmed.length > 0) >= limit ? "lost" : "playing";
}

/** @param {StoredGame} stored */
export const isUnfinished = (stored) => !isBlank(stored) && outcomeOf(stored) === "playing";

/** Whether the statistics include it. @param {StoredGame} stored */
export const isCounted = (stored) =>
  stored.played && stored.kind !== "friend" && outcomeOf(stored) !== "playing";

/** The game that passes a test and was on screen last. @param {Model} model @param {(stored: StoredGame) => unknown} test */
export const latest = ({ games }, test) =>
  Object.values(games)
    .sort((one, other) => other.turn - one.turn)
    .find(test);

/** @param {Model} model */
export const todaysGame = (model) =>
  latest(
    model,
    (each) => each.day === model.today && each.kind === "own" && each.played && !isBlank(each) && !each.date,
  );

/** The game to offer beside an empty board, if any. @param {Model} model */
export function offeredGame(model) {
  const stored = shownGame(model);
  if (!isBlank(stored)) return undefined;
  // A link without rows may be an old bookmark.
  const todays = stored.options && !stored.undo.length && todaysGame(model);
  // A player who has gone on to another game of their own is done with the ones before.
  const last = latest(model, (each) =>
    each.kind === "own" ? !isBlank({ ...each, date: "" }) : each.played && isUnfinished(each),
  );
  return todays || (last && isUnfinished(last) ? last : undefined);
}

/** @param {Model} model @param {Partial<StoredGame>} patch @returns {Model} */
export const patched = (model, patch, id = model.shown) => ({
  ...model,
  games: { ...model.games, [id]: { ...(model.games[id] ?? BLANK), ...patch, id } },
});
