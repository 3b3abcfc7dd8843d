/** The kinds of hint, by the names that Python and links know. Their titles are needed before Python has started. */

import { say } from "../../messages.js";

/** The kinds of the ladder's levels, from 1. With a known answer the last is never opened unasked. */
export const LADDER = ["count", "shape", "letter", "place", "guess", "likely"];

/** The cards that a link can offer. */
export const LINK_CARDS = ["vowels", "repeats", "first", "last", "meaning", "nudge", "answer"];

/**
 * The card of a link that a kind of hint comes with. A friend's own clue comes with any.
 * @type {Record<string, string>}
 */
const COMES_WITH = { part: "meaning", count: "nudge", guess: "nudge", likely: "answer" };

/**
 * @param {string} kind
 * @param {string[]} cards Those that a link offers.
 */
export const isAmong = (kind, cards) => kind === "clue" || cards.includes(COMES_WITH[kind] ?? kind);

/** @type {Record<string, () => string>} */
const TITLES = {
  nudge: () => say("Nudge"),
  vowels: () => say("Vowels"),
  repeats: () => say("Repeats"),
  first: () => say("First {term.letter}"),
  last: () => say("Last {term.letter}"),
  clue: () => say("Friend’s clue"),
  meaning: () => say("Clue"),
  part: () => say("Part of speech"),
  count: () => say("{term.Words} left"),
  shape: () => say("Shape"),
  letter: () => say("{term.A_letter} to try"),
  place: () => say("{term.A_letter} in place"),
  guess: () => say("Good guess"),
  likely: () => say("Likely answers"),
  answer: () => say("Answer"),
};

/** Every kind, in the order in which its card is laid out. */
export const KINDS = Object.keys(TITLES);

/** @param {string} kind */
export const titleOf = (kind) => TITLES[kind]();
