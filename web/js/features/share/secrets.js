/** The answers of a practice game or of a friend's hints, which the address holds only in packed form. */

import { LinkError, listed } from "../../game/address.js";
import { isGuess } from "../../game/game.js";
import { pack, unpack } from "./packing.js";

/** @typedef {import("../../game/game.js").Game} Game */

/** The field that holds answers, or "" for none. @param {string[]} answers */
export const answerField = (answers) => (answers.length ? `answer=${answers.map(encodeURIComponent)}` : "");

/** Make a game's `referee` or `secret`. @param {string[]} answers */
export const sealed = (answers) => pack(answerField(answers));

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
