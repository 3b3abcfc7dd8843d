/** Pasted text: a word, some rows, a link to a game, or else a share grid. */

import { runFeature } from "../features/loader.js";
import { parseAddress } from "../game/address.js";
import { act } from "./actions.js";
import { typeLetter } from "./entry.js";
import { isTypable, spell } from "./spelling.js";
import { dispatch, getState } from "./store.js";

const MAX_PASTE = 1_000_000;

/** Throws if the text cannot be used. @param {string} text */
export function pasteText(text) {
  if (text.length > MAX_PASTE)
    throw new Error("That is more than 1 MB of text, the limit. Your game is as it was.");
  const { length, boards, referee } = getState().game;
  const [plain, link] = [spell(text), /#((?:v=\d|h=)\S*)/.exec(text)];
  if (link) location.hash = link[1];
  else if (isTypable(plain) && [...plain].length <= length) typeWord(plain);
  else if (/^[^:]{3,10}:[012bxyg.\-/]{3}/u.test(plain) && isTypable(plain.split(":")[0])) {
    if (referee) throw new Error("In practice, Tilewise colours the rows. Type or paste one word.");
    const fields = new URLSearchParams({
      rows: plain,
      length: String(length),
      boards: String(boards),
    });
    act({ type: "load", rows: parseAddress(fields.toString()).rows });
  } else void runFeature("grids", "paste", text);
}

/** @param {string} word */
function typeWord(word) {
  dispatch({ type: "type", draft: "" });
  for (const letter of word) typeLetter(letter);
}
