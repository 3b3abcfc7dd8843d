/** Typing a row and colouring it. None of it waits for Python, unless a referee does the colouring. */

import { computed } from "../../vendor/preact.js";
import { callFeature } from "../features/loader.js";
import { foundWords } from "../game/colours.js";
import { GREEN, guessLimit, isGuess, isSolved, MAX_ROWS, patternsOf, tellsLies } from "../game/game.js";
import { say } from "../messages.js";
import { notify, report } from "../ui/notices.js";
import { act, setBanner } from "./actions.js";
import { codeOf } from "./python.js";
import { isTypable, spell } from "./spelling.js";
import { dispatch, getState, live, update } from "./store.js";

/** @typedef {import("./types.js").State} State */

/** How long after a tap on a tile the page holds back its warnings, since more taps are likely. */
const PAUSE_MS = 1500;
/** The ways in which a referee turns a word down. */
const REFUSALS = ["unknown_word", "hard_mode"];

let pause = 0;
/**
 * Input that came while the referee was busy.
 * @type {(() => void)[]}
 */
let waiting = [];

/**
 * @template {unknown[]} A
 * @param {(...args: A) => void} action
 * @returns {(...args: A) => void}
 */
const afterReferee =
  (action) =>
  (...args) => {
    if (getState().refereeing) waiting.push(() => action(...args));
    else action(...args);
  };

export const typeLetter = afterReferee((/** @type {string} */ typed) => {
  const draft = spell(getState().draft + typed);
  if (isTypable(draft)) dispatch({ type: "type", draft }, { colouring: false });
});

export const eraseLetter = afterReferee(() =>
  dispatch({ type: "type", draft: [...getState().draft].slice(0, -1).join("") }),
);

export const enterRow = afterReferee(() => getState().draft && play(getState().draft));

export const playWord = afterReferee(play);

/**
 * Add the word that won the game, all green.
 * @param {string} guess
 */
export function winWith(guess) {
  act({ type: "enter", guess, pattern: GREEN.repeat([...guess].length) });
  if (tellsLies(getState().game)) confirmWin();
}

/** Say that the last row, which might have been a lie, did end the game. */
export function confirmWin() {
  const { stored, game } = getState();
  act({ type: "review", id: stored.id, findings: { answers: foundWords(game) } });
}

/** Say that the last row is right as shown. Of several boards, that is said only of the one in hand. */
export function confirmRow() {
  const { game, stored, board } = getState();
  if (game.boards === 1) return act({ type: "confirm" }, { colouring: false });
  if (stored.unconfirmed.includes(board))
    paintBoard(board, patternsOf(game.rows[game.rows.length - 1])[board]);
  const waiting = getState().stored.unconfirmed;
  chooseBoard(waiting.find((other) => other > board) ?? waiting[0] ?? board);
}

/** @param {string} guess */
function play(guess) {
  const { game } = getState();
  if (isSolved(game)) return;
  if ([...guess].length !== game.length) notify(say("Not enough {term.letters}"));
  else if (!isGuess(guess)) notify(say("An equation has one =, with something on each side."));
  else if (game.rows.length >= MAX_ROWS)
    notify(say("A game has at most {most} rows.", { most: MAX_ROWS }), { tone: "error" });
  else if (game.referee) void askReferee(guess);
  else act({ type: "enter", guess: spell(guess) });
}

/**
 * Whether the last row, as it was entered, would mean trouble: then the page only asks for its colours.
 * @param {State} state
 */
export function awaitsColours({ stored, game, status, problem, draft }) {
  const { unconfirmed } = stored;
  if (!unconfirmed.length || isSolved(game)) return false;
  if (game.rows.length >= guessLimit(game)) return true;
  const fitsNothing = unconfirmed.some(
    (board) => status?.boards[board]?.count === 0 && status.boards[board].earlier_rows_fit,
  );
  return !hasMovedOn({ stored, draft }) && (fitsNothing || problem?.code === "contradiction");
}

/**
 * To type on, or to go back to an earlier row, is to take the last row as it is shown.
 * @param {Pick<State, "stored" | "draft">} state
 */
export function hasMovedOn({ stored: { rows, undo }, draft }) {
  const before = undo.at(-1)?.patch.rows;
  return Boolean(draft) || (before?.length === rows.length && before.at(-1) === rows.at(-1));
}

/**
 * Whether only the player can say if the last row won: in Fibble, all green can be a lie.
 * @param {State} state
 */
export const isWinInDoubt = ({ game, stored, status }) =>
  tellsLies(game) &&
  isSolved(game) &&
  !game.referee &&
  !stored.answers.length &&
  (status?.win_may_be_a_lie ?? true);

/**
 * Whether the colours on the board may not yet be the real game's.
 * @param {State} state
 */
export const isColouring = (state) => state.colouring || awaitsColours(state);

/** @param {string} guess */
async function askReferee(guess) {
  const { game, stored } = getState();
  dispatch({ type: "type", draft: guess }, { refereeing: true });
  try {
    const coloured = await callFeature("practice", "colour", guess, game);
    const now = getState().stored;
    if (now.id === stored.id && now.rows.length === game.rows.length)
      act({ type: "enter", guess, ...coloured });
  } catch (error) {
    waiting = [];
    if (error instanceof Error && REFUSALS.includes(codeOf(error))) refuse(guess, error.message);
    else report(error);
  }
  update({ refereeing: false });
  while (waiting.length && !getState().refereeing) waiting.shift()?.();
}

/**
 * Say why under the board, where it hides no letter, for as long as the word stays.
 * @param {string} guess
 * @param {string} text
 */
function refuse(guess, text) {
  if (getState().draft !== guess) return;
  setBanner("referee", { text, tone: "warn" });
  const stop = computed(() => live.draft === guess).subscribe((isStillTyped) => {
    if (isStillTyped) return;
    stop();
    setBanner("referee", null);
  });
}

/**
 * @param {number} row
 * @param {number} col
 * @param {number} board
 */
export function turnTile(row, col, board) {
  /** @param {import("./types.js").Mark} mark */
  const elsewhere = (mark) => mark.row !== row || mark.col !== col || (mark.board ?? 0) !== board;
  const marks = Object.entries(getState().marks).map(([owner, each]) => [owner, each.filter(elsewhere)]);
  const { game, look } = getState();
  if (game.referee || !game.rows[row]) return;
  const pattern = look.turned?.(patternsOf(game.rows[row])[board], col);
  colour(pattern ? { type: "recolour", row, pattern } : { type: "turn", row, col, board }, {
    marks: Object.fromEntries(marks),
  });
}

/** @param {number} board */
export const chooseBoard = (board) => board === getState().board || update({ board });

/**
 * Give the last row of a board all its colours at once.
 * @param {number} board
 * @param {string} pattern
 */
export const paintBoard = (board, pattern) => act({ type: "paint", board, pattern }, { colouring: false });

/**
 * Turn the last row of a board all green.
 * @param {number} board
 */
export const solveBoard = (board) => colour({ type: "solve", board });

/**
 * @param {import("../model/types.js").Action} action
 * @param {Partial<State>} [more]
 */
function colour(action, more) {
  clearTimeout(pause);
  pause = window.setTimeout(() => update({ colouring: false }), PAUSE_MS);
  dispatch(action, { colouring: true, ...more });
}
