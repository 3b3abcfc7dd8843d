/** Changing the words of rows, or removing rows. Their colours are kept. */

import { useRef, useState } from "../../vendor/preact.js";
import { reopened } from "../game/colours.js";
import { guessOf, makeRow, patternsOf } from "../game/game.js";
import { say } from "../messages.js";
import { replaceGame } from "../state/actions.js";
import { isWhole } from "../state/spelling.js";
import { getState, live } from "../state/store.js";
import { Button, IconButton } from "../ui/buttons.js";
import { LetterBox } from "../ui/controls.js";
import { notify } from "../ui/notices.js";
import { openSheet, useSheet } from "../ui/sheet.js";
import { MiniRow } from "../ui/tiles.js";

/** @typedef {{place: number, word: string, patterns: string[]}} Row */

/** @param {number} [first] The row whose word is selected. */
export function open(first) {
  const { rows, referee } = getState().game;
  if (referee) notify(say("In practice, a row stays as it was played."));
  else if (!rows.length) notify(say("There are no rows to edit yet."));
  else openSheet({ title: say("Edit rows") }, <Rows played={rows} first={first} />);
}

/** @param {{played: string[], first?: number}} props */
function Rows({ played, first }) {
  const { close } = useSheet();
  const saveButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const [rows, setRows] = useState(() =>
    played.map((row, place) => ({ place, word: guessOf(row), patterns: patternsOf(row) })),
  );
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    // To mend the last row's word is not to colour it.
    const unconfirmed = rows.at(-1)?.place === played.length - 1 ? getState().stored.unconfirmed : [];
    replaceGame({ rows: reopened(rows.map(({ word, patterns }) => makeRow(word, patterns))), unconfirmed });
    close();
  };
  /** @param {Row} row */
  const remove = (row) => {
    saveButton.current?.focus();
    setRows(rows.filter((each) => each !== row));
  };
  return (
    <form class="stack" onSubmit={save}>
      {rows.map((row) => (
        <RowEditor
          key={row.place}
          row={row}
          isFirst={row.place === first}
          onChange={(word) => setRows(rows.map((each) => (each === row ? { ...row, word } : each)))}
          onRemove={() => remove(row)}
        />
      ))}
      <Button type="submit" kind="primary" ref={saveButton}>
        {say("Save")}
      </Button>
    </form>
  );
}

/** @param {{row: Row, isFirst: boolean, onChange: (word: string) => void, onRemove: () => void}} props */
function RowEditor({ row: { place, word, patterns }, isFirst, onChange, onRemove }) {
  const { game, look } = live;
  const Colours = look.Row ?? MiniRow;
  return (
    <div class="row-editor">
      <LetterBox
        class="word"
        initial={word}
        autofocus={isFirst}
        aria-label={say("{term.Word} of row {row}", { row: place + 1 })}
        onFocus={(/** @type {FocusEvent} */ { target }) => /** @type {HTMLInputElement} */ (target).select()}
        onChange={(typed, box) => {
          box.setCustomValidity(
            isWhole(typed) ? "" : say("Type {length} {term.letters}.", { length: game.length }),
          );
          onChange(typed);
        }}
      />
      {patterns.length === 1 && <Colours guess="" pattern={patterns[0]} />}
      <IconButton icon="close" label={say("Remove row {row}", { row: place + 1 })} onClick={onRemove} />
    </div>
  );
}
