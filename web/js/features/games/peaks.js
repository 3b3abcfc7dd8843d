/** Wordle Peaks: a tile points to the half of the alphabet that holds the answer's letter. */

import { el } from "../../ui/old/dom.js";
import { colourName } from "../../ui/tiles.js";

/** @type {import("../../state/types.js").Look} */
export const look = {
  colourName: (digit) => ["earlier in the alphabet", "later in the alphabet"][digit] ?? colourName(digit),
  coaching: "Tap tiles: ◀ is earlier in the alphabet, ▶ later.",
  help: "Type each word that you played, and tap its tiles. One that points left says that the answer’s letter there is earlier in the alphabet, and one that points right that it is later. A square one is correct.",
  row: (guess, pattern) =>
    el(
      "span",
      { class: "word" },
      `${guess} ${[...pattern].map((digit) => "◀▶■"[Number(digit)]).join("")}`.trim(),
    ),
};
