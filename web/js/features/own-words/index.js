/** Your own words: any list, in any alphabet, kept on this device. */

import { send } from "./sending.js";
import { keptLists } from "./shelf.js";

/** Several questions can miss the same list at once, and a large one is slow to read. @type {Map<string, Promise<boolean>>} */
const sending = new Map();

export const open = async () => (await import("./sheet.js")).openOwnWords();

/** Send Python a list that it lacks. Says whether this device has it. @param {string} name */
export function provide(name) {
  if (!sending.has(name))
    sending.set(
      name,
      sendKept(name).finally(() => sending.delete(name)),
    );
  return sending.get(name);
}

/** @param {string} name */
async function sendKept(name) {
  const list = (await keptLists()).find((kept) => kept.name === name);
  if (list) await send(list.recipe, { name });
  return Boolean(list);
}
