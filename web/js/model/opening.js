/**
 * Actions that put another game on screen. One puzzle is one game, so each looks for a stored game before it adds one.
 */

import { isDaily } from "../game/days.js";
import { DEFAULT_GAME } from "../game/game.js";
import { POSITION } from "../game/settings.js";
import { puzzleDay } from "./calendar.js";
import {
  isBlank,
  isFinished,
  isFromLink,
  isUnfinished,
  isVisit,
  latest,
  nextRules,
  patched,
  preferred,
  rulesOf,
  shownGame,
  todaysGame,
} from "./games.js";
import { pick, same, startsWith } from "./objects.js";
import { isSameVariant, VARIANT } from "./variants.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */
/** @typedef {import("../game/game.js").Game} Game */

/**
 * Show a game again, as after a reload.
 * @param {Model} model
 * @param {{id: string}} action
 * @returns {Model}
 */
export const reopen = (model, { id }) => (model.games[id] ? { ...model, shown: id, draft: "" } : model);

/**
 * Add a game, and show it.
 * @param {Model} model
 * @param {Partial<StoredGame>} stored
 */
export const add = (model, stored) =>
  reopen(patched(model, { day: model.today, ...stored }, model.newId), { id: model.newId });

/**
 * Undo does not reach into an earlier day's result. The first release's last game has no day, and takes today's.
 * @param {Model} model
 * @param {StoredGame} stored
 */
export function show(model, stored) {
  const steps = isFinished(stored) && stored.touched < model.today && { undo: [], redo: [] };
  return patched(reopen(model, stored), { day: stored.day || model.today, ...steps });
}

/**
 * Come to the page without a link, or ask for today's game.
 * @param {Model} model
 */
export function arrive(model) {
  const usual = preferred(model);
  // An empty board that follows the preferences shows that the player has moved on from a game with other rules.
  const board = latest(model, (each) => each.day === model.today && isBlank(each) && !each.rules);
  const todays = todaysGame(
    model,
    (each) => isSameVariant(each.rules, usual) || (!isFinished(each) && each.turn > (board?.turn ?? 0)),
  );
  if (todays) return show(model, todays);
  // Many take hints without entering a row, and come back for more.
  const hints = board && pick(board, { hintsTaken: [], otherPuzzle: false });
  return add(model, { hidden: keepsHiding(model) || null, ...hints });
}

/**
 * A player who has never chosen between Hints and Words, and last played with words hidden, is not shown them unasked.
 * @param {Model} model
 */
function keepsHiding(model) {
  if ("hintsOnly" in model.preferences) return false;
  const last = latest(model, (each) => each.kind === "own" && (each.played || each.id === model.shown));
  return Boolean(last?.hidden && !isBlank(last));
}

/**
 * Take up a game that was left. Nobody remembers their last taps, so Undo starts from its rows.
 * @param {Model} model
 * @param {{id: string}} action
 */
export function resume(model, { id }) {
  const stored = model.games[id];
  if (!stored) return model;
  const played = stored.played || isUnfinished(stored);
  return patched(show(model, stored), { undo: [], redo: [], played, resumed: model.today });
}

/**
 * Leave practice, or what a friend sent.
 * @param {Model} model
 */
export function goHome(model) {
  if (shownGame(model).hintsAdded) return patched(model, { secret: "", hintsAdded: false });
  const home = homeGame(model);
  return home ? show(model, home) : arrive(model);
}

/**
 * The player's own board, as they last had it today.
 * @param {Model} model
 */
const homeGame = (model) =>
  latest(model, (each) => (!isVisit(each) || each.hintsAdded) && each.touched === model.today);

/**
 * Clear the board. After a visit, the player's unfinished game comes first.
 * @param {Model} model
 */
export function newGame(model) {
  const stored = shownGame(model);
  const home = isVisit(stored) && !stored.hintsAdded && homeGame(model);
  if (home && !isFinished(home)) return show(model, home);
  return isBlank(stored) ? { ...model, draft: "" } : add(model, inherited(model));
}

/**
 * What the next game keeps of the one on screen: a link's settings, and its hiding of words.
 * @param {Model} model
 * @returns {Partial<StoredGame>}
 */
export function inherited(model) {
  const stored = shownGame(model);
  const linked = isFromLink(stored) && { rules: rulesOf(nextRules(model)), options: stored.options };
  return { hidden: stored.kind === "own" ? stored.hidden : null, ...linked };
}

/**
 * Open a puzzle from the archive.
 * @param {Model} model
 * @param {{date: string}} action
 */
export function archive(model, { date }) {
  const known = latest(
    model,
    (each) =>
      each.kind === "own" &&
      (each.played || each.date) &&
      !isBlank(each) &&
      puzzleDay(each) === date &&
      isDaily({ ...DEFAULT_GAME, ...each.rules }),
  );
  if (known) return show(model, known);
  const { hidden } = inherited(model);
  return add(model, { date, hidden, rules: rulesOf({ ...nextRules(model), ...VARIANT }) });
}

/**
 * Start practice against a word that Tilewise drew.
 * @param {Model} model
 * @param {{game: Game}} action
 */
export const deal = (model, { game }) =>
  add(model, { ...pick(game, POSITION), kind: "practice", rules: rulesOf(game), dealt: true });

/**
 * Open what a friend sent: their position, their hints or their challenge.
 * @param {Model} model
 * @param {{game: Game, kind: StoredGame["kind"]}} action
 */
export function visit(model, { game, kind }) {
  const own = gameToHint(model, game);
  if (own) {
    const hintsAdded = own.hintsAdded || !own.secret;
    return patched(show(model, own), { secret: game.secret, date: game.date, hintsAdded, played: true });
  }
  const known = latest(model, (each) => each.kind === kind && isSameVisit(model, each, game));
  if (known) return show(model, known);
  const hidden = kind === "friend" || null;
  return add(model, { ...pick(game, POSITION), kind, rules: rulesOf(game), hidden, played: kind === "own" });
}

/**
 * The player's game whose rows they have brought to a friend's hints.
 * @param {Model} model
 * @param {Game} game
 */
function gameToHint(model, { secret, rows }) {
  if (!secret || !rows.length) return undefined;
  return latest(model, (each) => {
    const takesHints = !each.rules?.absurdle;
    return each.kind === "own" && each.day === model.today && same(each.rows, rows) && takesHints;
  });
}

/**
 * Whether a stored game is the one that an earlier opening of the same link began.
 * @param {Model} model
 * @param {StoredGame} stored
 * @param {Game} game
 */
function isSameVisit(model, stored, game) {
  if (stored.secret !== game.secret || stored.referee !== game.referee || stored.unclaimed) return false;
  const isSamePuzzle = puzzleDay(stored) === puzzleDay({ ...stored, date: game.date, day: model.today });
  // A hint link may have joined the player's own game, which kept its own rules. So the rules are not compared.
  if (game.secret) return isSamePuzzle && startsWith(stored.rows, game.rows);
  if (!isSameVariant(stored.rules, game)) return false;
  // Absurdle has no word, so every challenge to it looks the same.
  if (game.referee) return !stored.dealt && !(game.absurdle && isFinished(stored));
  return isSamePuzzle && same(stored.rows, game.rows);
}
