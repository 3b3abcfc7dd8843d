/** The sheet in which the player compares unclear tiles with the picture, and corrects them. */

import { useState } from "../../../vendor/preact.js";
import { reopened } from "../../game/colours.js";
import { guessOf, makeRow, patternsOf } from "../../game/game.js";
import { say } from "../../messages.js";
import { replaceGame } from "../../state/actions.js";
import { isTypable, spell } from "../../state/spelling.js";
import { getState } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { Field, Segmented } from "../../ui/controls.js";
import { openSheet, useSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { colourName, MiniRow, STATES } from "../../ui/tiles.js";

await loadStyles(new URL("picture.css", import.meta.url));

/** @typedef {import("./doubts.js").Doubt} Doubt */
/** @typedef {{doubts: Doubt[], onConfirm: () => void}} Question */

/** @param {Question} question */
export const confirmTiles = (question) =>
  openSheet({ title: say("Check the picture") }, <Check {...question} />);

/** @param {Question} props */
function Check({ doubts, onConfirm }) {
  const { close } = useSheet();
  const [before] = useState(getState().game.rows);
  const [rows, setRows] = useState(before);
  /** @param {Event} event */
  const confirm = (event) => {
    event.preventDefault();
    if (rows.join() !== before.join() && getState().game.rows === before)
      replaceGame({ rows: reopened(rows), unconfirmed: getState().stored.unconfirmed });
    onConfirm();
    close();
  };
  /** @param {Doubt} doubt */
  const beside = ({ row, board }) => doubts.filter((each) => each.row === row && each.board === board);
  return (
    <form class="stack" onSubmit={confirm}>
      {doubts
        .filter((doubt) => beside(doubt)[0] === doubt)
        .map((doubt) => (
          <RowCard
            doubts={beside(doubt)}
            row={rows[doubt.row]}
            onChange={(row) => setRows(rows.map((old, place) => (place === doubt.row ? row : old)))}
          />
        ))}
      <Button kind="primary" type="submit">
        {say("Confirm")}
      </Button>
    </form>
  );
}

/** @param {string} text @param {number} column @param {string} sign */
const withSign = (text, column, sign) =>
  [...text].map((old, place) => (place === column ? sign : old)).join("");

/** @param {{doubts: Doubt[], row: string, onChange: (row: string) => void}} props The doubts of one row of one board. */
function RowCard({ doubts, row, onChange }) {
  const [{ strip, board, row: place }] = doubts;
  const [guess, patterns] = [guessOf(row), patternsOf(row)];
  const columns = doubts.map(({ column }) => column);
  /** @param {number} column @param {number} digit */
  const recoloured = (column, digit) =>
    patterns.map((pattern, each) => (each === board ? withSign(pattern, column, String(digit)) : pattern));
  return (
    <section class="card stack picture-row">
      <h3>
        {patterns.length > 1
          ? say("Board {board}, row {row}", { board: board + 1, row: place + 1 })
          : say("Row {row}", { row: place + 1 })}
      </h3>
      <div class="picture-pair">
        <span role="img" aria-label={say("This row in the picture")} ref={(frame) => frame?.append(strip)} />
        <MiniRow guess={guess} pattern={patterns[board]} marked={columns} />
      </div>
      {columns.map((column) => (
        <div class="picture-tile">
          <Letter
            column={column}
            letter={[...guess][column]}
            onChange={(letter) => onChange(makeRow(withSign(guess, column, letter), patterns))}
          />
          <Segmented
            label={say("Colour {column}", { column: column + 1 })}
            options={STATES.map((_, digit) => [digit, String(colourName(digit))])}
            value={Number(patterns[board][column])}
            onChange={(digit) => onChange(makeRow(guess, recoloured(column, digit)))}
          />
        </div>
      ))}
    </section>
  );
}

/**
 * A letter typed beside the old one takes its place.
 * @param {{column: number, letter: string, onChange: (letter: string) => void}} props
 */
function Letter({ column, letter, onChange }) {
  /** @param {HTMLInputElement} box */
  const read = (box) => {
    const typed = [...spell(box.value)].filter(isTypable);
    box.value = typed.find((each) => each !== letter) ?? typed[0] ?? "";
    if (box.value) onChange(box.value);
  };
  return (
    <Field label={say("Letter {column}", { column: column + 1 })}>
      {(link) => (
        <input
          {...link}
          class="word"
          required
          autocomplete="off"
          spellcheck={false}
          value={letter}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => read(currentTarget)}
        />
      )}
    </Field>
  );
}
