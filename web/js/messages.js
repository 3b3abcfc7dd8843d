/**
 * Every sentence that a player can see passes through here, as one whole message with named placeholders.
 * The first arguments of `say` and `sayCount` must be string literals, so that the catalogue's extractor finds them.
 */

import { signal } from "../vendor/preact.js";

/**
 * The kind of guess and the colours that a sentence's `{term.…}` placeholders speak of.
 * @typedef {object} Voice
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
 * The player's language. `locale` is how `Intl` writes its numbers, dates and lists. `translations` has each message by
 * its English text, or both forms by the English singular. A message that it lacks is said in English.
 * @typedef {{locale: string, translations: Record<string, string | [string, string]>}} Catalogue
 */

/** @type {Catalogue} */
export const catalogue = { locale: "en-GB", translations: {} };

/**
 * Speak another language. This comes before anything is said: a change of language loads the page again.
 * @param {Catalogue} chosen
 */
export function setCatalogue(chosen) {
  Object.assign(catalogue, chosen);
  remembered.clear();
}

/** @type {Map<string, any>} */
const remembered = new Map();

/**
 * Make something once for each language. `Intl`'s objects are slow to make.
 * @template T
 * @param {string} key
 * @param {() => T} make
 * @returns {T}
 */
function once(key, make) {
  if (!remembered.has(key)) remembered.set(key, make());
  return remembered.get(key);
}

/**
 * @param {string[]} forms A message, or its singular and its plural.
 * @param {number} count
 */
function translate(forms, count = 1) {
  const found = Object.hasOwn(catalogue.translations, forms[0]) && catalogue.translations[forms[0]];
  if (!found) return forms[count === 1 ? 0 : forms.length - 1];
  if (typeof found === "string") return found;
  const plurals = once("plurals", () => new Intl.PluralRules(catalogue.locale));
  return found[forms.length === 1 || plurals.select(count) === "one" ? 0 : 1];
}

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
  return fillIn(translate([message]), values ?? {});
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
  return fillIn(translate([one, many], count), { count, ...values });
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
 * Return a reply of Python's with each of its messages, which arrive in parts, put into words.
 * @param {any} reply
 * @returns {any}
 */
export function worded(reply) {
  if (typeof reply !== "object" || !reply) return reply;
  if (Array.isArray(reply)) return reply.map(worded);
  const forms = reply.$message;
  if (Array.isArray(forms) && reply.values)
    return fillIn(translate(forms, reply.values.count), worded(reply.values));
  return Object.fromEntries(Object.entries(reply).map(([name, value]) => [name, worded(value)]));
}

/**
 * One pass fills every placeholder, so braces in a player's own text stay as they are.
 * @param {string} message
 * @param {Record<string | number, any>} values
 * @returns {any}
 */
function fillIn(message, values) {
  const parts = message.split(/\{([\w.]+(?::[^{}]*)?)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const [name, format] = part.split(":");
    if (name.startsWith("term.")) return term(name.slice("term.".length));
    if (!(name in values)) throw new Error(`No value for {${name}} in "${message}"`);
    return typeof values[name] === "number" ? formatNumber(values[name], format) : (values[name] ?? "");
  });
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

/**
 * A number as the player's language writes it.
 * @param {number} value
 * @param {string} [format] As in Python: `d` has no thousands mark, `.2f` two decimals, `+.1f` a sign, and `.1%` is a
 *   share as a percentage. A comma before the point asks for the thousands mark.
 */
export function formatNumber(value, format = "") {
  const make = () => {
    const digits = format.match(/\.(\d)/)?.[1];
    return new Intl.NumberFormat(catalogue.locale, {
      style: format.endsWith("%") ? "percent" : "decimal",
      signDisplay: format.startsWith("+") ? "always" : "auto",
      useGrouping: format && !format.includes(",") ? false : undefined,
      minimumFractionDigits: digits ? Number(digits) : undefined,
      maximumFractionDigits: digits ? Number(digits) : undefined,
    });
  };
  return once(`number ${format}`, make).format(value);
}

/**
 * A day such as 2023-06-21, as the player's language writes it.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export function formatDay(day, style) {
  const make = () => new Intl.DateTimeFormat(catalogue.locale, { ...style, timeZone: "UTC" });
  return once(JSON.stringify(style), make).format(new Date(day));
}

/**
 * The forms of the terms that each kind of guess and each colour brings. A translation has whichever forms its grammar
 * needs, such as `the_word` or an adjective's ending, and its sentences may use any of those.
 */
const TERMS = {
  word: () => say("word=word; words=words; a_word=a word; letter=letter; letters=letters; a_letter=a letter"),
  equation: () =>
    say(
      "word=equation; words=equations; a_word=an equation; letter=symbol; letters=symbols; a_letter=a symbol",
    ),
  green: () => say("green=green; greens=greens; a_green=a green"),
  orange: () => say("green=orange; greens=oranges; a_green=an orange"),
  yellow: () => say("yellow=yellow; yellows=yellows; a_yellow=a yellow"),
  blue: () => say("yellow=blue; yellows=blues; a_yellow=a blue"),
  purple: () => say("yellow=purple; yellows=purples; a_yellow=a purple"),
  grey: () => say("grey=grey; greys=greys; a_grey=a grey"),
};

/**
 * @param {string} name Such as `words`, `a_green`, or `Word` for a capital.
 * @returns {string}
 */
function term(name) {
  const inUse = Object.values(voice.value);
  const forms = () => inUse.flatMap((each) => TERMS[each]().split("; ")).map((form) => form.split("="));
  const key = name.toLowerCase();
  const text = once(`terms ${inUse}`, () => Object.fromEntries(forms()))[key];
  if (text === undefined) throw new Error(`There is no {term.${name}}`);
  return name === key ? text : text.charAt(0).toLocaleUpperCase(catalogue.locale) + text.slice(1);
}
