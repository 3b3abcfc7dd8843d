/** Every board at a glance, each a button that brings it to hand. */

import { patternsOf, range, solvedAt } from "../../game/game.js";
import { chooseBoard } from "../../state/entry.js";
import { watch } from "../../state/store.js";
import { el, fill, set } from "../../ui/old/dom.js";
import { STATES } from "../../ui/tiles.js";
import { standing } from "./captions.js";

/** @typedef {import("../../state/types.js").State} State */

const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });

const root = el("div", { id: "overview", role: "toolbar", "aria-label": "All boards", onkeydown: moveFocus });

export function showOverview() {
  watch(({ game }) => [game.boards], build);
  watch(({ stored, status, board }) => [stored, status, board], paint);
  return root;
}

/** @param {State} state */
function build({ game }) {
  const buttons = range(game.boards > 1 ? game.boards : 0).map((board) =>
    el(
      "button",
      { type: "button", onclick: () => chooseBoard(board) },
      board + 1,
      el("span", { class: "dots" }),
    ),
  );
  const lines = game.boards > 16 ? 3 : Math.ceil(game.boards / 8);
  set(fill(root, buttons), {
    hidden: game.boards === 1,
    "data-lines": lines,
    style: { "--across": Math.ceil(game.boards / lines) },
  });
}

/** @param {State} state */
function paint(state) {
  const { game, stored, status } = state;
  root.querySelectorAll("button").forEach((button, board) => {
    const [end, waits] = [solvedAt(game.rows, board), stored.unconfirmed.includes(board)];
    const row = game.rows.at(end);
    const dots = [...((row && patternsOf(row)[board]) ?? "")].map((digit) =>
      el("i", { class: STATES[Number(digit)] }),
    );
    const fitsNothing = !game.secret && status?.boards[board]?.count === 0;
    fill(button.children[0], dots);
    set(button, {
      class: end >= 0 ? "solved" : waits ? "waiting" : fitsNothing ? "no-fit" : null,
      "aria-label": [`Show board ${board + 1}`, standing(state, board)].filter(Boolean).join(": "),
      "aria-current": board === state.board || null,
      tabindex: board === state.board ? 0 : -1,
    });
  });
}

/** The overview is one stop for Tab, and arrows move along it. @param {KeyboardEvent} event */
function moveFocus({ key, target }) {
  const buttons = [...root.querySelectorAll("button")];
  const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + STEPS[key]];
  next?.focus();
  next?.click();
}
