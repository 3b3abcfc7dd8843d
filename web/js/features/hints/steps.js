/** The names of the ladder's steps, which are needed before Python has started. */

const TITLES = [
  "How many words are left",
  "The word’s shape",
  "A letter worth trying",
  "A letter in its place",
  "A good guess",
  "The likely answers",
];

export const GUESS_LEVEL = 5;
export const TOP_LEVEL = TITLES.length;

/** @param {number} level From 1. @param {boolean} [known] Whether the ladder ends in the answer itself. */
export const stepTitle = (level, known = false) =>
  known && level === TOP_LEVEL ? "The answer" : TITLES[level - 1];
