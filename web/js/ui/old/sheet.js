/** Sheets for the views that are not yet components. */

import { openSheet as open } from "../sheet.js";
import { fill } from "./dom.js";

export { confirmSheet } from "../sheet.js";

/**
 * @param {{title: string, wide?: boolean}} options
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function openSheet(options, ...children) {
  const sheet = open(options, null);
  const body = /** @type {HTMLElement} */ ([...document.querySelectorAll(".sheet-body")].at(-1));
  return { ...sheet, body: fill(body, ...children) };
}
