/** Changes that Undo takes back, and Redo makes again. */

import { POSITION } from "../game/settings.js";
import {
  differences,
  isBlank,
  NO_FINDINGS,
  patched,
  pick,
  preferred,
  rulesOf,
  shownGame,
  viewOf,
} from "./games.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./types.js").StoredGame} StoredGame */

const DEPTH = 60;

/** Make a step, and put its opposite on one stack of the game that is then shown. @param {Model} model @param {Step} step @param {"undo" | "redo"} stack */
function take(model, { id, patch, shown, preferences }, stack) {
  const opposite = {
    id,
    patch: pick(model.games[id], patch),
    shown: model.shown,
    ...(preferences && { preferences: pick(preferred(model), preferences) }),
  };
  const next = { ...patched(model, patch, id), shown, draft: "" };
  if (preferences) next.preferences = { ...model.preferences, ...preferences };
  return patched(next, { [stack]: [...shownGame(next)[stack].slice(1 - DEPTH), opposite] });
}

/** @param {Model} model @param {Step} step */
export const commit = (model, step) => patched(take(model, step, "undo"), { redo: [] });

/** A game takes its day and its rules when something is first put into it. @param {Model} model */
export function begun(model) {
  const stored = shownGame(model);
  return isBlank(stored) ? patched(model, { day: model.today, rules: rulesOf(viewOf(model)) }) : model;
}

/** Change the game on screen in one step. @param {Model} model @param {Partial<StoredGame>} changes */
export function change(model, changes) {
  const stored = shownGame(model);
  const patch = differences(changes, stored);
  if (!Object.keys(patch).length) return model;
  if (patch.rows) Object.assign(patch, NO_FINDINGS, { unconfirmed: changes.unconfirmed ?? [] });
  if (patch.rows || !stored.rows.length) patch.played = true;
  return commit(begun(model), { id: stored.id, patch, shown: stored.id });
}

/** Start a game in one step. Undo empties it, and goes back to the one before. @param {Model} model @param {Partial<StoredGame>} stored @param {Step["preferences"]} [preferences] */
export function start(model, { rows = POSITION.rows, unconfirmed = [], ...stored }, preferences) {
  const id = model.newId;
  const patch = { rows, unconfirmed, played: rows.length > 0 };
  return commit(patched(model, { ...stored, day: model.today }, id), { id, patch, shown: id, preferences });
}

/** The last step of a stack, unless a game that it needs has been deleted. @param {Model} model @param {"undo" | "redo"} stack */
export function nextStep(model, stack) {
  const step = shownGame(model)[stack].at(-1);
  return step && model.games[step.id] && model.games[step.shown] ? step : undefined;
}

/** @param {Model} model @param {"undo" | "redo"} from @param {"undo" | "redo"} to */
function move(model, from, to) {
  const step = nextStep(model, from);
  return step && take(patched(model, { [from]: shownGame(model)[from].slice(0, -1) }), step, to);
}

/** A row that a referee has coloured stays played. @param {Model} model */
export function canUndo(model) {
  const { rows, kind } = shownGame(model);
  return Boolean(model.draft || nextStep(model, "undo") || (rows.length && kind !== "practice"));
}

/** Take back the typed letters, or else the last step, or else the last row. @param {Model} model */
export function undo(model) {
  if (model.draft || !canUndo(model)) return { ...model, draft: "" };
  const { id, rows } = shownGame(model);
  const patch = { rows: rows.slice(0, -1), unconfirmed: [], ...NO_FINDINGS };
  return move(model, "undo", "redo") ?? take(model, { id, patch, shown: id }, "redo");
}

/** @param {Model} model */
export const redo = (model) => move(model, "redo", "undo") ?? model;
