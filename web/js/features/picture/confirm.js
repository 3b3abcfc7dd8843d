/** The sheet in which the player compares unclear tiles with the picture, and corrects them. */

import { guessOf, isWord, makeRow, normalize, patternsOf } from "../../game/game.js";
import { replaceGame } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { field, segmented } from "../../ui/controls.js";
import { el, fill, loadStyles, set } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { colourName, miniRow, STATES } from "../../ui/tiles.js";
import { cutOut } from "./pixels.js";

await loadStyles(new URL("picture.css", import.meta.url));

/** @typedef {import("./doubts.js").Doubt} Doubt */
/** @typedef {{letters: string[], colours: string[]}} Draft */

/** @returns {[string, string][]} */
const colours = () => STATES.map((_, digit) => [String(digit), String(colourName(digit))]);

/** @param {HTMLCanvasElement} picture @param {number} pictured Its rows. @param {Doubt[]} doubts @param {() => void} onConfirm */
export function confirmTiles(picture, pictured, doubts, onConfirm) {
  const before = getState().game.rows;
  const drafts = before.map((row) => ({ letters: [...guessOf(row)], colours: [...patternsOf(row)[0]] }));
  const cards = [...new Set(doubts.map(({ row }) => row))].map((row) => {
    const [top, bottom] = [row, row + 1].map((edge) => Math.round((picture.height * edge) / pictured));
    const strip = cutOut(picture, [0, top, picture.width, bottom]);
    return rowCard(
      row,
      strip,
      drafts[row],
      doubts.filter((doubt) => doubt.row === row),
    );
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const rows = drafts.map(({ letters, colours }) => makeRow(letters.join(""), [colours.join("")]));
    if (rows.join() !== before.join() && getState().game.rows === before) replaceGame({ rows });
    onConfirm();
    sheet.close();
  };
  const confirm = el("button", { class: "button primary" }, "Confirm");
  const sheet = openSheet(
    { title: "Check the picture" },
    el("form", { class: "stack", onsubmit }, cards, confirm),
  );
}

/** @param {number} row @param {HTMLCanvasElement} strip @param {Draft} draft @param {Doubt[]} doubts */
function rowCard(row, strip, draft, doubts) {
  const reading = el("div");
  const marked = doubts.map(({ column }) => column);
  const redraw = () => fill(reading, miniRow(draft.letters.join(""), draft.colours.join(""), { marked }));
  redraw();
  set(strip, { role: "img", "aria-label": `Row ${row + 1} in the picture` });
  return el(
    "section",
    { class: "card stack picture-row" },
    el("h3", {}, `Row ${row + 1}`),
    el("div", { class: "picture-pair" }, strip, reading),
    marked.map((column) => tileControls(column, draft, redraw)),
  );
}

/** @param {number} column @param {Draft} draft @param {() => unknown} redraw */
function tileControls(column, draft, redraw) {
  const input = el("input", {
    value: draft.letters[column],
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  });
  const oninput = () => {
    const typed = [...normalize(input.value)].filter(isWord);
    // A letter typed beside the old one takes its place.
    input.value = typed.find((letter) => letter !== draft.letters[column]) ?? typed[0] ?? "";
    draft.letters[column] = input.value || draft.letters[column];
    redraw();
  };
  set(input, { oninput, onfocus: () => input.select() });
  const colour = segmented(`Colour ${column + 1}`, colours(), draft.colours[column], (digit) => {
    draft.colours[column] = digit;
    redraw();
  });
  return el("div", { class: "picture-tile" }, field(`Letter ${column + 1}`, input), colour);
}
