/** What is pasted, dropped or shared: a word, rows, a link, games from another browser, a picture, a grid or a chat. */

import { callFeature, runFeature } from "../features/loader.js";
import { parseAddress } from "../game/address.js";
import { say } from "../messages.js";
import { textOf } from "../ui/text-file.js";
import { act } from "./actions.js";
import { typeLetter } from "./entry.js";
import { isTypable, spell } from "./spelling.js";
import { dispatch, getState } from "./store.js";

/** Only a chat has more characters or bytes than this. */
const MOST_BESIDES_CHAT = 1_000_000;
const GAMES_FILE = /"format":\s*"tilewise games"/;
const LINK = /#((?:v=\d|h=)\S*)/;
/** A link with one short line of words around it opens at once, without waiting for Python to look for results. */
const MOST_AROUND_LINK = 200;

/**
 * A phone may give a file any type or none, so a zip is known by its first bytes.
 * @param {Blob} file
 */
export async function pasteFile(file) {
  const start = await file.slice(0, 200).text();
  const isZip = start.startsWith("PK\x03\x04");
  const isText = /^text\/|json/.test(file.type) || (!file.type.startsWith("image/") && !start.includes("\0"));
  if (!isZip && !isText) return callFeature("picture", "read", file);
  if (isZip || (file.size > MOST_BESIDES_CHAT && !GAMES_FILE.test(start)))
    return callFeature("share", "open", "paste", file);
  pasteText(await textOf(file));
}

/**
 * Throws if the text cannot be used.
 * @param {string} text
 */
export function pasteText(text) {
  if (GAMES_FILE.test(text)) return void runFeature("stats", "pasteGames", text);
  if (text.length > MOST_BESIDES_CHAT) return void runFeature("share", "open", "paste", text);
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
