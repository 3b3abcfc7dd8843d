/** Changing the words of rows, or removing rows. Their colours are kept. */

import { reopened } from "../game/colours.js";
import { guessOf, makeRow, patternsOf } from "../game/game.js";
import { say } from "../messages.js";
import { replaceGame } from "../state/actions.js";
import { isWhole, spell } from "../state/spelling.js";
import { getState } from "../state/store.js";
import { notify } from "../ui/notices.js";
import { wordBox } from "../ui/old/answers.js";
import { el, iconButton } from "../ui/old/dom.js";
import { openSheet } from "../ui/old/sheet.js";
import { miniRow } from "../ui/old/tiles.js";

/** @param {number} [first] The row whose word is selected. */
export function open(first) {
  const { rows, length, referee } = getState().game;
  if (!rows.length || referee)
    return notify(referee ? "In practice, a row stays as it was played." : "There are no rows to edit yet.");
  const editors = rows.map((row, number) => editor(row, number, length));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const kept = editors.filter(({ line }) => line.isConnected);
    // To mend the last row's word is not to colour it.
    const unconfirmed = kept.at(-1) === editors.at(-1) ? getState().stored.unconfirmed : [];
    replaceGame({ rows: reopened(kept.map(({ read }) => read())), unconfirmed });
    close();
  };
  const save = el("button", { class: "button primary" }, "Save");
  const form = el(
    "form",
    { class: "stack", onsubmit },
    editors.map(({ line }) => line),
    save,
  );
  const { close } = openSheet({ title: "Edit rows" }, form);
  editors[first ?? -1]?.input.focus();
  editors[first ?? -1]?.input.select();
}

/** @param {string} row @param {number} number @param {number} length */
function editor(row, number, length) {
  const input = wordBox(guessOf(row), { "aria-label": `Word of row ${number + 1}` });
  const word = () => spell(input.value);
  input.addEventListener("input", () =>
    input.setCustomValidity(isWhole(word()) ? "" : say("Type {length} {term.letters}.", { length })),
  );
  const remove = () => {
    line.closest("form")?.querySelector("button:not([type])")?.closest("button")?.focus();
    line.remove();
  };
  const colours = patternsOf(row).length === 1 && (getState().look.row ?? miniRow)("", patternsOf(row)[0]);
  const line = el(
    "div",
    { class: "row-editor" },
    input,
    colours,
    iconButton("close", `Remove row ${number + 1}`, remove),
  );
  return { line, input, read: () => makeRow(word(), patternsOf(row)) };
}
