/** Pasted text: a word, some rows, a link to a game, games from another browser, or else a share grid. */

import { callFeature, runFeature } from "../features/loader.js";
import { parseAddress } from "../game/address.js";
import { say } from "../messages.js";
import { act } from "./actions.js";
import { typeLetter } from "./entry.js";
import { isTypable, spell } from "./spelling.js";
import { dispatch, getState } from "./store.js";

const MAX_PASTE = 1_000_000;
const LINK = /#((?:v=\d|h=)\S*)/;
/** A link with one short line of words around it opens at once, without waiting for Python to look for results. */
const MOST_AROUND_LINK = 200;

/**
 * Throws if the text cannot be used.
 * @param {string} text
 */
export function pasteText(text) {
  if (/"format":\s*"tilewise games"/.test(text)) return void runFeature("stats", "pasteGames", text);
  if (text.length > MAX_PASTE)
    throw new Error(say("That is more than 1 MB of text, the limit. Your game is as it was."));
  const { length, boards, referee } = getState().game;
  const [plain, link] = [spell(text), LINK.exec(text)];
  if (link) void openLinkOrChat(text, link[1]);
  else if (isTypable(plain) && [...plain].length <= length) typeWord(plain);
  else if (/^[^:]{3,10}:[012bxyg.\-/]{3}/u.test(plain) && isTypable(plain.split(":")[0])) {
    if (referee)
      throw new Error(say("In practice, Tilewise colours the rows. Type or paste one {term.word}."));
    const fields = new URLSearchParams({
      rows: plain,
      length: String(length),
      boards: String(boards),
    });
    act({ type: "load", rows: parseAddress(fields.toString()).rows });
  } else void runFeature("grids", "paste", text);
}

/**
 * A chat may hold a link among its results, and then it was pasted for those.
 * @param {string} text
 * @param {string} fragment
 */
async function openLinkOrChat(text, fragment) {
  const around = text
    .split(/(\s+)/)
    .filter((part) => !LINK.test(part))
    .join("")
    .trim();
  const mayBeChat = around.length > MOST_AROUND_LINK || /[\n\p{Extended_Pictographic}]|\/\d/u.test(around);
  const hasResults =
    mayBeChat &&
    (await callFeature("grids", "paste", text).then(
      () => true,
      () => false,
    ));
  if (!hasResults) location.hash = fragment;
}

/** @param {string} word */
function typeWord(word) {
  dispatch({ type: "type", draft: "" });
  for (const letter of word) typeLetter(letter);
}
