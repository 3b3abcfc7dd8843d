/** Nerdle: Wordle's tiles, with purple for yellow, on the symbols of an equation. */

import { say } from "../../messages.js";

/** @type {Record<string, string>} */
const SIGNS = { x: "*", "×": "*", "÷": "/", "−": "-" };

/** @type {import("../../state/types.js").Look} */
export const look = {
  keys: ["1234567890", "+-*/="],
  spell: (text) => text.replace(/(?<!:\S*)x|[×÷−]/g, (sign) => SIGNS[sign]).replace(/ *([-+*/=]) */g, "$1"),
  get help() {
    return say(
      "Type each equation that you played, and tap its tiles. A square tile is in place, a round one belongs elsewhere, and a flat one is not in the answer. Any true equation is a guess.",
    );
  },
};
