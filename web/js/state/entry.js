/** Typing a row and colouring it. None of it waits for Python, unless a referee does the colouring. */

import { callFeature } from "../features/loader.js";
import { enteredRow, turned, withPattern } from "../game/colours.js";
import { GREEN, isSolved, isWord, MAX_ROWS, normalize, patternsOf } from "../game/game.js";
import { notify, report } from "../ui/notices.js";
import { setBanner } from "./actions.js";
import { codeOf } from "./python.js";
import { getState, update, watch } from "./store.js";

/** How long the page holds back its warnings. The first look at the real game takes longer than the next tap. */
const PAUSE_MS = { entered: 3000, turned: 1500, returned: 6000 };
/** The ways in which a referee turns a word down. */
const REFUSALS = ["unknown_word", "hard_mode"];

let pause = 0;
/** The rows as they were when the last of them was entered. @type {string[] | null} */
let asEntered = null;
/** Input that came while the referee was busy. @type {(() => void)[]} */
let waiting = [];

/** @template {unknown[]} A @param {(...args: A) => void} action @returns {(...args: A) => void} */
const inTurn =
  (action) =>
  (...args) => {
    if (getState().refereeing) waiting.push(() => action(...args));
    else action(...args);
  };

export const typeLetter = inTurn((/** @type {string} */ typed) => {
  const { game, draft, alphabet } = getState();
  const letter = onKeyboard(normalize(typed), alphabet);
  if (!isWord(letter) || isSolved(game)) return;
  const longer = (draft + letter).normalize("NFC");
  if ([...longer].length <= game.length) update({ draft: longer, colouring: false });
});

/** An accented letter that the list lacks stands for its plain one. @param {string} letter @param {string} alphabet */
function onKeyboard(letter, alphabet) {
  const plain = letter.normalize("NFD").charAt(0);
  return alphabet.includes(letter) || !alphabet.includes(plain) ? letter : plain;
}

export const eraseLetter = inTurn(() => update({ draft: [...getState().draft].slice(0, -1).join("") }));

export const enterRow = inTurn(() => getState().draft && play(getState().draft));

export const playWord = inTurn(play);

/** @param {string} guess */
function play(guess) {
  const { game, presets } = getState();
  const preset = presets[game.rows.length];
  if (isSolved(game)) return;
  if ([...guess].length !== game.length) notify("Not enough letters");
  else if (game.rows.length >= MAX_ROWS) notify(`A game has at most ${MAX_ROWS} rows.`, { tone: "error" });
  else if (game.referee) void askReferee(guess);
  else {
    asEntered = [...game.rows, preset ? `${guess}:${preset}` : enteredRow(game, guess)];
    colour(asEntered, PAUSE_MS.entered, { draft: "" });
  }
}

/** A player who entered a row and left to play it in the real game has come back to colour it. */
export function resumeColouring() {
  const { game, draft } = getState();
  if (game.rows === asEntered && !draft) colour(game.rows, PAUSE_MS.returned, {});
}

/** @param {string} guess */
async function askReferee(guess) {
  const { game, gameId } = getState();
  update({ draft: guess, refereeing: true });
  try {
    const pattern = await callFeature("practice", "colour", guess, game);
    const now = getState();
    if (now.gameId === gameId && now.game.rows === game.rows) {
      update({ game: { ...now.game, rows: [...game.rows, `${guess}:${pattern}`] }, draft: "", played: true });
    }
  } catch (error) {
    waiting = [];
    if (error instanceof Error && REFUSALS.includes(codeOf(error))) refuse(guess, error.message);
    else report(error);
  }
  update({ refereeing: false });
  while (waiting.length && !getState().refereeing) waiting.shift()?.();
}

/** Say why under the board, where it hides no letter, for as long as the word stays. @param {string} guess @param {string} text */
function refuse(guess, text) {
  if (getState().draft !== guess) return;
  setBanner("referee", { text, tone: "warn" });
  const stop = watch(
    ({ draft }) => [draft],
    ({ draft }) => {
      if (draft === guess) return;
      stop();
      setBanner("referee", null);
    },
  );
}

/** @param {number} row @param {number} col @param {number} board */
export function turnTile(row, col, board) {
  const { game, marks } = getState();
  const pattern = game.rows[row] && patternsOf(game.rows[row])[board];
  if (!pattern || col >= game.length || game.referee) return;
  /** @param {import("./types.js").Mark} mark */
  const elsewhere = (mark) => mark.row !== row || mark.col !== col || (mark.board ?? 0) !== board;
  const kept = Object.fromEntries(
    Object.entries(marks).map(([owner, each]) => [owner, each.filter(elsewhere)]),
  );
  colour(withPattern(game.rows, row, board, turned(pattern, col)), PAUSE_MS.turned, { marks: kept });
}

/** Turn the last row of a board all green. @param {number} board */
export function solveBoard(board) {
  const { rows, length } = getState().game;
  colour(withPattern(rows, rows.length - 1, board, GREEN.repeat(length)), PAUSE_MS.turned, { draft: "" });
}

/** @param {string[]} rows @param {number} quietMs @param {Partial<import("./types.js").State>} more */
function colour(rows, quietMs, more) {
  clearTimeout(pause);
  pause = window.setTimeout(() => update({ colouring: false }), quietMs);
  update({ game: { ...getState().game, rows }, colouring: true, played: true, ...more });
}
