/** Passing messages, for the eye and for a screen reader. */

import { button, byId, el, iconButton } from "./dom.js";

const SHOWN_MS = { plain: 3000, more: 8000 };
/** On an empty board, the first row stays in view for its caret. */
const FIRST_ROW_PX = 52;

/** The live regions. An open sheet borrows them, since nothing outside it is seen or heard. */
export const liveRegions = byId("live");
const [notices, announcer] = [byId("notices"), byId("announcer")];

/**
 * Show a message. It takes the place of the one before, unless that is sticky: that stays until the player closes it or plays on.
 * @param {string} text
 * @param {{tone?: "error", action?: import("../state/types.js").Action, sticky?: boolean}} [options]
 */
export function notify(text, { tone, action, sticky = false } = {}) {
  /** @type {() => void} */
  const close = () => notice.remove();
  const act = () => {
    close();
    action?.run();
  };
  const notice = el(
    "div",
    { class: `notice ${tone ?? ""}`, role: tone ? "alert" : null, "data-sticky": sticky },
    el("p", {}, text),
    action && button(action.label, act, "small"),
    (sticky || tone) && iconButton("close", "Dismiss", close),
  );
  for (const old of [...notices.children]) {
    if (!old.hasAttribute("data-sticky") || old.className === notice.className) old.remove();
  }
  notices.append(notice);
  requestAnimationFrame(clearTheRows);
  if (!sticky) setTimeout(close, tone || action ? SHOWN_MS.more : SHOWN_MS.plain);
}

/** Put the notices below the rows in use, which are what most of them speak of. */
function clearTheRows() {
  const rows = [...document.querySelectorAll("#boards .line:has(.tile:not(:empty))")];
  const lowest = Math.max(...rows.map((row) => row.getBoundingClientRect().bottom));
  const { top, bottom } = byId("boards").getBoundingClientRect();
  notices.style.setProperty("--rows-end", `${Math.min(Math.max(lowest, top + FIRST_ROW_PX), bottom)}px`);
}

/** Notices lie over the next row, so they leave when the player plays on. */
export const dismissNotices = () => notices.replaceChildren();

/** Show a failure, unless it is only work that was called off. @param {unknown} error */
export function report(error) {
  if (error instanceof Error && error.name === "AbortError") return;
  if (error instanceof Error && error.cause) console.warn(error.cause);
  notify(error instanceof Error ? error.message : String(error), { tone: "error" });
}

/** Say something to a screen reader alone. @param {string} text */
export function announce(text) {
  const line = el("p", {}, text);
  announcer.append(line);
  if (announcer.childElementCount > 3) announcer.firstElementChild?.remove();
  // Once spoken it must go, or a word would linger after "hints only" is turned on.
  setTimeout(() => line.remove(), SHOWN_MS.plain);
}

export const forgetAnnouncements = () => announcer.replaceChildren();
