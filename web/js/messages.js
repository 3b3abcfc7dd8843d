/**
 * Every sentence that a player can see passes through here, as one whole message with named placeholders.
 * The first arguments of `say` and `sayCount` must be string literals, so that the catalogue's extractor finds them.
 */

import { signal } from "../vendor/preact.js";

/**
 * How to speak to this player. It goes with each request, so that Python's sentences come back finished.
 * @typedef {object} Voice
 * @property {string} language
 * @property {"word" | "equation"} guess
 * @property {"green" | "orange"} green
 * @property {"yellow" | "blue" | "purple"} yellow
 * @property {"grey"} grey
 */

/** @typedef {Record<string, import("preact").ComponentChild>} Values */

/**
 * A message is text, unless an element fills one of its placeholders. Then it is children for a view.
 * @template {Values} V
 * @typedef {[Extract<V[keyof V], object>] extends [never] ? string : import("preact").ComponentChildren} Said
 */

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string} locale How `Intl` writes its numbers, dates and lists.
 * @property {(message: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 */

/**
 * The messages are written in English, so English needs no table. A translated catalogue is plugged in here.
 * @type {Catalogue}
 */
export const catalogue = {
  language: "en",
  locale: "en-GB",
  gettext: (message) => message,
  ngettext: (one, many, count) => (count === 1 ? one : many),
};

/** A view that says a term follows this signal, and is drawn again when it changes. */
export const voice = signal(voiceOf("wordle", false));

/**
 * @param {string} game
 * @param {boolean} highContrast
 */
export function setVoice(game, highContrast) {
  const wanted = voiceOf(game, highContrast);
  if (JSON.stringify(wanted) !== JSON.stringify(voice.peek())) voice.value = wanted;
}

/**
 * @param {string} game
 * @param {boolean} highContrast
 * @returns {Voice}
 */
function voiceOf(game, highContrast) {
  const isNerdle = game === "nerdle";
  return {
    language: catalogue.language,
    guess: isNerdle ? "equation" : "word",
    green: highContrast ? "orange" : "green",
    yellow: highContrast ? "blue" : isNerdle ? "purple" : "yellow",
    grey: "grey",
  };
}

/**
 * `say("Row {row} does not fit.", { row: 3 })`. A value may be an element, such as a link.
 * @template {Values} [V={}]
 * @param {string} message
 * @param {V} [values]
 * @returns {Said<V>}
 */
export function say(message, values) {
  return fillIn(catalogue.gettext(message), values ?? {});
}

/**
 * `sayCount("{count} game", "{count} games", 3)`.
 * @template {Values} [V={}]
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {V} [values]
 * @returns {Said<V>}
 */
export function sayCount(one, many, count, values) {
  return fillIn(catalogue.ngettext(one, many, count), { count, ...values });
}

/**
 * "A, B and C", or "A, B or C". The items are all text, or any of them may be an element.
 * @template {import("preact").ComponentChild} T
 * @param {T[]} items
 * @param {"and" | "or" | "commas"} [joint]
 * @returns {Said<{item: T}>}
 */
export function listOf(items, joint = "and") {
  const type = joint === "or" ? "disjunction" : "conjunction";
  const format = new Intl.ListFormat(catalogue.locale, {
    type,
    style: joint === "commas" ? "narrow" : "long",
  });
  return fillIn(format.format(items.map((_, place) => `{${place}}`)), { ...items });
}

/**
 * Whole sentences, one after another. Those that are empty or false are left out.
 * @param {...(string | false | null | undefined)} all
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/**
 * One pass fills every placeholder, so braces in a player's own text stay as they are.
 * @param {string} message
 * @param {Record<string | number, any>} values
 * @returns {any}
 */
function fillIn(message, values) {
  const parts = message.split(/\{([\w.]+)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("term.")) return term(part.slice("term.".length));
    if (!(part in values)) throw new Error(`No value for {${part}} in "${message}"`);
    return typeof values[part] === "number" ? formatNumber(values[part]) : (values[part] ?? "");
  });
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

/** @type {Intl.NumberFormat | undefined} */
let numbers;

/** @param {number} value */
export function formatNumber(value) {
  numbers ??= new Intl.NumberFormat(catalogue.locale);
  return numbers.format(value);
}

/** The terms that each kind of guess brings. */
const GUESS_TERMS = {
  word: () => ({
    word: say("word"),
    words: say("words"),
    a_word: say("a word"),
    letter: say("letter"),
    letters: say("letters"),
    a_letter: say("a letter"),
  }),
  equation: () => ({
    word: say("equation"),
    words: say("equations"),
    a_word: say("an equation"),
    letter: say("symbol"),
    letters: say("symbols"),
    a_letter: say("a symbol"),
  }),
};

/** Each colour's name, without and with its article. */
const COLOUR_TERMS = {
  green: () => [say("green"), say("a green")],
  orange: () => [say("orange"), say("an orange")],
  yellow: () => [say("yellow"), say("a yellow")],
  blue: () => [say("blue"), say("a blue")],
  purple: () => [say("purple"), say("a purple")],
  grey: () => [say("grey"), say("a grey")],
};

/**
 * @param {string} name Such as `words`, `a_green`, or `Word` for a capital.
 * @returns {string}
 */
function term(name) {
  const [spoken, key] = [voice.value, name.toLowerCase()];
  /** @type {Record<string, string>} */
  const terms = GUESS_TERMS[spoken.guess]();
  for (const colour of /** @type {const} */ (["green", "yellow", "grey"]))
    [terms[colour], terms[`a_${colour}`]] = COLOUR_TERMS[spoken[colour]]();
  const text = terms[key];
  if (!text) throw new Error(`There is no {term.${name}}`);
  return name === key ? text : text[0].toLocaleUpperCase(catalogue.locale) + text.slice(1);
}
