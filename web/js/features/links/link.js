/**
 * Packed links, `#h=…`: the fields of an address, and what a friend should not see at once.
 * `formats/links/link.py` is the twin of this file.
 */

import { formatAddress, LinkError, MAX_LINK, parseAddress, SPACE } from "../../game/address.js";
import { say } from "../../messages.js";
import { LINK_CARDS } from "../hints/kinds.js";
import { newerLink, pack, unpack } from "./packing.js";
import { answerField, cardsField, clueField, readAnswers, readCards, readClue } from "./secrets.js";

/**
 * @typedef {object} Link
 * @property {"position" | "hints" | "practice" | "review"} kind
 * @property {import("../../game/game.js").Game} game Without `referee` and `secret`.
 * @property {string[]} answers One a board for "hints" and "practice", but none in Absurdle. A "review" may have them.
 * @property {number} level The hints that are open at once.
 * @property {string} day When a link with hints was made, or that of a review's puzzle, such as 2026-12-25, or "".
 * @property {string} [clue] The sender's own.
 * @property {string[]} [cards] Those on offer.
 */

const READABLE = "v=1";

/** @param {string} field */
const unreadable = (field) => new LinkError(say("Its “{field}” cannot be read.", { field }));

/**
 * Write a link's fragment, without the `#`.
 * @param {Link} link
 */
export function formatLink({ kind, game, answers, level, day, clue = "", cards = LINK_CARDS }) {
  const fields = [
    ...formatAddress(game).split("&").slice(1),
    // Positions are the longest links, so theirs is the kind that goes unwritten.
    kind !== "position" && `kind=${kind}`,
    answerField(answers),
    level && `level=${level}`,
    day && `day=${day}`,
    cardsField(cards),
    clueField(clue),
  ];
  return withinLimit(`h=${pack(fields.filter(Boolean).join("&"))}`);
}

/**
 * Read a packed fragment, or throw a LinkError that says what is wrong.
 * @param {string} fragment
 * @returns {Link}
 */
export function parseLink(fragment) {
  // Mail programs break long lines.
  const text = unpack(
    withinLimit(fragment).replace(new RegExp(`^#?h(=|%3D)|[${SPACE}\ufeff]|%20|%0A|%0D`, "giu"), ""),
  );
  const fields = new URLSearchParams(text);
  const kind = fields.get("kind") || "position";
  if (kind !== "position" && kind !== "hints" && kind !== "practice" && kind !== "review") throw newerLink();
  const [level, day] = [checked(fields, "level", /^0*[0-6]$/), checked(fields, "day", /^\d{4}-\d\d-\d\d$/)];
  if (day && (day < "0001" || new Date(day).toJSON()?.slice(0, 10) !== day)) throw unreadable("day");
  const game = parseAddress(`${READABLE}&${text}`);
  if (kind === "review" && !game.rows.length)
    throw new LinkError(say("There is nothing to review before the first row."));
  return {
    kind,
    game,
    answers: readAnswers(text, game, kind),
    level: Number(level),
    day,
    clue: readClue(text),
    cards: readCards(text),
  };
}

/**
 * @param {URLSearchParams} fields
 * @param {string} name
 * @param {RegExp} form
 */
function checked(fields, name, form) {
  const value = fields.get(name)?.trim() ?? "";
  if (value && !form.test(value)) throw unreadable(name);
  return value;
}

/** @param {string} fragment */
function withinLimit(fragment) {
  if (fragment.length > MAX_LINK) throw new LinkError(say("It is longer than the limit of 8 KB."));
  return fragment;
}
