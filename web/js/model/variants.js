/**
 * A variant is the part of the rules that says what rows mean: the game, its boards and its words.
 *
 * The preferences hold the player's choices, and the variant is worked out from them. Each game has its own list and
 * length, and each language its own accent rule. So no choice overwrites another, and every one can be taken back.
 */

import { isOwnList } from "../game/language.js";
import { hasLength, usualList } from "../game/lists.js";
import { nameOf, withPresetSettings } from "../game/presets.js";
import { GAMES, LANGUAGES, RULES } from "../game/settings.js";
import { omit, pick, same } from "./objects.js";

/** @typedef {Pick<typeof RULES, "game" | "boards" | "absurdle" | "language" | "accents" | "length" | "list">} Variant */
/** @typedef {Partial<typeof FIRST_CHOICES>} Choices */

const { hard, ultra, guesses, topN } = RULES;

/** The rules that can change in the middle of a game, since its rows mean the same under each. */
export const ADJUSTABLE = { hard, ultra, guesses, topN };

export const VARIANT = /** @type {Variant} */ (omit(RULES, ADJUSTABLE));

/** The rules that give a game its name. */
const NAMING = { game: RULES.game, boards: RULES.boards, absurdle: RULES.absurdle };

export const FIRST_CHOICES = {
  ...NAMING,
  language: RULES.language,
  /** A `list` of "" is the game's usual one. A game that is not here takes the words of Wordle. */
  wordsByGame: /** @type {Record<string, {list: string, length: number}>} */ ({}),
  accentsByLanguage: /** @type {Record<string, string>} */ ({}),
};

/**
 * @param {Partial<Variant> | null} rules
 * @returns {Variant}
 */
export function variantOf(rules) {
  const variant = pick({ ...VARIANT, ...rules }, VARIANT);
  // A language names its own list, and only such a list has accent rules.
  const language = LANGUAGES[variant.list] ? variant.list : variant.language;
  return { ...variant, language, accents: LANGUAGES[language] ? variant.accents : RULES.accents };
}

/**
 * @param {Partial<Variant> | null} one
 * @param {Partial<Variant> | null} other
 */
export const isSameVariant = (one, other) => same(variantOf(one), variantOf(other));

/**
 * @param {Choices} choices
 * @param {string} name
 */
const wordsOf = ({ wordsByGame = {} }, name) =>
  wordsByGame[name] ?? wordsByGame.wordle ?? { list: "", length: RULES.length };

/**
 * The variant that the choices come to.
 * @param {Choices} choices
 * @returns {Variant}
 */
export function chosenVariant(choices) {
  const naming = pick({ ...NAMING, ...choices }, NAMING);
  const name = nameOf(naming);
  /** @type {Partial<Variant>} */
  const fixed = pick(GAMES[naming.game].fixed, VARIANT);
  const language = fixed.language ?? choices.language ?? RULES.language;
  if (LANGUAGES[language]) {
    const accents = choices.accentsByLanguage?.[language] ?? RULES.accents;
    return { ...VARIANT, ...naming, language, list: language, accents };
  }
  const { list, length } = wordsOf(choices, name);
  const usable = list && hasLength(list, length) ? list : usualList(name, length);
  return { ...VARIANT, ...naming, list: usable, length, ...fixed };
}

/**
 * Record a choice.
 * @template {Choices} C
 * @param {C} choices
 * @param {Partial<Variant>} changes
 * @param {Variant} shown The variant whose settings the player is looking at.
 * @returns {C}
 */
export function withChoice(choices, changes, shown) {
  const naming = namingAfter(changes, shown);
  const name = nameOf(naming ?? shown);
  const language = changes.list && LANGUAGES[changes.list] ? changes.list : changes.language;
  let next = { ...choices, ...naming };
  if (language) next = { ...withoutLists(next, isOwnList, ["wordle", name]), language };
  else if (changes.list || changes.length) next = withWords(next, name, changes);
  if (!changes.accents) return next;
  return {
    ...next,
    accentsByLanguage: { ...next.accentsByLanguage, [language ?? shown.language]: changes.accents },
  };
}

/**
 * The rules that name the game after a choice, or null if it is the same game.
 * @param {Partial<Variant>} changes
 * @param {Variant} shown
 */
export function namingAfter(changes, shown) {
  if (changes.game) return pick(withPresetSettings({ ...RULES, game: changes.game }), NAMING);
  const chosen = pick(changes, NAMING);
  if (!Object.keys(chosen).length) return null;
  // Absurdle has one board, and no other game has either setting.
  const kept = shown.game === NAMING.game && chosen.boards === 1 ? { absurdle: shown.absurdle } : {};
  return { ...NAMING, ...kept, ...chosen };
}

/**
 * @template {Choices} C
 * @param {C} choices
 * @param {string} name
 * @param {Partial<Variant>} changes
 * @returns {C}
 */
function withWords(choices, name, changes) {
  const old = wordsOf(choices, name);
  // An own list has one length, so the choice of another leaves it.
  const list = changes.list ?? (isOwnList(old.list) ? "" : old.list);
  const length = changes.length ?? (hasLength(list, old.length) ? old.length : RULES.length);
  const words = { list: name === "wordle" && list === RULES.list ? "" : list, length };
  const english = choices.language && !GAMES[name]?.fixed.language && { language: RULES.language };
  return { ...choices, ...english, wordsByGame: { ...choices.wordsByGame, [name]: words } };
}

/**
 * Put games back on their usual words.
 * @template {Choices} C
 * @param {C} choices
 * @param {(list: string) => boolean} isDropped
 * @param {string[]} [names] The games to look at, if not all.
 * @returns {C}
 */
export function withoutLists(choices, isDropped, names) {
  const all = Object.entries(choices.wordsByGame ?? {});
  const kept = all.filter(([name, { list }]) => !isDropped(list) || names?.includes(name) === false);
  return kept.length === all.length ? choices : { ...choices, wordsByGame: Object.fromEntries(kept) };
}

/**
 * The choices, changed as little as it takes for them to come to this variant.
 * @template {Choices} C
 * @param {C} choices
 * @param {Variant} variant
 * @returns {C}
 */
export function choicesFor(choices, variant) {
  let next = { ...choices, ...pick(variant, NAMING) };
  for (const key of /** @type {const} */ (["language", "accents", "length", "list"]))
    if (chosenVariant(next)[key] !== variant[key]) next = withChoice(next, { [key]: variant[key] }, variant);
  return next;
}

/**
 * Read preferences of the form that both earlier releases stored. They held the list in use, and beside it the lists
 * to go back to for Wordle and for English.
 * @param {Record<string, any>} stored
 * @returns {Record<string, any>}
 */
export function upgradedChoices(stored) {
  const earlier = { list: "", length: 0, accents: "", usualList: "", englishList: "" };
  if (!Object.keys(earlier).some((key) => key in stored)) return stored;
  const inUse = variantOf(stored);
  const { fixed } = GAMES[inUse.game] ?? GAMES.wordle;
  const forWordle =
    (nameOf(inUse) !== "wordle" && stored.usualList) || (fixed.list ? RULES.list : inUse.list);
  const language = LANGUAGES[forWordle] ? forWordle : RULES.language;
  const list = LANGUAGES[forWordle] ? (stored.englishList ?? RULES.list) : forWordle;
  const length = fixed.length || LANGUAGES[forWordle] ? RULES.length : inUse.length;
  const accentsByLanguage = {
    ...stored.accentsByLanguage,
    ...(LANGUAGES[language] && stored.accents && { [language]: stored.accents }),
  };
  const choices = choicesFor(
    { ...withWords(omit(stored, earlier), "wordle", { list, length }), language, accentsByLanguage },
    inUse,
  );
  // What the player never chose stays unchosen.
  return Object.fromEntries(
    Object.entries(choices).filter(
      ([key, value]) => key in stored || !same(value, /** @type {any} */ (FIRST_CHOICES)[key]),
    ),
  );
}
