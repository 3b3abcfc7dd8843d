/** The letters of the word list in use, which are needed before Python has started. */

import { guessOf, normalize } from "../game/game.js";
import { same } from "../model/games.js";
import { stored } from "../ui/storage.js";
import { dispatch, getState, update, watch } from "./store.js";

/** By list, as Python last gave them. */
const alphabets = stored("alphabets", 1);

/** Text as the list spells it: an accented letter that it lacks stands for its plain one. @param {string} text */
export function spell(text) {
  const { alphabet } = getState();
  const letters = [...normalize(text)].map((letter) => {
    const plain = letter.normalize("NFD").charAt(0);
    return alphabet.includes(letter) || !alphabet.includes(plain) ? letter : plain;
  });
  return letters.join("");
}

export function followAlphabet() {
  watch(({ game, alphabet }) => [game.list, alphabet], learn);
}

/** @param {import("./types.js").State} state */
function learn({ game, alphabet, stored: { played } }) {
  const known = alphabets.read() ?? {};
  if (!alphabet) return known[game.list] && update({ alphabet: String(known[game.list]) });
  if (known[game.list] !== alphabet) alphabets.write({ ...known, [game.list]: alphabet });
  // Rows may have been typed before the letters were known.
  const typed = game.rows.map(guessOf);
  if (played && !same(typed.map(spell), typed)) dispatch({ type: "respell", guesses: typed.map(spell) });
}
