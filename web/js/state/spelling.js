/** The letters of the word list in use, which are needed before Python has started. */

import { computed } from "../../vendor/preact.js";
import { guessOf, isGuess, isWord, normalize } from "../game/game.js";
import { keysOf } from "../game/language.js";
import { same } from "../model/objects.js";
import { useCapitalsOf, withDotless } from "../ui/capitals.js";
import { stored } from "../ui/storage.js";
import { dispatch, getState, live, update } from "./store.js";

/** @type {Record<string, string>} */
const TWO_LETTERS = { œ: "oe", æ: "ae", ĳ: "ij" };
/** @type {Record<string, string>} */
const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };
/** By list, as Python last gave them. A language has those of its keyboard. */
const alphabets = stored("alphabets", 1);

/**
 * Text as the list spells it: an accented letter that it lacks stands for its plain one.
 * @param {string} text
 */
export function spell(text) {
  const { alphabet, look, game } = getState();
  if (look.spell) return look.spell(normalize(text));
  const letters = [...normalize(withDotless(text))].map((letter) => {
    if (game.accents === "spell" && SPELT_OUT[letter]) return SPELT_OUT[letter];
    const plain = TWO_LETTERS[letter] ?? letter.normalize("NFD").charAt(0);
    return alphabet.includes(letter) || !alphabet.includes(plain[0]) ? letter : plain;
  });
  return letters.join("");
}

/**
 * Whether text, once spelt, is all or part of a guess in the game on screen.
 * @param {string} text
 */
export function isTypable(text) {
  const keys = getState().look.keys?.join("");
  return keys ? Boolean(text) && [...text].every((sign) => keys.includes(sign)) : isWord(text);
}

/**
 * Whether it is a whole guess.
 * @param {string} text
 */
export const isWhole = (text) =>
  isTypable(text) && isGuess(text) && [...text].length === getState().game.length;

export function followAlphabet() {
  computed(() => `${live.game.list} ${live.game.accents} ${live.alphabet}`).subscribe(() =>
    applyAlphabet(getState()),
  );
}

/**
 * Spell by the letters of the list. Until Python names them, those from an earlier visit serve.
 * @param {import("./types.js").State} state
 */
function applyAlphabet({ game, alphabet, stored: { played } }) {
  const [known, keys] = [alphabets.read() ?? {}, keysOf(game)?.join("")];
  const early = keys ?? known[game.list];
  useCapitalsOf(alphabet);
  document.documentElement.toggleAttribute("data-sharp-s", alphabet.includes("ß"));
  if (!alphabet) return early && update({ alphabet: String(early) });
  if (!keys && early !== alphabet) alphabets.write({ ...known, [game.list]: alphabet });
  // Rows may have been typed before the letters were known.
  const typed = game.rows.map(guessOf);
  if (played && !same(typed.map(spell), typed)) dispatch({ type: "respell", guesses: typed.map(spell) });
}
