/** "Check my word": whether it still fits, and which clue it breaks. */

import { gameRequest } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { spell } from "../../state/spelling.js";
import { getState, watch } from "../../state/store.js";
import { wordBox } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { el, fill } from "../../ui/old/dom.js";
import { positionOf } from "./progress.js";

/** @typedef {import("../../solver/replies.js").Verdict} Verdict */

/** The form starts with the word that is typed on the board, if it is whole. @param {AbortSignal} signal */
export function checkForm(signal) {
  const { game, draft } = getState();
  const input = wordBox([...draft].length === game.length ? draft : "");
  const result = el("div", { class: "stack hints-verdicts", role: "status" });
  let latest = 0;
  const clear = () => {
    latest++;
    fill(result);
  };
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const turn = ++latest;
    const found = await verdictsOn(spell(input.value), signal);
    if (turn === latest) fill(result, found).scrollIntoView({ block: "nearest" });
  };
  signal.addEventListener(
    "abort",
    watch((state) => [positionOf(state)], clear),
  );
  const submit = el("button", { type: "submit", class: "button" }, "Check");
  const entry = el("div", { class: "hints-entry" }, field("Check my word", input), submit);
  return el("form", { class: "stack", onsubmit, oninput: clear }, entry, result);
}

/** @param {string} word @param {AbortSignal} signal */
async function verdictsOn(word, signal) {
  if (!word.trim()) return el("p", { class: "muted" }, "Type a word to see whether it still fits your rows.");
  try {
    const { verdicts } = await ask("hints.check", { game: gameRequest(getState().game), word }, { signal });
    return verdicts.map(verdictView);
  } catch (error) {
    return el("p", { class: "callout warn" }, error instanceof Error && error.message);
  }
}

/** @param {Verdict} verdict */
function verdictView({ board, fits, text, reasons }) {
  const heading = el("strong", {}, getState().game.boards > 1 && `Board ${board + 1}: `, text);
  const why = reasons.map((reason) => el("p", { class: "small" }, reason));
  return el("div", { class: fits ? "callout" : "callout warn" }, heading, why);
}
