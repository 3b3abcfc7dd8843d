/** Input that belongs to the whole page: the physical keyboard, pasting and dropping. */

import { runFeature } from "../features/loader.js";
import { undo } from "../state/actions.js";
import { enterRow, eraseLetter, resumeColouring, turnTile, typeLetter } from "../state/entry.js";
import { getState, watch } from "../state/store.js";
import { dismissNotices, report } from "../ui/notices.js";

/** Whether the player reached the focused control by keyboard since last typing, so that Enter is meant for it. */
let navigating = false;

export function listenForInput() {
  addEventListener("keydown", onKey);
  watch(
    ({ draft, colouring }) => [draft, colouring],
    ({ draft, colouring }) => (draft || colouring) && dismissNotices(),
  );
  addEventListener("pointerdown", () => (navigating = false));
  // A click must not leave focus on a tile or a key, where a later Enter or space would press it again.
  addEventListener(
    "mousedown",
    (event) => within(event, ".tile, .key, [data-word], #undo, #new-game") && event.preventDefault(),
  );
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("focus", resumeColouring);
  document.addEventListener("visibilitychange", resumeColouring);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector);

/** @param {Event} event */
const inField = (event) => within(event, "input, textarea, select");

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing || inField(event) || document.querySelector("dialog[open]")) return;
  if (/^(Tab|Arrow)/.test(event.key)) navigating = true;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  navigating = false;
  action();
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | null} */
function actionOf(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const { game, draft } = getState();
  // AltGr, which types letters on many layouts, arrives as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey)) return key === "z" ? undo : null;
  if (altKey && !ctrlKey && /^\w$/.test(key)) return null;
  if (key === "Enter") return within(event, "button, a, summary") && (navigating || !draft) ? null : enterRow;
  if (key === "Backspace") return eraseLetter;
  if (/^\d$/.test(key)) return () => turnTile(game.rows.length - 1, (Number(key) + 9) % 10, focusedBoard());
  return /^[\p{L}\p{M}]$/u.test(key) ? () => typeLetter(key) : null;
}

const focusedBoard = () => Number(document.activeElement?.getAttribute("data-board") ?? 0);

/** @param {Event} event @param {DataTransfer | null} transfer */
function receive(event, transfer) {
  if (!transfer || event.defaultPrevented) return;
  const [file, text] = [transfer.files[0], transfer.getData("text/plain")];
  if (!file && (inField(event) || !text.trim())) return;
  event.preventDefault();
  if (file) void runFeature("picture", "read", file);
  else import("../state/paste.js").then(({ pasteText }) => pasteText(text)).catch(report);
}
