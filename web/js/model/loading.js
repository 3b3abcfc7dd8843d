/** Rows that arrive all at once: from a picture, a paste or another day's game. */

import { miscoloured, reopened } from "../game/colours.js";
import { guessOf, patternsOf } from "../game/game.js";
import {
  BLANK,
  isBlank,
  isFinished,
  isFromEarlierDay,
  isUnfinished,
  latest,
  NO_FINDINGS,
  patched,
  rulesOf,
  shownGame,
  todaysGame,
  viewOf,
} from "./games.js";
import { omit, startsWith } from "./objects.js";
import { add, reopen } from "./opening.js";
import { edit } from "./rows.js";
import { change } from "./steps.js";
import { choicesFor, chosenVariant, isSameVariant, withChoice } from "./variants.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */

/**
 * Whether the game on screen may be the one that the player is playing now.
 * @param {Model} model
 */
export function isTodays(model) {
  const stored = shownGame(model);
  return (
    isBlank(stored) || stored.day === model.today || (stored.touched === model.today && isUnfinished(stored))
  );
}

/**
 * Take the rows of a picture or a paste. They go into the player's game that they carry on, or else into a new one.
 * A finished game may be anybody's, so it is shown apart and counts for nothing until the player claims it.
 * @param {Model} model
 * @param {{rows: string[], unconfirmed?: number[], mine?: boolean}} action With `mine`, the player has said whose it is.
 */
export function load(model, { rows, unconfirmed = [], mine = false }) {
  const board = boardFor(model, rows);
  const own = gameCarriedOn(model, { ...board, rows });
  const isOver = isFinished({ ...BLANK, ...board, rows, unconfirmed });
  if (isOver && !mine && own?.rows.length !== rows.length) {
    const date = own?.date ?? board.date;
    return change(add(model, { ...board, date }), { rows, unconfirmed, kind: "friend", unclaimed: true });
  }
  return own
    ? edit(reopen(model, own), { changes: { rows, unconfirmed } })
    : change(add(model, board), { rows, unconfirmed });
}

/**
 * An empty game for these rows, like the one on screen.
 * @param {Model} model
 * @param {string[]} rows
 */
function boardFor(model, rows) {
  const [stored, game] = [shownGame(model), viewOf(model)];
  const boards = patternsOf(rows[0]).length;
  const secret = boards === game.boards && isTodays(model) ? game.secret : "";
  const variant =
    boards !== game.boards &&
    chosenVariant(withChoice(choicesFor(model.preferences, game), { boards }, game));
  return {
    rules: rulesOf({
      ...game,
      ...(variant && { boards, list: variant.length === game.length ? variant.list : game.list }),
    }),
    options: stored.options,
    secret,
    date: secret && game.date,
    // Whatever a link hid stays hidden.
    hidden: stored.hidden || Boolean(game.secret && !secret) || null,
  };
}

/**
 * The player's game that these rows carry on: the one on screen, or else one of today.
 * @param {Model} model
 * @param {Pick<StoredGame, "rows" | "rules" | "date">} loaded
 */
function gameCarriedOn(model, { rows, rules, date }) {
  /**
   * The same opener on another day is another puzzle, so there the colours must match too.
   * @param {StoredGame} stored
   */
  const isCarriedOn = (stored) =>
    stored.kind === "own" &&
    isSameVariant(viewOf(model, stored), rules) &&
    (stored.day === model.today
      ? startsWith(rows.map(guessOf), stored.rows.map(guessOf))
      : startsWith(rows, stored.rows));
  const shown = shownGame(model);
  const todays = latest(
    model,
    (each) =>
      each.day === model.today && each.played && each.rows.length && each.date === date && isCarriedOn(each),
  );
  const isShown = isTodays(model) && isCarriedOn(shown);
  // A game that shows words cannot take over from one that hides them.
  const mayMove = todays && (!(shown.hidden || shown.secret) || todays.hidden || todays.secret);
  return isShown && !(isBlank(shown) && mayMove) ? shown : mayMove ? todays : undefined;
}

/**
 * Say that the finished game which was loaded is the player's own.
 * @param {Model} model
 * @returns {Model}
 */
export function claim(model) {
  const stored = shownGame(model);
  if (!stored.unclaimed) return model;
  const own = stored.day === model.today && gameCarriedOn(model, stored);
  if (!own) return patched(model, { kind: "own", unclaimed: false });
  const games = /** @type {Model["games"]} */ (omit(model.games, { [stored.id]: true }));
  return edit(reopen({ ...model, games }, own), {
    changes: { rows: stored.rows, unconfirmed: stored.unconfirmed },
  });
}

/**
 * The rows that were entered today into a game of an earlier day.
 * @param {Model} model
 */
export function rowsOfToday(model) {
  const { continued, rows } = shownGame(model);
  return isFromEarlierDay(model) && continued?.day === model.today ? rows.slice(continued.fromRow) : [];
}

/**
 * Those of them that may be meant for today's puzzle.
 * @param {Model} model
 */
export function strayRows(model) {
  const [stored, rows] = [shownGame(model), rowsOfToday(model)];
  const guesses = stored.rows.map(guessOf);
  const isOdd = new Set(guesses).size < guesses.length || (isFinished(stored) && miscoloured(viewOf(model)));
  // A game that was resumed, or has ended with rows that agree, did not take today's guesses by mistake.
  const isMeant = stored.resumed === model.today || isFinished(stored);
  const isTodayDone = todaysGame(
    model,
    (each) => isFinished(each) && isSameVariant(each.rules, viewOf(model)),
  );
  return isTodayDone || (isMeant && !isOdd) ? [] : rows;
}

/**
 * Move today's rows to today's game, and leave the earlier game as it was.
 * @param {Model} model
 */
export function moveToToday(model) {
  const [moved, { rows, unconfirmed, rules, options, hidden, secret }] = [
    rowsOfToday(model),
    shownGame(model),
  ];
  if (!moved.length) return model;
  const restored = {
    rows: rows.slice(0, -moved.length),
    unconfirmed: [],
    continued: null,
    undo: [],
    redo: [],
  };
  const board = { rules, options, hidden: hidden || Boolean(secret) || null };
  const next = add(patched(model, { ...restored, ...NO_FINDINGS }), board);
  return load(next, { rows: reopened(moved), unconfirmed, mine: true });
}
