/**
 * Undo and Redo. A step belongs to one game and can change no other.
 *
 * The tap that leaves an unfinished game of today may be a slip, so Undo can take that back too, until anything is
 * played. It never leads into a finished game or another day's, where one Undo more would cost a result.
 */

import { POSITION } from "../game/settings.js";
import {
  isBlank,
  isFinished,
  isFromEarlierDay,
  NO_FINDINGS,
  patched,
  rulesOf,
  shownGame,
  viewOf,
} from "./games.js";
import { differences, isEmpty, omit, pick, same } from "./objects.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */

const DEPTH = 60;
/** The actions that can leave a game by a slip. */
const SLIPS = ["newGame", "choose", "load", "archive"];

/**
 * Change the game on screen, and put the opposite change on one of its stacks.
 * @param {Model} model
 * @param {Partial<StoredGame>} patch
 * @param {"undo" | "redo"} stack
 * @returns {Model}
 */
function take(model, patch, stack) {
  const stored = shownGame(model);
  const steps = [...stored[stack].slice(1 - DEPTH), { patch: pick(stored, patch) }];
  return { ...patched(model, { ...patch, [stack]: steps }), draft: "" };
}

/**
 * A game takes its day and its rules when something is first put into it.
 * @param {Model} model
 */
export function begun(model) {
  const stored = shownGame(model);
  return isBlank(stored) ? patched(model, { day: model.today, rules: rulesOf(viewOf(model)) }) : model;
}

/**
 * Change the game on screen in one step.
 * @param {Model} model
 * @param {Partial<StoredGame>} changes
 */
export function change(model, changes) {
  const stored = shownGame(model);
  const patch = differences(changes, stored);
  if (isEmpty(patch)) return model;
  if (patch.rows) Object.assign(patch, NO_FINDINGS, { unconfirmed: changes.unconfirmed ?? [] });
  // "Still playing" answers a question about the last row, so a new last row clears it.
  if (stored.stillPlaying && patch.rows && patch.rows.at(-1) !== stored.rows.at(-1))
    patch.stillPlaying = changes.stillPlaying ?? false;
  if (patch.rows || !stored.rows.length) patch.played = true;
  const isContinued = patch.rows && isFromEarlierDay(model) && stored.continued?.day !== model.today;
  if (isContinued) patch.continued = { day: model.today, fromRow: stored.rows.length };
  return patched(take(begun(model), patch, "undo"), { redo: [] });
}

/**
 * The way back to the game that was left, after an action.
 * @param {Model} before
 * @param {Model} after
 * @param {string} type
 * @returns {Model["wayBack"]}
 */
export function wayBackAfter(before, after, type) {
  const [left, shown] = [shownGame(before), shownGame(after)];
  if (after.shown === before.shown) {
    const isUntouched =
      shown.undo.length === left.undo.length && same(pick(shown, POSITION), pick(left, POSITION));
    return isUntouched ? before.wayBack : null;
  }
  const isTodays = isBlank(left) || left.day === before.today;
  if (!SLIPS.includes(type) || !isTodays || isFinished(left)) return null;
  const [old, now] = [before.preferences, after.preferences];
  const changed = Object.keys({ ...differences(old, now), ...differences(now, old) });
  return { id: left.id, added: after.shown === after.newId, changed, preferences: old };
}

/**
 * Whether Undo would go back to the game that was left. Another tab may have finished or deleted that.
 * @param {Model} model
 */
export function hasWayBack({ wayBack, games }) {
  const left = wayBack && games[wayBack.id];
  return Boolean(left && !isFinished(left));
}

/**
 * @param {Model} model
 * @param {import("./types.js").WayBack} wayBack
 * @returns {Model}
 */
function goBack(model, { id, added, changed, preferences }) {
  const keys = Object.fromEntries(changed.map((key) => [key, true]));
  return {
    ...((added && move(model, "undo", "redo")) || model),
    shown: id,
    preferences: changed.length
      ? { ...omit(model.preferences, keys), ...pick(preferences, keys) }
      : model.preferences,
  };
}

/**
 * @param {Model} model
 * @param {"undo" | "redo"} stack
 */
export const nextStep = (model, stack) => shownGame(model)[stack].at(-1);

/**
 * @param {Model} model
 * @param {"undo" | "redo"} from
 * @param {"undo" | "redo"} to
 */
function move(model, from, to) {
  const step = nextStep(model, from);
  return step && take(patched(model, { [from]: shownGame(model)[from].slice(0, -1) }), step.patch, to);
}

/**
 * A row that a referee has coloured stays played, and so does a result of an earlier day that is only being looked at.
 * @param {Model} model
 */
export function canUndo(model) {
  const stored = shownGame(model);
  const { rows, kind, undo, touched } = stored;
  const isPast = isFinished(stored) && isFromEarlierDay(model);
  const hasStep = isPast
    ? undo.length && touched === model.today
    : undo.length || (rows.length && kind !== "practice");
  return Boolean(model.draft || hasWayBack(model) || hasStep);
}

/**
 * Take back the typed letters, or else the tap that opened this game, or else its last step, or else its last row.
 * @param {Model} model
 * @returns {Model}
 */
export function undo(model) {
  if (model.draft || !canUndo(model)) return { ...model, draft: "" };
  if (model.wayBack && hasWayBack(model)) return goBack(model, model.wayBack);
  const lastRow = {
    rows: shownGame(model).rows.slice(0, -1),
    unconfirmed: [],
    stillPlaying: false,
    ...NO_FINDINGS,
  };
  return move(model, "undo", "redo") ?? take(model, lastRow, "redo");
}

/** @param {Model} model */
export const redo = (model) => move(model, "redo", "undo") ?? model;
