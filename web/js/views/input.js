/** Input that belongs to the whole page: the physical keyboard, pasting and dropping. */

import { computed } from "../../vendor/preact.js";
import { redo, undo } from "../state/actions.js";
import { enterRow, eraseLetter, turnTile, typeLetter } from "../state/entry.js";
import { getState, live } from "../state/store.js";
import { dismissNotices, report } from "../ui/notices.js";

/** Two touches this near in time and place are a double tap. Not every phone counts them as a mouse does. */
const DOUBLE_TAP = { ms: 400, pixels: 24 };
/** Controls that are meant to be tapped again and again. */
const REPEATING = ".tile, .counter, .key, #undo, #redo, #picker .next";

/** The last tap on a button that acts once. @type {MouseEvent | null} */
let lastTap = null;
let byTouch = false;
/** Whether the player reached the focused control by keyboard since last typing, so that Enter is meant for it. */
let navigating = false;

/** Whether the last input was a key that pressed a button. */
let pressedByKey = false;

export function listenForInput() {
  addEventListener("keydown", onKey);
  // Notices lie over the next row, so they leave when the player plays on.
  computed(() => (live.colouring ? "colouring" : live.draft)).subscribe((busy) => busy && dismissNotices());
  followRows();
  addEventListener("pointerdown", ({ pointerType }) => {
    [navigating, pressedByKey, byTouch] = [false, false, pointerType === "touch"];
  });
  // A click must not leave focus on a tile or a key, where a later Enter or space would press it again.
  addEventListener(
    "mousedown",
    (event) =>
      within(event, ".tile, .counter, .key, [data-word], #undo, #redo, #new-game") && event.preventDefault(),
  );
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("click", dropSecondTap, { capture: true });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}

function followRows() {
  let before = getState();
  computed(() => live.game.rows.join()).subscribe(() => {
    const now = getState();
    if (now.stored.id === before.stored.id && now.game.rows.length > before.game.rows.length)
      dismissNotices();
    if (pressedByKey) requestAnimationFrame(focusLastRow);
    before = now;
  });
}

/** A word or a fix that was played by keyboard takes its button away. The next job is on the board. */
function focusLastRow() {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.closest("#advice, #banner")) return;
  const { game, board } = getState();
  const tile = `.tile[data-board="${board}"][data-row="${game.rows.length - 1}"]:enabled`;
  /** @type {HTMLElement | null} */ (document.querySelector(tile) ?? document.querySelector(".key"))?.focus();
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector);

/** @param {Event} event */
const inField = (event) => within(event, "input, textarea, select");

/** @param {KeyboardEvent} event */
function onKey(event) {
  pressedByKey =
    ["Enter", " "].includes(event.key) &&
    Boolean(within(event, "button")) &&
    (navigating || !getState().draft);
  if (event.isComposing || inField(event) || document.querySelector("dialog[open]")) return;
  if (/^(Tab|Arrow)/.test(event.key)) navigating = true;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  navigating = false;
  // The player has gone back to the board, so a later Enter is not meant for the button that they last pressed.
  if (!event.ctrlKey && !event.metaKey && !within(event, ".tile, .key"))
    /** @type {HTMLElement} */ (event.target).blur?.();
  action();
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | null} */
function actionOf(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const { game, look, draft, board } = getState();
  // AltGr, which types letters on many layouts, arrives as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey)) return shortcut(event);
  if (altKey && !ctrlKey && /^\w$/.test(key)) return null;
  if (key === "Enter") return within(event, "button, a, summary") && (navigating || !draft) ? null : enterRow;
  if (key === "Backspace") return eraseLetter;
  if (look.keys) return key.length === 1 && key !== " " ? () => typeLetter(key) : null;
  if (/^\d$/.test(key)) return () => turnTile(game.rows.length - 1, (Number(key) + 9) % 10, board);
  return /^[\p{L}\p{M}]$/u.test(key) ? () => typeLetter(key) : null;
}

/** @param {KeyboardEvent} event */
function shortcut({ key, shiftKey }) {
  if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
  return key === "y" ? redo : null;
}

/** A button changes what lies under the finger, so the second half of a double tap would hit something else. @param {MouseEvent} event */
function dropSecondTap(event) {
  if (!event.detail) return;
  const isNear = lastTap && Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP.pixels;
  const isQuick =
    event.detail > 1 || (byTouch && event.timeStamp - (lastTap?.timeStamp ?? 0) < DOUBLE_TAP.ms);
  if (isNear && isQuick) {
    event.stopPropagation();
    event.preventDefault();
  } else lastTap = within(event, "button") && !within(event, REPEATING) ? event : null;
}

/** @param {Event} event @param {DataTransfer | null} transfer */
function receive(event, transfer) {
  if (!transfer || event.defaultPrevented) return;
  const [file, text] = [transfer.files[0], transfer.getData("text/plain")];
  if (!file && (inField(event) || !text.trim())) return;
  event.preventDefault();
  import("../state/paste.js")
    .then(({ pasteFile, pasteText }) => (file ? pasteFile(file) : pasteText(text)))
    .catch(report);
}
