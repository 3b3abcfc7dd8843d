/** Hints: the cards in the advice while words are hidden, and a sheet with all of them and "Check my word". */

import { isSolved } from "../../game/game.js";
import { say } from "../../messages.js";
import { preferred } from "../../model/games.js";
import { changeSettings } from "../../state/actions.js";
import { awaitsColours } from "../../state/entry.js";
import { isConcealed, live } from "../../state/store.js";
import { Toggle } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { fillSlot } from "../../ui/slots.js";
import { loadStyles } from "../../ui/styles.js";
import { Cards } from "./cards.js";
import { CheckWord } from "./check.js";
import { ColourOffer, followColours } from "./colours.js";
import { isLooking, knownAnswers } from "./word.js";

export { takeLevel } from "./hand.js";

await loadStyles(new URL("hints.css", import.meta.url));

export const open = () => openSheet({ title: say("Hints") }, <AllHints />);

export function start() {
  followColours();
  fillSlot("hints", InAdvice);
  fillSlot("rowEnd", ColourOffer);
}

const AllHints = () => (
  <>
    {!isSolved(live.game) && <Cards />}
    <CheckWord />
    {!knownAnswers.value.length && !isLooking.value && (
      <Toggle
        label={say("The good guess may be the answer")}
        help={say("Otherwise it only narrows things down, and the finding is left to you.")}
        value={preferred(live.model).likelyGuess}
        onChange={(likelyGuess) => changeSettings({ likelyGuess })}
      />
    )}
  </>
);

/** An ending, a fault or a repair needs the room more. */
function InAdvice() {
  const { game, status, problem, colouring } = live;
  const fitsNothing = status?.boards.some((board) => !board.solved && !board.count);
  const isStuck = fitsNothing && !colouring && !knownAnswers.value.length;
  const isOver = isSolved(game) || (game.referee && status?.outcome === "lost");
  if (!isConcealed({ game }) || isOver || isStuck || problem || awaitsColours(live)) return null;
  return (
    <>
      <Cards />
      <CheckWord />
    </>
  );
}
