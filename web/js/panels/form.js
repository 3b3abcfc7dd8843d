/** Controls that are drawn again when one choice changes what the others offer. */

import { watch } from "../state/store.js";
import { fill } from "../ui/old/dom.js";
import { openSheet } from "../ui/old/sheet.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../ui/old/dom.js").Child} Child */

/** @param {string} title @param {(state: State) => unknown[]} select @param {(state: State, close: () => void) => Child[]} render */
export function openForm(title, select, render) {
  const { body, signal, close } = openSheet({ title });
  keepDrawn(body, signal, select, (state) => render(state, close));
}

/** @param {HTMLElement} body @param {AbortSignal} signal @param {(state: State) => unknown[]} select @param {(state: State) => Child[]} render */
export function keepDrawn(body, signal, select, render) {
  const stop = watch(select, (state) => {
    const [focused, { scrollTop }] = [document.activeElement, body];
    const name = focused && body.contains(focused) ? nameOf(focused) : null;
    fill(body, render(state)).scrollTop = scrollTop;
    const controls = /** @type {NodeListOf<HTMLElement>} */ (body.querySelectorAll("input, select"));
    [...controls].find((control) => nameOf(control) === name)?.focus({ preventScroll: true });
  });
  signal.addEventListener("abort", stop);
  return body;
}

/** What tells a control from the others across a redrawing. @param {Element} control */
function nameOf(control) {
  const label = /** @type {HTMLInputElement} */ (control).labels?.[0]?.textContent;
  return `${control.closest("fieldset")?.firstElementChild?.textContent} ${label}`;
}
