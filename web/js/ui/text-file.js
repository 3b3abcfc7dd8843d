/** Turns a file into text. Python does it, so that the page and the command line take the same encodings. */

import { ask } from "../state/python.js";

/** @param {Blob} file @returns {Promise<string>} */
export async function textOf(file) {
  return ask("words.text", {}, { data: new Uint8Array(await file.arrayBuffer()) });
}
