/** The form that picks word files, and shows what Python made of them before they are used. */

import { number, plural } from "../../ui/format.js";
import { report } from "../../ui/notices.js";
import { field, select, toggle } from "../../ui/old/controls.js";
import { button, el, fill } from "../../ui/old/dom.js";
import { oneAtATime } from "../../ui/work.js";
import { send } from "./sending.js";

/**
 * @typedef {import("./shelf.js").Recipe} Recipe
 * @typedef {import("./sending.js").Reading} Reading
 * @typedef {(changes: Partial<Recipe>) => void} Change
 */

// One byte past the limit is enough for Python to refuse a file, however large it is.
const MOST_BYTES = 64 * 2 ** 20 + 1;
const SHOWN_LETTERS = 80;

/**
 * @param {{wanted: {list: string, length: number} | null, signal: AbortSignal}} options `wanted` is the private list of the open link.
 * @param {(reading: Reading, recipe: Recipe) => unknown} onUse
 */
export function listForm({ wanted, signal }, onUse) {
  const result = el("div", { class: "stack own-result", role: "status" });
  /** @type {Recipe} */
  let draft = { words: null, answers: null, length: 0, foldAccents: false, keepLetters: "" };
  const restart = oneAtATime(signal);
  /** @type {Change} */
  const change = async (changes) => {
    draft = { ...draft, ...changes };
    const [picked, current] = [draft.words ?? draft.answers, restart()];
    fill(result, picked && el("p", { class: "muted" }, "Reading…"));
    if (!picked) return;
    const recipe = { ...draft, length: draft.length || (wanted?.length ?? 0) };
    const view = await send(recipe, { signal: current }).then(
      (reading) => preview(reading, wanted?.list, change, () => onUse(reading, recipe)),
      (error) => el("p", { class: "callout warn" }, error.message),
    );
    if (current.aborted) return;
    fill(result, view).scrollIntoView({ block: "nearest" });
    if (changes.length) result.querySelector("select")?.focus();
  };
  return el(
    "div",
    { class: "stack" },
    wanted && el("p", { class: "callout" }, WANTED),
    choices(change),
    result,
  );
}

const WANTED =
  "This game needs a private list. Pick the same file, with the same choices, as its sender did.";

/** @param {Change} change */
function choices(change) {
  const letters = el("input", { type: "text", maxlength: 40, autocapitalize: "off", spellcheck: "false" });
  letters.addEventListener("input", () => change({ keepLetters: letters.value }));
  const kept = el("div", { hidden: true }, field("Letters to keep", letters, "Such as ñ in Spanish."));
  /** @param {boolean} foldAccents */
  const fold = (foldAccents) => {
    kept.hidden = !foldAccents;
    change({ foldAccents });
  };
  const about = "Text, CSV, JSON or source code, with or without frequencies. It never leaves this device.";
  return [
    field(
      "Words",
      filePicker((words) => change({ words, length: 0 })),
      about,
    ),
    field(
      "Possible answers (optional)",
      filePicker((answers) => change({ answers, length: 0 })),
      "With this file alone, any English word can be guessed.",
    ),
    toggle("Fold accents: É counts as E", false, fold),
    kept,
  ];
}

/** @param {(file: Recipe["words"] | null) => void} onPick */
function filePicker(onPick) {
  const input = el("input", { type: "file", class: "own-file" });
  const read = async () => {
    const file = input.files?.[0];
    onPick(file ? { name: file.name, bytes: await file.slice(0, MOST_BYTES).arrayBuffer() } : null);
  };
  input.addEventListener("change", () => read().catch(report));
  return input;
}

/** @param {Reading} reading @param {string | undefined} wanted @param {Change} change @param {() => unknown} onUse */
function preview(reading, wanted, change, onUse) {
  /** @type {[number, string][]} */
  const lengths = reading.lengths.map(({ length, count }) => [
    length,
    `${length} letters (${plural(count, "word")})`,
  ]);
  return [
    summary(reading),
    lengths.length > 1 &&
      field(
        "Word length",
        select(lengths, reading.length, (length) => change({ length })),
      ),
    reading.notes.length > 0 &&
      el(
        "ul",
        { class: "own-notes muted small" },
        reading.notes.map((note) => el("li", {}, note)),
      ),
    Boolean(wanted) &&
      wanted !== reading.name &&
      el("p", { class: "callout warn" }, "This is not the link’s list, so the advice may differ."),
    button("Use this list", onUse, "primary"),
  ];
}

/** @param {Reading} reading */
function summary({ count, answers, length, alphabet }) {
  const letters = [...alphabet];
  const possible = answers < count ? `; ${number(answers)} can be the answer` : "";
  return el(
    "div",
    { class: "card" },
    el("p", {}, el("strong", {}, `${plural(count, "word")} of ${length} letters`), possible),
    el(
      "p",
      { class: "muted small" },
      letters.slice(0, SHOWN_LETTERS).join(" "),
      letters.length > SHOWN_LETTERS && " …",
    ),
  );
}
