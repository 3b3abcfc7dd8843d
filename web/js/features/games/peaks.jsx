/** Wordle Peaks: a tile points to the half of the alphabet that holds the answer's letter. */

import { say } from "../../messages.js";
import { colourName, Word } from "../../ui/tiles.js";

/** @type {import("../../state/types.js").Look} */
export const look = {
  colourName: (digit) =>
    [say("earlier in the alphabet"), say("later in the alphabet")][digit] ?? colourName(digit),
  get coaching() {
    return say("Tap tiles: ◀ is earlier in the alphabet, ▶ later.");
  },
  get hardMode() {
    return say("Each letter must lie between the bounds that you have found for its place.");
  },
  get help() {
    return say(
      "Type each word that you played, and tap its tiles. One that points left says that the answer’s letter there is earlier in the alphabet, and one that points right that it is later. A square one is correct.",
    );
  },
  Row: ({ guess, pattern }) => (
    <Word word={`${guess} ${[...pattern].map((digit) => "◀▶■"[Number(digit)]).join("")}`.trim()} />
  ),
};
