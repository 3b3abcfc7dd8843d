/** Colouring the last row board by board, in the keyboard's place: one tap picks a likely pattern, and moves on. */

import { computed, signal, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { gameRequest, guessOf, isSolved, patternsOf } from "../../game/game.js";
import { say } from "../../messages.js";
import { chooseBoard, confirmRow, paintBoard } from "../../state/entry.js";
import { getState, isConcealed, live } from "../../state/store.js";
import { useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { announce } from "../../ui/notices.js";
import { MiniRow } from "../../ui/tiles.js";
import { choicesFor, nextBoard } from "./choices.js";

/** @typedef {import("../../state/types.js").State} State */

/** The row being coloured. It stays in hand after the last board's first tap, until the player is done. */
const inHand = signal("");

/** @param {State} state */
const rowName = ({ stored, game }) => `${stored.id} ${game.rows.map(guessOf)}`;

computed(() => live.stored).subscribe(({ unconfirmed }) => {
  if (unconfirmed.length) inHand.value = rowName(getState());
  else if (!getState().colouring) inHand.value = "";
});

// With a keyboard, the number keys colour a board and Enter moves on.
addEventListener(
  "keydown",
  ({ key, repeat, target }) =>
    key === "Enter" && !repeat && target === document.body && isPicking(getState()) && keepColours(),
  { capture: true },
);

/** @param {State} state */
const isPicking = (state) =>
  state.game.boards > 1 && !state.draft && !isSolved(state.game) && inHand.value === rowName(state);

/** @param {State} state */
const shownPattern = ({ game, board }) => patternsOf(game.rows[game.rows.length - 1])[board];

export function Picker() {
  const { game, stored, board } = live;
  // If this fails the tiles can still be tapped, and the advice says what is wrong.
  const likely = useAsk("game.patterns", request(game)).result;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const lostFocus = hadFocus && !root.current?.querySelector(":focus:not([hidden])");
    if (lostFocus) root.current?.querySelector("button")?.focus();
  });
  if (!isPicking(live)) return <div id="picker" hidden />;
  const guess = guessOf(game.rows[game.rows.length - 1]);
  const isLast = nextBoard(stored.unconfirmed, board) === undefined;
  return (
    <div id="picker" ref={root} role="group" aria-label={say("Likely colours")}>
      <div class="choices">
        {choicesFor(likely?.[board] ?? [], shownPattern(live)).map((pattern) => (
          <button
            key={`${board} ${pattern}`}
            type="button"
            data-pattern={pattern}
            onClick={() => pick(board, pattern)}
          >
            <MiniRow guess={guess} pattern={pattern} />
          </button>
        ))}
      </div>
      <Button kind={isLast ? "small done primary" : "small done"} onClick={finish}>
        {say("Done")}
      </Button>
      <Button kind="small primary next" hidden={isLast} onClick={keepColours}>
        {say("Next board")}
      </Button>
    </div>
  );
}

/**
 * Which colours are likely says something of the answers, so none are offered while those are hidden.
 * @param {State["game"]} game
 */
function request(game) {
  const last = game.rows.at(-1);
  if (!last || game.boards === 1 || isConcealed({ game })) return null;
  return { game: gameRequest({ ...game, rows: game.rows.slice(0, -1) }), word: guessOf(last) };
}

/**
 * Give a board's last row its colours, and move on.
 * @param {number} board
 * @param {string} pattern
 */
export function pick(board, pattern) {
  paintBoard(board, pattern);
  const following = nextBoard(getState().stored.unconfirmed, board);
  if (following === undefined) inHand.value = "";
  else {
    chooseBoard(following);
    announce(say("Board {board}", { board: following + 1 }));
  }
}

/** The boards that still wait are right as shown. */
function finish() {
  confirmRow();
  inHand.value = "";
}

function keepColours() {
  pick(getState().board, shownPattern(getState()));
}
