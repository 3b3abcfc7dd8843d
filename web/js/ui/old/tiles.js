/** Small rows as elements, for the views that are not yet components. */

import { jsx, render } from "../../../vendor/preact.js";
import { getState } from "../../state/store.js";
import { MiniBoard, MiniRow } from "../tiles.js";

export { colourName, STATES } from "../tiles.js";

/** @param {import("preact").VNode<any>} view */
function drawn(view) {
  const holder = document.createElement("div");
  render(view, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild?.cloneNode(true));
}

/** @param {string} guess @param {string} pattern @param {{marked?: number[]}} [options] */
export const miniRow = (guess, pattern, { marked = [] } = {}) =>
  drawn(jsx(MiniRow, { guess, pattern, marked }));

/** A row as the game on screen draws it. @param {string} guess @param {string} pattern */
export const gameRow = (guess, pattern) => drawn(jsx(getState().look.Row ?? MiniRow, { guess, pattern }));

/** @param {string[]} rows @param {number} [board] */
export const miniBoard = (rows, board = 0) => drawn(jsx(MiniBoard, { rows, board }));
