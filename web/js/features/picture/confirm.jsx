/** The sheet in which the player compares unclear tiles with the picture, and corrects them. */

import { reopened } from "../../game/colours.js";
import { guessOf, isWord, makeRow, normalize, patternsOf } from "../../game/game.js";
import { replaceGame } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { field, segmented } from "../../ui/old/controls.js";
import { el, fill, loadStyles, set } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { colourName, miniRow, STATES } from "../../ui/old/tiles.js";

await loadStyles(new URL("picture.css", import.meta.url));

/** @typedef {import("./doubts.js").Doubt} Doubt */
/** @typedef {{letters: string[], colours: string[]}} Draft */

/** @returns {[string, string][]} */
const colours = () => STATES.map((_, digit) => [String(digit), String(colourName(digit))]);

/** @param {Doubt[]} doubts @param {() => void} onConfirm */
export function confirmTiles(doubts, onConfirm) {
  const { rows: before, boards } = getState().game;
  const drafts = before.map((row) => ({
    letters: [...guessOf(row)],
    patterns: patternsOf(row).map((pattern) => [...pattern]),
  }));
  const nameOf = (/** @type {Doubt} */ { row, board }) =>
    boards > 1 ? `Board ${board + 1}, row ${row + 1}` : `Row ${row + 1}`;
  const cards = [...new Set(doubts.map(nameOf))].map((name) => {
    const here = doubts.filter((doubt) => nameOf(doubt) === name);
    const { letters, patterns } = drafts[here[0].row];
    return rowCard(name, { letters, colours: patterns[here[0].board] }, here);
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const rows = reopened(
      drafts.map(({ letters, patterns }) =>
        makeRow(
          letters.join(""),
          patterns.map((colours) => colours.join("")),
        ),
      ),
    );
    if (rows.join() !== before.join() && getState().game.rows === before)
      replaceGame({ rows, unconfirmed: getState().stored.unconfirmed });
    onConfirm();
    sheet.close();
  };
  const confirm = el("button", { class: "button primary" }, "Confirm");
  const sheet = openSheet(
    { title: "Check the picture" },
    el("form", { class: "stack", onsubmit }, cards, confirm),
  );
}

/** @param {string} name @param {Draft} draft @param {Doubt[]} doubts */
function rowCard(name, draft, doubts) {
  const [{ strip }] = doubts;
  const reading = el("div");
  const marked = doubts.map(({ column }) => column);
  const redraw = () => fill(reading, miniRow(draft.letters.join(""), draft.colours.join(""), { marked }));
  redraw();
  set(strip, { role: "img", "aria-label": `${name} in the picture` });
  return el(
    "section",
    { class: "card stack picture-row" },
    el("h3", {}, name),
    el("div", { class: "picture-pair" }, strip, reading),
    marked.map((column) => tileControls(column, draft, redraw)),
  );
}

/** @param {number} column @param {Draft} draft @param {() => unknown} redraw */
function tileControls(column, draft, redraw) {
  const input = el("input", {
    class: "word",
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
