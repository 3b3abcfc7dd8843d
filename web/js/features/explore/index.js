/** Explore: why a word is good, the letters left, words that test letters, and clues. */

export const open = async () => (await import("./sheet.js")).openExplore();

/** @param {string} word */
export const why = async (word) => (await import("./sheet.js")).openExplore(word);
