/** The form that picks word files, and shows what Python made of them before they are used. */

import { useState } from "../../../vendor/preact.js";
import { say, sayCount } from "../../messages.js";
import { Problem, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, Select, Toggle } from "../../ui/controls.js";
import { report } from "../../ui/notices.js";
import { send } from "./sending.js";

/**
 * @typedef {import("./shelf.js").Recipe} Recipe
 * @typedef {import("../../solver/replies.js").OwnList} OwnList
 */

// One byte past the limit is enough for Python to refuse a file, however large it is.
const MOST_BYTES = 64 * 2 ** 20 + 1;
const SHOWN_LETTERS = 80;
/** @type {Recipe} */
const BLANK = { words: null, answers: null, length: 0, foldAccents: false, keepLetters: "" };

/** @param {number} count @param {number} length */
export const sizeOf = (count, length) =>
  sayCount("{count} word of {length} letters", "{count} words of {length} letters", count, { length });

/**
 * @param {object} props
 * @param {{list: string, length: number} | null} props.wanted The private list of the open link.
 * @param {(list: OwnList, recipe: Recipe) => unknown} props.onUse
 */
export function ListForm({ wanted, onUse }) {
  const [{ draft, turn }, setForm] = useState({ draft: BLANK, turn: 0 });
  /** @param {Partial<Recipe>} changes */
  const change = (changes) => setForm((old) => ({ draft: { ...old.draft, ...changes }, turn: old.turn + 1 }));
  const recipe = { ...draft, length: draft.length || (wanted?.length ?? 0) };
  const { result, earlier, error, waiting } = useWork(
    (draft.words ?? draft.answers) && ((signal) => send(recipe, { signal })),
    turn,
  );
  const list = result ?? earlier;
  return (
    <div class="stack">
      {wanted && (
        <p class="callout">
          {say(
            "This game needs a private list. Pick the same file, with the same choices, as its sender did.",
          )}
        </p>
      )}
      <Choices draft={draft} change={change} />
      <div
        class="stack own-result"
        role="status"
        aria-busy={waiting}
        ref={(frame) => void ((result || error) && frame?.scrollIntoView({ block: "nearest" }))}
      >
        {error && <Problem error={error} />}
        {list && <Preview list={list} wanted={wanted?.list} onLength={(length) => change({ length })} />}
        {waiting && <p class="muted">{say("Reading…")}</p>}
        {result && (
          <Button kind="primary" onClick={() => onUse(result, recipe)}>
            {say("Use this list")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** @param {{draft: Recipe, change: (changes: Partial<Recipe>) => void}} props */
const Choices = ({ draft, change }) => (
  <>
    <FileField
      label={say("Words")}
      help={say("Text, CSV, JSON or source code, with or without frequencies. It never leaves this device.")}
      onPick={(words) => change({ words, length: 0 })}
    />
    <FileField
      label={say("Possible answers (optional)")}
      help={say("With this file alone, any English word can be guessed.")}
      onPick={(answers) => change({ answers, length: 0 })}
    />
    <Toggle
      label={say("Fold accents: É counts as E")}
      value={draft.foldAccents}
      onChange={(foldAccents) => change({ foldAccents })}
    />
    {draft.foldAccents && (
      <Field label={say("Letters to keep")} help={say("Such as ñ in Spanish.")}>
        {(link) => (
          <input
            {...link}
            type="text"
            maxLength={40}
            autocapitalize="off"
            spellcheck={false}
            value={draft.keepLetters}
            onInput={({ currentTarget }) => change({ keepLetters: currentTarget.value })}
          />
        )}
      </Field>
    )}
  </>
);

/** @param {{label: string, help: string, onPick: (file: Recipe["words"]) => void}} props */
function FileField({ label, help, onPick }) {
  /** @param {File} [file] */
  const read = async (file) =>
    onPick(file ? { name: file.name, bytes: await file.slice(0, MOST_BYTES).arrayBuffer() } : null);
  return (
    <Field label={label} help={help}>
      {(link) => (
        <input
          {...link}
          type="file"
          class="own-file"
          onChange={({ currentTarget }) => read(currentTarget.files?.[0]).catch(report)}
        />
      )}
    </Field>
  );
}

/** @param {{list: OwnList, wanted?: string, onLength: (length: number) => void}} props */
function Preview({ list: { name, count, answers, length, lengths, alphabet, notes }, wanted, onLength }) {
  const letters = [...alphabet];
  return (
    <>
      <div class="card">
        <p>
          <strong>
            {answers < count
              ? sayCount(
                  "{count} word of {length} letters; {answers} can be the answer",
                  "{count} words of {length} letters; {answers} can be the answer",
                  count,
                  { length, answers },
                )
              : sizeOf(count, length)}
          </strong>
        </p>
        <p class="muted small">
          {letters.slice(0, SHOWN_LETTERS).join(" ")}
          {letters.length > SHOWN_LETTERS && " …"}
        </p>
      </div>
      {lengths.length > 1 && (
        <Select
          label={say("Word length")}
          options={lengths.map(({ length, count }) => [
            length,
            sayCount("{length} letters ({count} word)", "{length} letters ({count} words)", count, {
              length,
            }),
          ])}
          value={length}
          onChange={onLength}
        />
      )}
      {notes.length > 0 && (
        <ul class="own-notes muted small">
          {notes.map((note) => (
            <li>{note}</li>
          ))}
        </ul>
      )}
      {wanted && wanted !== name && (
        <p class="callout warn">{say("This is not the link’s list, so the advice may differ.")}</p>
      )}
    </>
  );
}
