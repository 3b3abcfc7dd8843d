/** Words: what one means and when it was the answer, archive puzzles, an opener of one's own, and obscure rivals. */

import { fillSlot } from "../../ui/slots.js";
import { loadStyles } from "../../ui/styles.js";
import { OwnOpener } from "./opener.js";
import { ObscureWord } from "./rival.js";

await loadStyles(new URL("words.css", import.meta.url));

/** @param {string} [word] */
export const lookUp = async (word) => (await import("./entry.js")).openEntry(word);
export const archive = async () => (await import("./archive.js")).openArchive();
export const opener = async () => (await import("./choose-opener.js")).openOpener();

export function start() {
  fillSlot("opener", OwnOpener);
  fillSlot("underBest", ObscureWord);
}
