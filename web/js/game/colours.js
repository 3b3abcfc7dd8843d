/**
 * Changes to the colours of rows. Which words fit them is for Python to say.
 *
 * `patternOf` and `greenClues` repeat two of Python's rules, so that entering a row and winning never wait for it.
 * `test_page_twin.py` checks both against Python.
 */

import {
  GREEN,
  GREY,
  guessOf,
  isWord,
  makeRow,
  normalize,
  patternsOf,
  range,
  solvedAt,
  YELLOW,
} from "./game.js";
import { supports } from "./presets.js";

/**
 * A new row: grey, but for letters that a row or a clue has green in the same slot.
 * @param {import("./game.js").Game} game
 * @param {string} guess
 */
export function enteredRow(game, guess) {
  const { rows, boards, green } = game;
  // In games whose greens can be false (Fibble) or are only counted (Word500), they say nothing of the next row.
  const told = supports(game, "hard") ? rows : [];
  const patterns = range(boards).map((board) =>
    solvedAt(game, board) < 0 ? knownGreens(told, board, guess, greenClues(green, game.length)) : "",
  );
  return makeRow(guess, patterns);
}

/**
 * @param {string[]} rows
 * @param {number} board
 * @param {string} guess
 * @param {string[]} clues
 */
function knownGreens(rows, board, guess, clues) {
  /**
   * @param {string} letter
   * @param {number} col
   */
  const known = (letter, col) =>
    clues[col] === letter ||
    rows.some((row) => [...guessOf(row)][col] === letter && patternsOf(row)[board][col] === GREEN);
  return [...guess].map((letter, col) => (known(letter, col) ? GREEN : GREY)).join("");
}

/**
 * The letter in each slot, from `e4, r5`, `4e 5r` or `...er`. They only save taps: Python reads the clues.
 * @param {string} text
 * @param {number} length
 */
export function greenClues(text, length) {
  const signs = normalize(text)
    .replaceAll("…", "...")
    .replaceAll("—", "--")
    .replaceAll("–", "-")
    .replace(/[^\p{L}\d._?*-]/gu, "");
  /** @type {string[]} */
  const letters = [];
  if (!/\d/.test(signs)) {
    for (const [place, sign] of [...signs].entries()) if (isWord(sign)) letters[place % length] = sign;
    return letters;
  }
  const entries = /^\d/.test(signs)
    ? /(?<slots>\d+)\P{L}*(?<letter>\p{L})/gu
    : /(?<letter>\p{L})-?(?<slots>\d+)/gu;
  for (const { groups = {} } of signs.matchAll(entries))
    for (const slot of groups.slots.match(/10|\d/g) ?? []) letters[Number(slot) - 1] = groups.letter;
  return letters;
}

/**
 * The colours that an answer gives a guess.
 * @param {string} guess
 * @param {string} answer
 */
export function patternOf(guess, answer) {
  const [letters, hidden] = [[...guess], [...answer]];
  const spare = hidden.filter((letter, col) => letter !== letters[col]);
  /** @param {string} letter */
  const takeSpare = (letter) => spare.includes(letter) && spare.splice(spare.indexOf(letter), 1);
  return letters
    .map((letter, col) => (letter === hidden[col] ? GREEN : takeSpare(letter) ? YELLOW : GREY))
    .join("");
}

/**
 * The rows with one board coloured by its answer, if the game has Wordle's colours.
 * @param {import("./game.js").Game} game
 * @param {number} board
 * @param {string} answer
 */
export function colouredBy(game, board, answer) {
  if (!supports(game, "clues")) return game.rows;
  const found = game.rows.map(guessOf).indexOf(answer);
  const rows = game.rows.map((row, number) =>
    recoloured(row, board, found >= 0 && number > found ? "" : patternOf(guessOf(row), answer)),
  );
  return reopened(rows.filter((row) => patternsOf(row).some(Boolean)));
}

/**
 * The word of each board's all-green row, or "".
 * @param {import("./game.js").Game} game
 */
export const foundWords = (game) =>
  range(game.boards).map((board) => guessOf(game.rows[solvedAt(game, board)] ?? ""));

/**
 * The first row of a solved game that its words would colour otherwise, under Wordle's feedback.
 * @param {import("./game.js").Game} game
 */
export const miscoloured = (game) =>
  (supports(game, "clues") ? foundWords(game) : [])
    .flatMap((word, board) =>
      colouredBy(game, board, word)
        .slice(0, solvedAt(game, board))
        .filter((row, number) => row !== game.rows[number]),
    )
    .at(0);

/**
 * The pattern with one tile turned: grey, yellow, green, grey.
 * @param {string} pattern
 * @param {number} col
 */
export const turned = (pattern, col) =>
  pattern.slice(0, col) + ((Number(pattern[col]) + 1) % 3) + pattern.slice(col + 1);

/**
 * @param {string[]} rows
 * @param {number} number
 * @param {number} board
 * @param {string} pattern
 */
export function withPattern(rows, number, board, pattern) {
  return reopened(rows.map((row, index) => (index === number ? recoloured(row, board, pattern) : row)));
}

/**
 * When a board stops being solved, the guesses that it sat out come back to it in grey.
 * @param {string[]} rows
 */
export function reopened(rows) {
  return rows.map((row, number) => {
    const [guess, before] = [guessOf(row), rows.slice(0, number)];
    const grey = GREY.repeat([...guess].length);
    const patterns = patternsOf(row).map(
      (pattern, board) => pattern || (solvedAt({ rows: before }, board) < 0 ? grey : ""),
    );
    return makeRow(guess, patterns);
  });
}

/**
 * @param {string} row
 * @param {number} board
 * @param {string} pattern
 */
function recoloured(row, board, pattern) {
  const patterns = patternsOf(row).map((old, index) => (index === board ? pattern : old));
  return makeRow(guessOf(row), patterns);
}
