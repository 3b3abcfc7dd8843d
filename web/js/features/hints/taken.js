/** Which hints a game has taken, and which of them still hold. A stored hint names what was asked, and never a word. */

import { shownDay } from "../../model/calendar.js";
import { shownGame, viewOf } from "../../model/games.js";
import { variantOf } from "../../model/variants.js";
import { clueOf } from "../links/secrets.js";
import { KINDS } from "./kinds.js";

/** @typedef {import("../../model/types.js").Model} Model */
/** @typedef {import("../../model/types.js").TakenHint} TakenHint */

/** These are about the word alone, so they hold whatever the rows are. */
const ABOUT_THE_WORD = ["clue", "part", "meaning", "answer"];

/**
 * What hints are about, so that none is ever shown for another word. An empty board has a new word tomorrow, a friend's
 * hints bring their own, and a hint by the odds must not turn into one of the real word.
 * @param {Model} model
 * @param {boolean} isKnown Whether they follow a known answer.
 */
export function subjectOf(model, isKnown) {
  const source = isKnown ? shownGame(model).secret : Object.values(variantOf(viewOf(model))).join();
  return `${shownDay(model)} ${source}`;
}

/** @param {Model} model */
function positionOf(model) {
  const { rows, gray, green, yellow, friends } = shownGame(model);
  return [rows, gray, green, yellow, friends].join(" ").trim();
}

/**
 * A hint outlasts its position only if it can be told again just as it was.
 * @param {Model} model
 * @param {TakenHint} hint
 */
const stillHolds = (model, { kind, position, claim }) =>
  Boolean(claim) || ABOUT_THE_WORD.includes(kind) || position === positionOf(model);

/**
 * Every hint of the game on screen, without any that this release cannot tell.
 * @param {Model} model
 * @returns {TakenHint[]}
 */
const allTaken = (model) =>
  [...takenAsMeanings(model), ...shownGame(model).hintsTaken].filter((hint) => KINDS.includes(hint?.kind));

/**
 * Release 542ffd1 stored "DAY BOARD" for each clue to the meaning, and gave those in a fixed order.
 * @param {Model} model
 */
function takenAsMeanings(model) {
  const { meanings, secret } = shownGame(model);
  return meanings.map((key, place) => {
    const [day, board] = key.split(" ");
    const kinds = clueOf(viewOf(model)) ? ["clue", "part", "meaning"] : ["part", "meaning"];
    const earlier = meanings.slice(0, place).filter((other) => other === key).length;
    return { subject: `${day} ${secret}`, kind: kinds[earlier], board: Number(board), position: "" };
  });
}

/**
 * The hints to show now, in the order in which they were taken.
 * @param {Model} model
 * @param {string} subject
 */
export const hintsTaken = (model, subject) =>
  allTaken(model).filter((hint) => hint.subject === subject && stillHolds(model, hint));

/**
 * The action that takes some hints. Only a nudge says more when it is asked for again.
 * @param {Model} model
 * @param {{subject: string, kinds: string[], board: number}} wanted
 */
export function takeAction(model, { subject, kinds, board }) {
  const position = positionOf(model);
  const here = hintsTaken(model, subject).filter(
    (hint) => hint.board === board && hint.position === position,
  );
  const added = kinds
    .filter((kind) => kind === "nudge" || !here.some((hint) => hint.kind === kind))
    .map((kind) => ({ subject, kind, board, position }));
  return actionFor([...allTaken(model).filter((hint) => stillHolds(model, hint)), ...added]);
}

/**
 * The action that keeps what hints have claimed, so that they say the same after later rows. Null if nothing is new.
 * @param {Model} model
 * @param {TakenHint[]} hints As they were sent to Python.
 * @param {(TakenHint["claim"] | null)[]} claims One claim, or none, for each of them.
 */
export function claimsAction(model, hints, claims) {
  const before = allTaken(model);
  const after = before.map((hint) => {
    const claim = !hint.claim && claims[hints.indexOf(hint)];
    return claim ? { ...hint, claim } : hint;
  });
  return after.some((hint, place) => hint !== before[place]) ? actionFor(after) : null;
}

/** @param {TakenHint[]} hintsTaken */
const actionFor = (hintsTaken) => ({ type: /** @type {const} */ ("keepHints"), hintsTaken });
