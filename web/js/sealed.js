/** The answers of the last few days, which a deployed site holds packed. `formats/sealed_words.py` writes them. */

import { unpack } from "./features/links/packing.js";

const FILE = new URL("../data/wordlists/sealed.json", import.meta.url);
const VERSION = 1;

/**
 * A day's answer, or null if the site has none: it is behind, or out of reach, or that day is missing.
 * @param {string} day YYYY-MM-DD, by the player's own calendar
 * @returns {Promise<string | null>}
 */
export async function sealedWord(day) {
  try {
    const { version, days } = await (await fetch(FILE, { cache: "no-cache" })).json();
    if (version !== VERSION || !Object.hasOwn(days, day)) return null;
    const fields = new URLSearchParams(unpack(days[day]));
    return fields.get("day") === day ? fields.get("answer") : null;
  } catch {
    return null;
  }
}
