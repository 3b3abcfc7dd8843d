/**
 * Colouring the last row board by board. One tap picks a likely pattern and moves on.
 *
 * A board that can show only one pattern is passed over. At the end all such boards are shown together, for one tap.
 */

import { computed, signal, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { guessOf, isAllGreen, isSolved, patternsOf } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { listOf, say, sayCount } from "../../messages.js";
import { act } from "../../state/actions.js";
import { chooseBoard, paintBoard, turnTile } from "../../state/entry.js";
import { dispatch, getState, isConcealed, live } from "../../state/store.js";
import { useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { capital, face } from "../../ui/capitals.js";
import { announce } from "../../ui/notices.js";
import { colourName, MiniRow, STATES } from "../../ui/tiles.js";
import { choicesFor, nextBoard, withForcedTiles } from "./choices.js";

/** @typedef {import("../../state/types.js").State} State */

/** So many forced boards can be seen at once. The others come after them. */
const [MOST_FORCED, MOST_FORCED_OF_LONG_WORDS] = [24, 12];

/** The row being coloured. It stays in hand after the last board's first tap, until the player is done. */
const inHand = signal("");
/** The patterns that the row can have on each board, likeliest first, once Python has said. */
const possible = signal(/** @type {string[][]} */ ([]));
/** The forced board that the player has taken in hand, to give it other colours. */
const disputed = signal(-1);

/** @param {State} state */
const rowName = ({ stored, game }) => `${stored.id} ${game.rows.map(guessOf)}`;

computed(() => live.stored).subscribe(({ unconfirmed }) => {
  if (unconfirmed.length) inHand.value = rowName(getState());
  else if (!getState().colouring) inHand.value = "";
});

// With a keyboard, the number keys colour a board and Enter moves on.
addEventListener(
  "keydown",
  ({ key, repeat, target }) => {
    if (key !== "Enter" || repeat || target !== document.body || !isPicking(getState())) return;
    if (showsForced(getState())) confirmForced();
    else keepColours();
  },
  { capture: true },
);

/** @param {State} state */
const isPicking = (state) =>
  state.game.boards > 1 && !state.draft && !isSolved(state.game) && inHand.value === rowName(state);

/**
 * @param {State} state
 * @param {number} board
 */
const shownPattern = ({ game }, board) => patternsOf(game.rows[game.rows.length - 1])[board];

/** @param {number} board */
const isForced = (board) => possible.value[board]?.length === 1;

/** @param {State} state */
const showsForced = ({ stored: { unconfirmed }, board }) =>
  unconfirmed.includes(board) && unconfirmed.every(isForced) && disputed.value !== board;

/** @param {State} state */
const forcedInSight = ({ stored, game }) =>
  stored.unconfirmed.slice(0, game.length > 6 ? MOST_FORCED_OF_LONG_WORDS : MOST_FORCED);

/** @param {State} state */
function following({ stored: { unconfirmed }, board }) {
  const unforced = unconfirmed.filter((other) => !isForced(other));
  return nextBoard(unforced, board) ?? nextBoard(unconfirmed, board);
}

export function Picker() {
  const { game, draft } = live;
  // If this fails the tiles can still be tapped, and the advice says what is wrong.
  const { result } = useAsk("game.patterns", request(game, draft));
  const isActive = isPicking(live);
  useLayoutEffect(() => {
    [possible.value, disputed.value] = [(isActive && result) || [], -1];
    if (isActive && result) fillInForced();
  }, [result, isActive]);
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const lostFocus = hadFocus && !root.current?.querySelector(":focus");
    if (lostFocus)
      /** @type {HTMLElement | null} */ (root.current?.querySelector(".choices button, .button"))?.focus();
  });
  if (!isActive) return <div id="picker" hidden />;
  const guess = guessOf(game.rows[game.rows.length - 1]);
  return (
    <div id="picker" ref={root} role="group" aria-label={say("Likely colours")}>
      {showsForced(live) ? <ForcedBoards guess={guess} /> : <OneBoard guess={guess} />}
    </div>
  );
}

/** @param {{guess: string}} props */
function OneBoard({ guess }) {
  const { board, game } = live;
  const [shown, isLast] = [shownPattern(live, board), following(live) === undefined];
  return (
    <>
      <div class="in-hand">
        <b>{board + 1}</b>
        <div class="line">
          {[...shown].map((digit, col) => {
            const letter = [...guess][col];
            return (
              <button
                type="button"
                class="tile"
                data-state={STATES[Number(digit)]}
                aria-label={listOf([capital(letter), colourName(Number(digit)) ?? ""], "commas")}
                onClick={() => turnTile(game.rows.length - 1, col, board)}
              >
                {face(letter)}
              </button>
            );
          })}
        </div>
        <Button kind={isLast ? "small primary" : "small primary next"} onClick={keepColours}>
          {isLast ? say("Done") : say("Next board")}
        </Button>
      </div>
      <div class="choices">
        {choicesFor(possible.value[board] ?? [], shown).map((pattern) => (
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
    </>
  );
}

/** @param {{guess: string}} props */
function ForcedBoards({ guess }) {
  const boards = forcedInSight(live);
  /** @param {number} board */
  function dispute(board) {
    disputed.value = board;
    chooseBoard(board);
  }
  return (
    <>
      <div class="in-hand">
        <p>
          {sayCount(
            "This board should show these colours. Tap it if not.",
            "These boards should show these colours. Tap any that differs.",
            boards.length,
          )}
        </p>
        <Button id="confirm-forced" kind="small primary" onClick={confirmForced}>
          {say("Right as shown")}
        </Button>
      </div>
      <div class="choices forced">
        {boards.map((board) => (
          <button key={board} type="button" data-forced={board} onClick={() => dispute(board)}>
            <b>{board + 1}</b>
            <MiniRow guess={guess} pattern={possible.value[board][0]} />
          </button>
        ))}
      </div>
    </>
  );
}

/**
 * Ask about a word as soon as it is typed, so that the patterns are there when it is entered.
 * Which colours are likely says something of the answers, so none are offered while those are hidden.
 * @param {State["game"]} game
 * @param {string} draft
 */
function request(game, draft) {
  if (game.boards === 1 || isConcealed({ game })) return null;
  if ([...draft].length === game.length) return { game: gameRequest(game), word: draft };
  const last = game.rows.at(-1);
  return last ? { game: gameRequest({ ...game, rows: game.rows.slice(0, -1) }), word: guessOf(last) } : null;
}

/** A board is solved only when the player says so, and so is never filled in all green. */
function fillInForced() {
  const state = getState();
  // The boards that a picture left out have no true rows to go by.
  if (state.banners["picture-rest"]) return;
  const filled = state.stored.unconfirmed
    .map((board) => ({ board, pattern: withForcedTiles(possible.value[board], shownPattern(state, board)) }))
    .filter(({ board, pattern }) => pattern !== shownPattern(state, board) && !isAllGreen(pattern));
  if (filled.length)
    dispatch({
      type: "prefill",
      patterns: Object.fromEntries(filled.map(({ board, pattern }) => [board, pattern])),
    });
  const first = state.stored.unconfirmed.find((board) => !isForced(board));
  if (first !== undefined && isForced(state.board) && state.stored.unconfirmed.includes(state.board))
    chooseBoard(first);
}

/**
 * Give a board's last row its colours, and move on.
 * @param {number} board
 * @param {string} pattern
 */
export function pick(board, pattern) {
  paintBoard(board, pattern);
  moveOn(board);
}

/** @param {number} board */
function moveOn(board) {
  const next = following({ ...getState(), board });
  disputed.value = -1;
  if (next === undefined) inHand.value = "";
  else {
    chooseBoard(next);
    announce(say("Board {board}", { board: next + 1 }));
  }
}

function keepColours() {
  const { board } = getState();
  pick(board, shownPattern(getState(), board));
}

function confirmForced() {
  const boards = forcedInSight(getState());
  const patterns = Object.fromEntries(boards.map((board) => [board, possible.value[board][0]]));
  act({ type: "paintBoards", patterns }, { colouring: false });
  moveOn(boards[boards.length - 1]);
}
