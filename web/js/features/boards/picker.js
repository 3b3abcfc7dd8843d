/** Colouring the last row board by board, in the keyboard's place: one tap picks a likely pattern, and moves on. */

import { gameRequest, guessOf, isSolved, patternsOf } from "../../game/game.js";
import { chooseBoard, confirmRow, paintBoard } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { getState, isConcealed, watch } from "../../state/store.js";
import { announce } from "../../ui/notices.js";
import { button, el, fill } from "../../ui/old/dom.js";
import { miniRow } from "../../ui/old/tiles.js";
import { oneAtATime } from "../../ui/work.js";
import { choicesFor, nextBoard } from "./choices.js";

/** @typedef {import("../../state/types.js").State} State */

const choices = el("div", { class: "choices" });
const next = button("Next board", keepColours, "small primary next");
const done = button("Done", finish, "small done");
const root = el("div", { id: "picker", role: "group", "aria-label": "Likely colours" }, choices, done, next);

/** Each board's patterns for the last row, likeliest first. @type {string[][]} */
let likely = [];
/** The row being coloured. It stays in hand after the last board's first tap, until the player is done. */
let inHand = "";
const restart = oneAtATime();

export function showPicker() {
  watch(({ stored }) => [stored], takeRow);
  watch((state) => [JSON.stringify(request(state)), state.solver.phase === "failed"], fetchLikely);
  watch(({ stored, draft, board }) => [stored, draft, board], paint);
  addEventListener("keydown", onEnter, { capture: true });
  return root;
}

/** @param {State} state */
const rowName = ({ stored, game }) => `${stored.id} ${game.rows.map(guessOf)}`;

/** @param {State} state */
function takeRow(state) {
  if (state.stored.unconfirmed.length) inHand = rowName(state);
  else if (!state.colouring) inHand = "";
}

/** @param {State} state */
const isPicking = (state) =>
  state.game.boards > 1 && !state.draft && !isSolved(state.game) && inHand === rowName(state);

/** @param {State} state */
const shownPattern = ({ game, board }) => patternsOf(game.rows[game.rows.length - 1])[board];

/** Which colours are likely says something of the answers, so none are offered while those are hidden. @param {State} state */
function request({ game }) {
  const last = game.rows.at(-1);
  if (!last || game.boards === 1 || isConcealed({ game })) return null;
  return { game: gameRequest({ ...game, rows: game.rows.slice(0, -1) }), word: guessOf(last) };
}

/** @param {State} state */
async function fetchLikely(state) {
  const [signal, fields] = [restart(), request(state)];
  likely = [];
  paint(state);
  // Without them the tiles can still be tapped, and the results say what is wrong.
  const found = fields && (await ask("game.patterns", fields, { signal }).catch(() => null));
  if (!found || signal.aborted) return;
  likely = found;
  paint(getState());
}

/** @param {State} state */
function paint(state) {
  const { game, stored, board } = state;
  if (root.toggleAttribute("hidden", !isPicking(state))) return void fill(choices);
  const guess = guessOf(game.rows[game.rows.length - 1]);
  const hadFocus = choices.contains(document.activeElement);
  const buttons = choicesFor(likely[board] ?? [], shownPattern(state)).map((pattern) =>
    el(
      "button",
      { type: "button", "data-pattern": pattern, onclick: () => pick(board, pattern) },
      miniRow(guess, pattern),
    ),
  );
  fill(choices, buttons);
  next.hidden = nextBoard(stored.unconfirmed, board) === undefined;
  done.classList.toggle("primary", next.hidden);
  if (hadFocus) (buttons[0] ?? done).focus();
}

/** Give a board's last row its colours, and move on. @param {number} board @param {string} pattern */
export function pick(board, pattern) {
  paintBoard(board, pattern);
  const following = nextBoard(getState().stored.unconfirmed, board);
  if (following === undefined) inHand = "";
  else {
    chooseBoard(following);
    announce(`Board ${following + 1}`);
  }
  paint(getState());
}

/** The boards that still wait are right as shown. */
function finish() {
  confirmRow();
  inHand = "";
  paint(getState());
}

function keepColours() {
  pick(getState().board, shownPattern(getState()));
}

/** With a keyboard, the number keys colour a board and Enter moves on. @param {KeyboardEvent} event */
function onEnter({ key, repeat, target }) {
  if (key === "Enter" && !repeat && target === document.body && isPicking(getState())) keepColours();
}
