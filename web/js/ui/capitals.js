/** Words in upper case, with one character a letter. `capital` in Python writes them the same way. */

import { isOwnList } from "../game/language.js";
import { catalogue } from "../messages.js";

let dotless = false;

/** There, CSS would give the i of any word a dot. */
const isTurkishPage = () => catalogue.locale.startsWith("tr");

/** In Turkish, I is the capital of ı, and i keeps its dot. @param {string} letters Those of the list in use. */
export function useCapitalsOf(letters) {
  dotless = letters.includes("ı");
}

/** A word for an element that CSS puts in upper case, which alone would make SS of ß and I of every i. @param {string} word */
export const face = (word) =>
  word.replaceAll("i", dotless ? "İ" : isTurkishPage() ? "I" : "i").replaceAll("ß", "ẞ");

/** The `lang` that makes CSS write these capitals in a box, whose text is the player's to type. */
export const capitalsLanguage = () => (dotless ? "tr" : isTurkishPage() ? "en" : null);

/** @param {string} text */
export const capital = (text) => face(text).toUpperCase();

/** A word of a stored game, which may be on another list than the one in use. @param {string} word @param {string} [list] */
export const capitalOn = (word, list = "") =>
  isOwnList(list) ? capital(word) : word.replaceAll("ß", "ẞ").toLocaleUpperCase(list === "tr" ? "tr" : "en");

/** Text in which a capital I has become the letter that it stands for. @param {string} text */
export const withDotless = (text) => (dotless ? text.normalize("NFC").replaceAll("I", "ı") : text);
