/** The results among the stored games. */

import { foundWords, patternOf } from "../../game/colours.js";
import { DEFAULT_GAME, guessOf, patternsOf } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { say } from "../../messages.js";
import { isCounted } from "../../model/games.js";
import { same } from "../../model/objects.js";
import { answersOf } from "../links/secrets.js";
import { dayPlayed, isNumbered, kindOf, puzzleName } from "./puzzles.js";
import { savedForm } from "./records.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {Pick<import("../../model/types.js").Model, "games">} Games */

/**
 * @typedef {object} Puzzle One line of the statistics.
 * @property {import("./records.js").Saved} result That of the first try.
 * @property {StoredGame[]} tries Every finished game of it, in the order in which they began.
 * @property {string} name
 * @property {string} kind
 */

/**
 * Every finished game that counts, with the answers that are known, oldest first.
 * @param {Games} model
 */
export function finishedGames({ games }) {
  // An id begins with the time, so it orders the games of one day.
  const place = (/** @type {StoredGame} */ { day, id }) => `${day} ${id}`;
  return Object.values(games)
    .filter(isCounted)
    .sort((one, other) => Number(place(one) > place(other)) - Number(place(one) < place(other)))
    .map((stored) => ({ ...stored, answers: knownAnswers(stored) }));
}

/**
 * The finished puzzles, oldest first. One counts once, however often it was entered.
 * @param {Games} model
 */
export function puzzlesOf(model) {
  /** @type {Puzzle[]} */
  const puzzles = [];
  /** @type {Map<string, Puzzle[]>} */
  const byDay = new Map();
  for (const stored of finishedGames(model)) {
    const thatDay = byDay.get(dayPlayed(stored)) ?? [];
    const earlier = thatDay.find(({ tries }) => tries.some((each) => isSamePuzzle(each, stored)));
    if (earlier) earlier.tries.push(stored);
    else {
      // A day has one numbered puzzle, so a second game with another word was something else.
      const isExtra = isNumbered(stored) && thatDay.some(({ tries }) => isNumbered(tries[0]));
      const name = isExtra ? say("Wordle, an extra game") : puzzleName(stored);
      const puzzle = { result: savedForm(stored), tries: [stored], name, kind: kindOf(stored) };
      puzzles.push(puzzle);
      byDay.set(dayPlayed(stored), [...thatDay, puzzle]);
    }
  }
  return puzzles;
}

/** @param {Games} model */
export const resultsOf = (model) => puzzlesOf(model).map(({ result }) => result);

/**
 * Whether two finished games of one day had the same answers.
 * @param {StoredGame} one
 * @param {StoredGame} other
 */
function isSamePuzzle(one, other) {
  if (one.kind === other.kind && same(one.rows, other.rows)) return true;
  // Absurdle has no answer until its last row, so each game of it is a puzzle of its own.
  if (kindOf(one) !== kindOf(other) || one.rules?.absurdle) return false;
  return hadSameAnswers(one, other);
}

/**
 * Whether two games had the same answers, as far as either knows its own.
 * @param {StoredGame} one
 * @param {StoredGame} other
 */
export function hadSameAnswers(one, other) {
  const [words, otherWords] = [wordsOf(one), wordsOf(other)];
  if (words && otherWords) return same(words, otherWords);
  return words ? couldBeAnswers(words, other) : Boolean(otherWords && couldBeAnswers(otherWords, one));
}

/**
 * A game's answers, or null unless all are known.
 * @param {StoredGame} stored
 */
export function wordsOf({ rules, rows, stillPlaying, answers }) {
  const words = answers.length ? answers : foundWords({ ...DEFAULT_GAME, ...rules, rows, stillPlaying });
  return words.every(Boolean) ? words : null;
}

/**
 * Whether these words give a lost game its colours.
 * @param {string[]} words
 * @param {StoredGame} lost
 */
const couldBeAnswers = (words, { rules, rows }) =>
  supports({ ...DEFAULT_GAME, ...rules }, "clues") &&
  rows.every((row) =>
    patternsOf(row).every((pattern, board) => !pattern || pattern === patternOf(guessOf(row), words[board])),
  );

/** @param {StoredGame} stored */
function knownAnswers({ referee, rules, answers }) {
  try {
    return referee ? answersOf({ ...DEFAULT_GAME, ...rules, referee }) : answers;
  } catch {
    // A link can bring a damaged word, which must not cost the statistics.
    return answers;
  }
}
