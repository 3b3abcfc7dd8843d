/** Hints: the ladder in the results while words are hidden, and a sheet with all of it and "Check my word". */

import { isSolved } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { changeSettings } from "../../state/actions.js";
import { awaitsColours } from "../../state/entry.js";
import { getState, isConcealed, watch } from "../../state/store.js";
import { toggle } from "../../ui/old/controls.js";
import { el, fill, loadStyles, slot } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { oneAtATime } from "../../ui/work.js";
import { checkForm } from "./check.js";
import { guessChoice, wordChoices } from "./choices.js";
import { watchColours } from "./colours.js";
import { boardChoice, ladderView } from "./ladder.js";
import { meaningView } from "./meaning.js";
import { positionOf } from "./progress.js";

export { climbTo } from "./progress.js";

await loadStyles(new URL("hints.css", import.meta.url));

export function open() {
  const { body, signal } = openSheet({ title: "Hints" });
  const { game } = getState();
  const help = "Hide every suggestion and candidate, so that nothing is spoilt.";
  const onlyHints = toggle("Hints only", game.hintsOnly, (hintsOnly) => changeSettings({ hintsOnly }), help);
  fill(
    body,
    boardChoice(signal),
    ladderView(signal),
    meaningView(signal),
    checkForm(signal),
    !game.referee && !game.secret && onlyHints,
    wordChoices(getState()),
    !game.referee && !game.secret && guessChoice(getState()),
  );
}

/** Keep the ladder in the place of the hidden suggestions. */
export function start() {
  watchColours();
  const restart = oneAtATime();
  watch(
    (state) => [isWanted(state), state.game.boards > 1 && positionOf(state)],
    (state) => {
      const signal = restart();
      fill(slot("hints"), isWanted(state) && inPlace(signal));
    },
  );
}

/** A phone has room for the ladder and the meaning alone; the rest is in the sheet. @param {AbortSignal} signal */
const inPlace = (signal) => [
  el("div", { class: "hints-wide" }, boardChoice(signal)),
  ladderView(signal),
  meaningView(signal),
  el("div", { class: "hints-wide" }, checkForm(signal)),
];

/** An ending, a fault or a repair needs the room more. @param {import("../../state/types.js").State} state */
function isWanted(state) {
  const { game, status, problem, colouring, coloursVerified } = state;
  const fitsNothing = status?.boards.some((board) => !board.solved && !board.count);
  const stuck = fitsNothing && !colouring && !game.referee && !game.secret && !coloursVerified;
  const over = isSolved(game) || (game.referee && status?.outcome === "lost");
  return (
    supports(game, "hints") && isConcealed({ game }) && !over && !stuck && !problem && !awaitsColours(state)
  );
}
