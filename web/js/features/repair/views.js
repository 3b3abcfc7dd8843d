/** In the advice card, a repair that is far ahead or else a question with its choices; in a sheet, all of them. */

import { reopened } from "../../game/colours.js";
import { guessOf, patternsOf } from "../../game/game.js";
import { replaceGame, undo } from "../../state/actions.js";
import { getState, isConcealed } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { number, percent } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { button, el } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { miniRow } from "../../ui/old/tiles.js";

/**
 * @typedef {import("../../solver/replies.js").Repair} Repair
 *
 * @typedef {import("../../solver/replies.js").Diagnosis} Diagnosis
 */

const NAMED = 4;
const [MOST_CHOICES, LEAST_CHANCE] = [3, 0.03];

/** @param {Diagnosis} diagnosis @param {AbortSignal} stale Aborts when the game changes. */
export function summary(diagnosis, stale) {
  const { repairs, question } = diagnosis;
  const choices = offered(diagnosis);
  const more =
    repairs.length > choices.length &&
    button("Other fixes", () => openRepairs(diagnosis, stale), "small quiet");
  const lead = question
    ? el("p", {}, el("strong", {}, question), " Tap what it shows.")
    : el("p", { class: "muted" }, cause(diagnosis));
  return el(
    "div",
    { class: "repair-summary" },
    el("div", { class: "repair-line" }, lead, more),
    question ? el("div", { class: "repair-choices" }, choices.map(choice)) : soleFix(repairs[0]),
  );
}

/** The tiles that the offered repairs would change. @param {Diagnosis} diagnosis */
export const suspects = (diagnosis) => offered(diagnosis).flatMap(({ tiles }) => tiles);

/** @param {Diagnosis} diagnosis */
const offered = ({ repairs, question }) =>
  repairs
    .slice(0, question ? MOST_CHOICES : 1)
    .filter(({ chance }, place) => !place || chance >= LEAST_CHANCE);

/** @param {Repair} repair */
const soleFix = (repair) =>
  el(
    "div",
    { class: "repair-line callout" },
    el("p", {}, repair.message, " ", el("span", { class: "muted small" }, likelihood(repair))),
    applyButton(repair, "small primary"),
  );

/** A repair as the rows that the real game would show, or in words if no row can show it. @param {Repair} repair */
function choice(repair) {
  const drawn =
    repair.tiles.length > 0 && repair.kind !== "row" && !repair.drops.length && getState().game.boards === 1;
  return el(
    "button",
    { type: "button", class: "button repair-choice", onclick: () => apply(repair) },
    el("span", { class: "visually-hidden" }, "Fix: "),
    el("span", { class: drawn ? "visually-hidden" : null }, repair.message),
    drawn && changedRows(repair),
    el("span", { class: "muted" }, likelihood(repair)),
  );
}

/** The rates of mistakes are assumed, so no repair is called certain. @param {Repair} repair */
const likelihood = ({ chance }) => `${percent(Math.min(chance, 0.99))} likely`;

/** @param {Diagnosis} diagnosis @param {AbortSignal} stale */
export function openRepairs(diagnosis, stale) {
  const rare = diagnosis.problem === "rare";
  const lead = rare && isConcealed(getState()) ? "Compare these with your game." : cause(diagnosis);
  const { close, signal } = openSheet(
    { title: rare ? "A second look" : "Fix the rows" },
    el("p", {}, lead, " ", rare ? "If your tiles are right, just carry on." : diagnosis.question),
    diagnosis.repairs.map((repair, place) => card(repair, place === 0 && !diagnosis.question, !rare)),
  );
  stale.addEventListener("abort", close, { signal });
}

/** @param {Diagnosis} diagnosis */
function cause({ message, outside }) {
  if (!outside.length || isConcealed(getState())) return message;
  return `${message} Other accepted words do: ${listed(outside, outside.length)}.`;
}

/** @param {string[]} words @param {number} count */
function listed(words, count) {
  const named = words.slice(0, NAMED);
  return (
    capital(named.join(", ")) + (count > named.length ? ` and ${number(count - named.length)} more` : "")
  );
}

/** @param {Repair} repair @param {boolean} first @param {boolean} withChance A chance assumes that something is wrong. */
function card(repair, first, withChance) {
  const leaves = !isConcealed(getState()) && `Leaves ${listed(repair.candidates, repair.count)}.`;
  const chance = withChance && el("span", { class: "tag" }, likelihood(repair));
  return el(
    "div",
    { class: "card stack repair-card" },
    el("div", { class: "spread" }, changedRows(repair), chance),
    el(
      "div",
      { class: "repair-line" },
      el("div", {}, el("p", {}, repair.message), leaves && el("p", { class: "muted small" }, leaves)),
      applyButton(repair, first ? "small primary" : "small"),
    ),
  );
}

/** Draw each changed row as it would be, or as it is if it would be taken out. @param {Repair} repair */
function changedRows({ kind, rows, tiles }) {
  const shown = kind === "row" || rows.length < getState().game.rows.length ? getState().game.rows : rows;
  const lines = [...new Map(tiles.map((tile) => [`${tile.board} ${tile.row}`, tile])).values()];
  const drawn = lines.map(({ board, row }) => {
    const marked = tiles.filter((tile) => tile.board === board && tile.row === row).map(({ col }) => col);
    return miniRow(guessOf(shown[row]), patternsOf(shown[row])[board], { marked });
  });
  return el("span", { class: "mini-board" }, drawn);
}

/** @param {Repair} repair @param {string} kind */
function applyButton(repair, kind) {
  const control = button("Fix", () => apply(repair), kind);
  control.setAttribute("aria-label", `Fix: ${repair.message}`);
  return control;
}

/** @param {Repair} repair */
function apply({ rows, list, drops }) {
  replaceGame({
    rows: reopened(rows),
    ...(list && { list, topN: 0 }),
    ...(drops.includes("friends") && { friends: [] }),
    ...(drops.includes("clues") && { gray: "", green: "", yellow: "" }),
  });
  notify("Fixed.", { action: { label: "Undo", run: undo } });
}
