/** The likeliest repair in the advice card, and all of them in a sheet. */

import { reopened } from "../../game/colours.js";
import { guessOf, patternsOf } from "../../game/game.js";
import { replaceGame, undo } from "../../state/actions.js";
import { getState, isConcealed } from "../../state/store.js";
import { button, el } from "../../ui/dom.js";
import { number, percent } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { miniRow } from "../../ui/tiles.js";

/**
 * @typedef {object} Repair
 * @property {string[]} rows
 * @property {string} kind
 * @property {string} message
 * @property {number} chance
 * @property {{board: number, row: number, col: number}[]} tiles
 * @property {number} count
 * @property {string[]} candidates
 * @property {string | null} list
 * @property {string[]} drops
 *
 * @typedef {{problem: "contradiction" | "rare" | null, message: string, repairs: Repair[], outside: string[]}} Diagnosis
 */

const NAMED = 4;

/** @param {Diagnosis} diagnosis @param {AbortSignal} stale Aborts when the game changes. */
export function summary(diagnosis, stale) {
  const [first, ...others] = diagnosis.repairs;
  const more = others.length > 0 && button("Other fixes", () => openRepairs(diagnosis, stale), "small quiet");
  return el(
    "div",
    { class: "repair-summary" },
    el("div", { class: "repair-line" }, el("p", { class: "muted" }, cause(diagnosis)), more),
    el(
      "div",
      { class: "repair-line callout" },
      el("p", {}, first.message),
      applyButton(first, "small primary"),
    ),
  );
}

/** @param {Diagnosis} diagnosis @param {AbortSignal} stale */
export function openRepairs(diagnosis, stale) {
  const rare = diagnosis.problem === "rare";
  const lead = rare && isConcealed(getState()) ? "Compare these with your game." : cause(diagnosis);
  const { close, signal } = openSheet(
    { title: rare ? "A second look" : "Fix the rows" },
    el("p", {}, lead, rare && " If your tiles are right, just carry on."),
    diagnosis.repairs.map((repair, place) => card(repair, place === 0, !rare)),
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
    named.join(", ").toUpperCase() + (count > named.length ? ` and ${number(count - named.length)} more` : "")
  );
}

/** @param {Repair} repair @param {boolean} first @param {boolean} withChance A chance assumes that something is wrong. */
function card(repair, first, withChance) {
  const leaves = !isConcealed(getState()) && `Leaves ${listed(repair.candidates, repair.count)}.`;
  const chance = withChance && el("span", { class: "tag" }, `${percent(repair.chance)} likely`);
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
