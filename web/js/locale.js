/** The language that the page speaks. It is apart from the language of the game's words. */

import { say, setCatalogue } from "./messages.js";
import { keepFile } from "./offline.js";

/** Each language by its code, under its own name. All but English have a file in `locale/`. */
export const PAGE_LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pt: "Português",
  sv: "Svenska",
  tr: "Türkçe",
};

/** @param {string} tag Such as es-MX. */
const codeOf = (tag) => tag.toLowerCase().split("-")[0];

/**
 * The player's choice, or else the first of the browser's languages that the page can speak.
 * @param {string} chosen A code, or "" to follow the browser.
 * @param {readonly string[]} browsers
 */
export const languageFor = (chosen, browsers = navigator.languages) =>
  [chosen, ...browsers].map(codeOf).find((code) => Object.hasOwn(PAGE_LANGUAGES, code)) ?? "en";

/**
 * Fetch a language's translations, and keep them for use offline. It fails if they are out of reach.
 * @param {string} language
 * @returns {Promise<import("./messages.js").Catalogue["translations"]>}
 */
export async function fetchTranslations(language) {
  if (language === "en") return {};
  const path = `locale/${language}.json`;
  const translations = await (await fetch(path)).json();
  keepFile(path);
  return translations;
}

/**
 * Speak a language from now on. If its translations are out of reach, the page stays in English.
 * @param {string} language
 */
export async function speak(language) {
  const translations = await fetchTranslations(language).catch(() => null);
  if (!translations) return;
  // The browser's own variety, such as es-MX, decides how numbers and dates are written.
  const locale = navigator.languages.find((tag) => codeOf(tag) === language) ?? language;
  setCatalogue({ locale, translations });
  document.documentElement.lang = language;
  document.title = say("Tilewise: hints and the best next Wordle guess");
}
