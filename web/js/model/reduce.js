/**
 * The one function that changes the page's preferences and games. It has no DOM, no storage and no clock.
 *
 * It keeps four rules, which `tests/js/walk.test.js` checks after every move:
 * 1. A setting never rewrites a game that has rows (`preferences.js`).
 * 2. One puzzle is one game (`opening.js`, `loading.js`).
 * 3. An old address never overrules the player (`links.js`).
 * 4. Undo stays inside one game (`steps.js`).
 */

import { BLANK, isBlank, madeLatest, patched, shownGame } from "./games.js";
import { colourIn, keepHints } from "./hints.js";
import { link } from "./links.js";
import { claim, load, moveToToday } from "./loading.js";
import { archive, arrive, deal, goHome, newGame, reopen, resume, visit } from "./opening.js";
import { bringRows, choose, dropLinkSettings, fallBack, forgetList } from "./preferences.js";
import {
  confirm,
  edit,
  enter,
  fillColours,
  paint,
  paintBoards,
  prefill,
  recolour,
  respell,
  solve,
  turn,
  type,
  typeClues,
} from "./rows.js";
import { redo, undo, wayBackAfter } from "./steps.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */

/** @type {Model} */
export const EMPTY_MODEL = {
  preferences: {},
  games: {},
  shown: "",
  draft: "",
  wayBack: null,
  today: "",
  newId: "",
};

/** These actions are not the player's work on a game, so they do not make it the latest one. */
const UPKEEP = { reopen, sync, tidy, put, review, adopt };

export const ACTIONS = {
  ...{ type, enter, turn, paint, solve, fillColours, confirm, edit, typeClues, recolour, respell },
  ...{ paintBoards, prefill },
  ...{ undo, redo },
  ...{ load, claim, moveToToday },
  ...{ arrive, link, visit, deal, goHome, resume, newGame, archive },
  ...{ choose, bringRows, forgetList, dropLinkSettings, fallBack },
  ...{ colourIn, keepHints },
  ...UPKEEP,
};

/**
 * @param {Model} model
 * @param {import("./types.js").Action & Pick<Model, "today" | "newId">} action With the player's date, and an unused id.
 * @returns {Model}
 */
export function reduce(model, action) {
  const { today, newId } = action;
  const before = { ...model, today, newId, wayBack: today === model.today ? model.wayBack : null };
  const changed = ACTIONS[action.type](before, /** @type {any} */ (action));
  const next = { ...changed, wayBack: wayBackAfter(before, changed, action.type) };
  if (action.type in UPKEEP || (next.shown === model.shown && shownGame(next) === shownGame(model)))
    return next;
  return madeLatest(next);
}

/**
 * Take in games and preferences that were merged with another browser's.
 * @param {Model} model
 * @param {Pick<Model, "preferences" | "games">} action
 */
function adopt(model, action) {
  const next = sync(model, action);
  const stored = shownGame(next);
  return isBlank(stored) && !stored.options ? arrive(next) : next;
}

/**
 * Add games, or with null delete them.
 * @param {Model} model
 * @param {{games: Record<string, StoredGame | null>}} action
 * @returns {Model}
 */
function put(model, { games: changes }) {
  const all = Object.entries({ ...model.games, ...changes });
  const games = Object.fromEntries(all.flatMap(([id, stored]) => (stored ? [[id, stored]] : [])));
  const next = { ...model, games };
  if (!model.shown || games[model.shown]) return next;
  // An empty board that another tab tidied away is still in use here.
  const stored = isBlank(shownGame(model)) ? shownGame(model) : BLANK;
  return patched({ ...next, shown: model.newId }, { ...stored, day: model.today, touched: model.today });
}

/**
 * Take in what storage holds, which another tab may have written.
 * @param {Model} model
 * @param {Pick<Model, "preferences"> & Parameters<typeof put>[1]} action
 */
function sync(model, action) {
  return put({ ...model, preferences: action.preferences }, action);
}

/**
 * Drop the empty boards and the undo steps of earlier days, so that years of games stay small.
 * @param {Model} model
 */
function tidy(model) {
  const old = Object.values(model.games).filter(
    ({ id, touched }) => id !== model.shown && touched < model.today,
  );
  /** @type {[string, StoredGame | null][]} */
  const changes = old
    .filter((stored) => isBlank(stored) || stored.undo.length || stored.redo.length)
    .map((stored) => [stored.id, isBlank(stored) ? null : { ...stored, undo: [], redo: [] }]);
  return changes.length ? put(model, { games: Object.fromEntries(changes) }) : model;
}

/**
 * Keep what a review found.
 * @param {Model} model
 * @param {{id: string, findings: Partial<Pick<StoredGame, "skill" | "luck" | "costs" | "answers">>}} action
 */
function review(model, { id, findings }) {
  return model.games[id] ? patched(model, findings, id) : model;
}
