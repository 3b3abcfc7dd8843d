/** What a practice game or a friend's hints hold: answers, a clue and cards. The address has them only in packed form. */

import { LinkError, listed, SPACE } from "../../game/address.js";
import { isGuess } from "../../game/game.js";
import { say } from "../../messages.js";
import { LINK_CARDS } from "../hints/kinds.js";
import { pack, unpack } from "./packing.js";

/** @typedef {import("../../game/game.js").Game} Game */

export const MAX_CLUE = 100;
const GAPS = new RegExp(`[${SPACE}\\p{Cc}\\p{Cs}\u202a-\u202e\u2066-\u2069]+`, "gu");

/**
 * The field that holds answers, or "" for none.
 * @param {string[]} answers
 */
export const answerField = (answers) => (answers.length ? `answer=${answers.map(encodeURIComponent)}` : "");

/**
 * Read the answers that a kind of link must have.
 * @param {string} fields
 * @param {Game} game
 * @param {string} kind
 */
export function readAnswers(fields, { absurdle, boards, length }, kind) {
  const answers = listed(new URLSearchParams(fields).get("answer") ?? "");
  if (kind === "hints" && absurdle)
    throw new LinkError(say("Absurdle has no answer that is fixed in advance."));
  const wanted = kind === "position" || absurdle || (kind === "review" && !answers.length) ? 0 : boards;
  if (answers.length === wanted && answers.every((word) => isGuess(word) && [...word].length === length))
    return answers;
  throw new LinkError(
    wanted
      ? say("It needs one answer of {length} letters for each board.", { length })
      : say("It needs no answer."),
  );
}

/**
 * A sender's clue as one line of text. `read_clue` in Python is its twin.
 * @param {string} text
 */
function tidyClue(text) {
  const clue = text.replace(GAPS, " ").replace(/^ | $/g, "");
  if ([...clue].length > MAX_CLUE)
    throw new LinkError(say("A clue has at most {most} characters.", { most: MAX_CLUE }));
  return clue;
}

/** @param {string} fields */
export const readClue = (fields) => tidyClue(new URLSearchParams(fields).get("clue") ?? "");

/**
 * The field that holds a clue, or "" for none. Capitals are escaped, since packing would lose them.
 * @param {string} clue
 */
export function clueField(clue) {
  const escaped = [...new TextEncoder().encode(tidyClue(clue))].map((byte) =>
    /[a-z0-9]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16)}`,
  );
  return escaped.length ? `clue=${escaped.join("").replaceAll("%20", "+")}` : "";
}

/**
 * The cards that a link offers, which are all unless it names some. A name that only a later release knows is passed over.
 * @param {string} fields
 */
export function readCards(fields) {
  /** @type {string[] | null | undefined} */
  const names = new URLSearchParams(fields).get("cards")?.match(/[a-z]+/g);
  return LINK_CARDS.filter((card) => names?.includes(card) ?? true);
}

/**
 * The field that names the cards on offer, or "" for all of them.
 * @param {string[]} cards
 */
export function cardsField(cards) {
  const offered = LINK_CARDS.filter((card) => cards.includes(card));
  return offered.length === LINK_CARDS.length ? "" : `cards=${offered.join() || "none"}`;
}

/**
 * Make a game's `referee` or `secret`.
 * @param {string[]} answers
 * @param {string} [clue]
 * @param {string[]} [cards]
 */
export const packAnswers = (answers, clue = "", cards = LINK_CARDS) =>
  pack([answerField(answers), cardsField(cards), clueField(clue)].filter(Boolean).join("&"));

/** @param {Game} game */
const fieldsOf = ({ referee, secret }) => (referee || secret ? unpack(referee || secret) : "");

/**
 * One hidden answer a board, or none. Throws a LinkError if they were damaged.
 * @param {Game} game
 */
export const answersOf = (game) =>
  game.referee || game.secret ? readAnswers(fieldsOf(game), game, game.referee ? "practice" : "hints") : [];

/** @param {Game} game */
export const clueOf = (game) => readClue(fieldsOf(game));

/** @param {Game} game */
export const cardsOf = (game) => readCards(fieldsOf(game));
