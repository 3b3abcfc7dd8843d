/** The main screen: the header, the boards, the line under them, the advice and the keyboard. */

import { effect, render } from "../../vendor/preact.js";
import { live } from "../state/store.js";
import { Slot } from "../ui/slots.js";
import { Advice } from "./advice.js";
import { Banner } from "./banner.js";
import { Boards } from "./board.js";
import { Header } from "./header.js";
import { Keyboard, keyRows } from "./keyboard.js";
import { expanded } from "./results.js";

/** A taller keyboard scrolls. */
const MOST_KEY_ROWS = 4;

export function showScreen() {
  const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
  root.replaceChildren();
  render([<Header />, <Play />], root);
  effect(() => document.body.setAttribute("data-solver", activity(live)));
}

function Play() {
  const { game } = live;
  return (
    <main
      id="play"
      class={expanded.value ? "expanded" : undefined}
      data-layout={game.boards === 1 ? "one" : "many"}
      data-boards={game.boards}
      data-long={game.length > 6 ? "" : undefined}
      data-rows={Math.min(game.rows.length, 5)}
      style={{ "--length": game.length, "--key-rows": Math.min(keyRows.value.length, MOST_KEY_ROWS) }}
    >
      <div id="many">
        <Slot name="aboveBoards" />
        <Boards />
      </div>
      <Banner />
      <Advice />
      <Slot name="aboveKeyboard" />
      <Slot name="overKeyboard" />
      <Keyboard />
    </main>
  );
}

/**
 * For scripts: "ready" promises that the results and the address are those of the board.
 * @param {import("../state/types.js").State} state
 */
function activity({ solver, settled, addressLate, refereeing }) {
  if (solver.phase !== "ready") return solver.phase;
  return settled && !addressLate && !refereeing ? "ready" : "thinking";
}
