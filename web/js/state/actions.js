/** What a player can do to the game as a whole. Typing and colouring are in `entry.js`. */

import { formatAddress, MAX_LINK } from "../game/address.js";
import { DEFAULT_SETTINGS, EMPTY_PUZZLE, guessOf } from "../game/game.js";
import { dismissNotices, notify } from "../ui/notices.js";
import { rememberedSettings, rememberSettings } from "./memory.js";
import { getState, update } from "./store.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("./types.js").State} State */

const UNDO_DEPTH = 30;
const ONE_BOARD_ONLY = { hard: false, absurdle: false };

/** @param {Game} game */
export const guessesOf = (game) => game.rows.map(guessOf).join();

export const newGameId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** An empty game with the current settings. @returns {Game} */
export const freshGame = () => ({ ...getState().game, ...EMPTY_PUZZLE });

/** Put a game on screen, dropping the marks of rows whose word has gone. @param {Game} game @param {Partial<State>} [more] */
export function showGame(game, more) {
  const { game: old, marks } = getState();
  /** @param {import("./types.js").Mark} mark */
  const stays = ({ row }) =>
    game.rows[row] && old.rows[row] && guessOf(game.rows[row]) === guessOf(old.rows[row]);
  const kept = Object.fromEntries(Object.entries(marks).map(([owner, each]) => [owner, each.filter(stays)]));
  update({ game, marks: kept, draft: "", presets: [], colouring: false, ...more });
}

/** Change any part of the game in one step that Undo takes back. @param {Partial<Game>} changes */
export function replaceGame(changes) {
  const { game: before, past, gameId, home } = getState();
  const game = { ...before, ...changes };
  if (formatAddress(game).length > MAX_LINK) {
    notify("That is more than a link can hold (8 KB), so the game stays as it was.", { tone: "error" });
    return;
  }
  dismissNotices();
  const samePuzzle = before.rows.some((row, number) => guessOf(row) === guessOf(game.rows[number] ?? ""));
  showGame(game, {
    past: [...past.slice(-UNDO_DEPTH), { before, home, gameId, guesses: guessesOf(game) }],
    gameId: samePuzzle ? gameId : newGameId(),
    played: game.rows.length > 0,
  });
}

/** Clear the board. After a visit, the settings are the player's own again. */
export function newGame() {
  const { game, home } = getState();
  const fresh = { ...(home ?? game), ...EMPTY_PUZZLE };
  if (formatAddress(game) !== formatAddress(fresh)) replaceGame(fresh);
  update({ draft: "", presets: [], home: null });
}

/** @param {State} state */
function restorable({ past, game }) {
  const last = past.at(-1);
  return last?.guesses === guessesOf(game) ? last : undefined;
}

/** A row that the referee has coloured stays played. @param {State} state */
export const canUndo = (state) =>
  Boolean(state.draft || restorable(state) || (state.game.rows.length && !state.game.referee));

/** Take back the typed letters, or else the last replacement of the game, or else the last row. */
export function undo() {
  const state = getState();
  const [{ game, past, draft }, last] = [state, restorable(state)];
  if (draft) update({ draft: "" });
  else if (last)
    showGame(restored(last.before, game), { past: past.slice(0, -1), gameId: last.gameId, home: last.home });
  else if (canUndo(state)) showGame({ ...game, rows: game.rows.slice(0, -1) }, { presets: state.presets });
}

/** Undo must not spoil a word by turning "hints only" off. @param {Game} before @param {Game} now */
const restored = (before, now) => ({ ...before, hintsOnly: before.hintsOnly || now.hintsOnly });

/** Change and remember settings. Rows cannot outlive a change of shape. @param {Partial<import("../game/game.js").Settings>} changes */
export function changeSettings(changes) {
  const { game, past } = getState();
  const next = compatible(game, changes);
  const shape = { list: next.list, length: next.length, boards: next.boards };
  const reshaped = next.length !== game.length || next.boards !== game.boards;
  rememberSettings(
    compatible(rememberedSettings(), "list" in changes || reshaped ? { ...changes, ...shape } : changes),
  );
  // The list that was missing may be the one just chosen.
  if (getState().problem) askAgain();
  // A game with a hidden word cannot turn into Absurdle, which has none, or back.
  const losesWord = next.absurdle !== game.absurdle && (game.referee || game.secret);
  if (reshaped || losesWord) replaceGame({ ...next, ...EMPTY_PUZZLE });
  else
    update({
      game: next,
      past: past.map((step) => ({ ...step, before: withSettings(step.before, game, changes) })),
    });
}

/** Undo keeps a later choice of settings, where it suits the earlier game. @param {Game} earlier @param {Game} game @param {Partial<Game>} changes */
const withSettings = (earlier, game, changes) =>
  earlier.length === game.length && earlier.boards === game.boards ? { ...earlier, ...changes } : earlier;

/** @param {Game} game @param {Partial<Game>} changes @returns {Game} */
function compatible(game, changes) {
  if (changes.hard || changes.absurdle) return { ...game, ...changes, boards: 1 };
  const next = { ...game, ...changes };
  return next.boards > 1 ? { ...next, ...ONE_BOARD_ONLY } : next;
}

export const askAgain = () => update({ problem: null, settled: false, attempt: getState().attempt + 1 });

export const resetSettings = () =>
  changeSettings({ ...DEFAULT_SETTINGS, hintsOnly: getState().game.hintsOnly });

/** Show a friend's game, and keep the player's own to return to. @param {Game} game */
export function visit(game) {
  const home = getState().home ?? getState().game;
  showGame(game, { home, past: [], gameId: newGameId(), played: false });
}

export function returnHome() {
  const { home } = getState();
  if (home) showGame(home, { home: null, past: [], gameId: newGameId(), played: false });
}

/** Stop suggesting a word. @param {string} word */
export function strike(word) {
  const { game } = getState();
  update({ game: { ...game, struck: [...new Set([...game.struck, word])].slice(-100) } });
}

/** @param {string} word */
export function unstrike(word) {
  const { game } = getState();
  update({ game: { ...game, struck: game.struck.filter((other) => other !== word) } });
}

/** Colour rows that are yet to be typed. @param {string[]} presets One pattern a row, from the first. */
export const presetPatterns = (presets) => update({ presets });

/** Ring tiles that the player should look at. @param {string} owner @param {import("./types.js").Mark[]} marks */
export const markTiles = (owner, marks) => update({ marks: { ...getState().marks, [owner]: marks } });

/** Offer a line for the space under the board. @param {string} owner @param {import("./types.js").Banner | null} banner */
export const setBanner = (owner, banner) => update({ banners: { ...getState().banners, [owner]: banner } });
