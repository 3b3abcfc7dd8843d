/** Fibble: Wordle's tiles, with the likeliest lie of each row marked. */

import { say } from "../../messages.js";
import { act } from "../../state/actions.js";
import { awaitsColours, confirmWin, isWinInDoubt } from "../../state/entry.js";
import { isConcealed, live } from "../../state/store.js";
import { percent } from "../../ui/format.js";
import { colourName } from "../../ui/tiles.js";

/** @type {import("../../state/types.js").Look} */
export const look = {
  get coaching() {
    return say("Tap tiles to match. A tag marks the likeliest lie.");
  },
  get help() {
    return say(
      "Type each word that you played, and tap its tiles to match your game, lie and all. One tile of each row is false. A tag marks the likeliest, with its chance, and moves as later rows tell more.",
    );
  },
  get winQuestion() {
    /** @type {[string, () => unknown][]} */
    const actions = [
      [say("Yes, I won"), confirmWin],
      [
        say("No, it goes on"),
        () => act({ type: "edit", changes: { stillPlaying: true } }, { colouring: false }),
      ],
    ];
    const text = say("A row that is all {term.green} can be the lie. Did your game end?");
    return { title: say("Won, or a lie?"), text, actions };
  },
  tile(row, col) {
    const lie = shownLies(live).find((each) => each.row === row && each.slot === col);
    if (!lie) return {};
    const [chance, colour] = [percent(lie.chance), colourName(Number(lie.colour))];
    return {
      "data-lie": lie.chance === 1 ? say("lie") : say("lie {chance}", { chance }),
      "aria-description": say("{chance} likely the lie, and if so probably {colour}", { chance, colour }),
    };
  },
};

/**
 * The marks give help, and mean nothing until the last row has its colours.
 * @param {import("../../state/types.js").State} state
 */
const shownLies = (state) =>
  isConcealed(state) || awaitsColours(state) || isWinInDoubt(state) || state.stored.unconfirmed.length
    ? []
    : (state.status?.lies ?? []);
