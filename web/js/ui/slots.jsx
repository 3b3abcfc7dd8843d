/** The places on the main screen that a feature fills once it has loaded. */

import { signal } from "../../vendor/preact.js";

/**
 * Each slot's name, and the props that its view gets.
 * @typedef {object} Slots
 * @property {{}} ending At the top of the advice, when a game is over.
 * @property {{}} inMessage In the advice, with its message.
 * @property {{}} repair In the advice, when the rows disagree.
 * @property {{}} opener In the advice, above the word to play.
 * @property {{}} hints In the advice, in place of words.
 * @property {{}} underBest In the advice, under the word to play.
 * @property {{}} aboveBoards
 * @property {{}} aboveKeyboard
 * @property {{}} overKeyboard In the keyboard's place.
 * @property {{board: number}} boardTop Above the rows of each of several boards.
 * @property {{board: number, row: number}} rowEnd After the tiles of each row.
 */

/** @typedef {{[Name in keyof Slots]?: import("preact").FunctionComponent<Slots[Name]> | null}} Views */

const views = signal(/** @type {Views} */ ({}));

/**
 * Give a slot its view, or null for none. The view stays, and draws nothing while it has nothing to say.
 * @template {keyof Slots} Name
 * @param {Name} name
 * @param {Views[Name]} view
 */
export function fillSlot(name, view) {
  views.value = { ...views.peek(), [name]: view };
}

/**
 * @template {keyof Slots} Name
 * @param {{name: Name} & Slots[Name]} props
 */
export function Slot({ name, ...props }) {
  const View = /** @type {import("preact").FunctionComponent<any> | undefined} */ (views.value[name]);
  return View ? <View {...props} /> : null;
}
