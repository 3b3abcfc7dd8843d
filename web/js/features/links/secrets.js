/** The answers of a practice game or of a friend's hints, which the address holds only in packed form. */

import { LinkError, listed, SPACE } from "../../game/address.js";
import { isGuess } from "../../game/game.js";
import { pack, unpack } from "./packing.js";

/** @typedef {import("../../game/game.js").Game} Game */

/** The field that holds answers, or "" for none. @param {string[]} answers */
export const answerField = (answers) => (answers.length ? `answer=${answers.map(encodeURIComponent)}` : "");

export const MAX_CLUE = 100;
const GAPS = new RegExp(`[${SPACE}\\p{Cc}\\p{Cs}\u202a-\u202e\u2066-\u2069]+`, "gu");

/** A sender's clue as one line of text. The twin of `formats/clue.py`. @param {string} text */
function tidyClue(text) {
  const clue = text.replace(GAPS, " ").replace(/^ | $/g, "");
  if ([...clue].length > MAX_CLUE) throw new LinkError(`A clue has at most ${MAX_CLUE} characters.`);
  return clue;
}

/** @param {string} fields */
export const readClue = (fields) => tidyClue(new URLSearchParams(fields).get("clue") ?? "");

/** The field that holds a clue, or "" for none. Capitals are escaped, since packing would lose them. @param {string} clue */
export function clueField(clue) {
  const escaped = [...new TextEncoder().encode(tidyClue(clue))].map((byte) =>
    /[a-z0-9]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16)}`,
  );
  return escaped.length ? `clue=${escaped.join("").replaceAll("%20", "+")}` : "";
}

/** Make a game's `referee` or `secret`. @param {string[]} answers */
export const packAnswers = (answers, clue = "") =>
  pack([answerField(answers), clueField(clue)].filter(Boolean).join("&"));

/** The clue that came with a friend's word, or "". @param {Game} game */
export function clueOf(game) {
  const packed = game.referee || game.secret;
  return packed ? readClue(unpack(packed)) : "";
}

/** One hidden answer a board, or none. Throws a LinkError if they were damaged. @param {Game} game */
export function answersOf(game) {
  const packed = game.referee || game.secret;
  return packed ? readAnswers(unpack(packed), game, game.referee ? "practice" : "hints") : [];
}

/** Read the answers that a kind of link must have. @param {string} fields @param {Game} game @param {string} kind */
export function readAnswers(fields, { absurdle, boards, length }, kind) {
  const answers = listed(new URLSearchParams(fields).get("answer") ?? "");
  if (kind === "hints" && absurdle) throw new LinkError("Absurdle has no answer that is fixed in advance.");
  const wanted = kind === "position" || absurdle ? 0 : boards;
  if (answers.length === wanted && answers.every((word) => isGuess(word) && [...word].length === length))
    return answers;
  throw new LinkError(`It needs ${wanted ? `one answer of ${length} letters for each board` : "no answer"}.`);
}
