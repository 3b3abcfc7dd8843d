/** Every board at a glance, each a button that brings it to hand. */

import { useLayoutEffect } from "../../../vendor/preact.js";
import { patternsOf, range, solvedAt } from "../../game/game.js";
import { say } from "../../messages.js";
import { chooseBoard } from "../../state/entry.js";
import { live } from "../../state/store.js";
import { STATES } from "../../ui/tiles.js";
import { standing } from "./captions.js";
import { reveal } from "./chosen.js";

const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });

export function Overview() {
  const { game, board } = live;
  useLayoutEffect(reveal, [board, game.boards, game.length]);
  if (game.boards === 1) return null;
  const lines = game.boards > 16 ? 3 : Math.ceil(game.boards / 8);
  return (
    <div
      id="overview"
      role="toolbar"
      aria-label={say("All boards")}
      data-lines={lines}
      style={{ "--across": Math.ceil(game.boards / lines) }}
      onKeyDown={moveFocus}
    >
      {range(game.boards).map((each) => (
        <Glance board={each} isChosen={each === board} />
      ))}
    </div>
  );
}

/** @param {{board: number, isChosen: boolean}} props */
function Glance({ board, isChosen }) {
  const { game, stored, status } = live;
  const end = solvedAt(game, board);
  const [row, state] = [game.rows.at(end), standing(live, board)];
  const fitsNothing = !game.secret && status?.boards[board]?.count === 0;
  return (
    <button
      type="button"
      class={
        end >= 0
          ? "solved"
          : stored.unconfirmed.includes(board)
            ? "waiting"
            : fitsNothing
              ? "no-fit"
              : undefined
      }
      aria-label={
        state
          ? say("Show board {board}: {state}", { board: board + 1, state })
          : say("Show board {board}", { board: board + 1 })
      }
      aria-current={isChosen || undefined}
      tabIndex={isChosen ? 0 : -1}
      onClick={() => chooseBoard(board)}
    >
      {board + 1}
      <span class="dots">
        {[...((row && patternsOf(row)[board]) ?? "")].map((digit) => (
          <i class={STATES[Number(digit)]} />
        ))}
      </span>
    </button>
  );
}

/**
 * The overview is one stop for Tab, and arrows move along it.
 * @param {import("preact").TargetedKeyboardEvent<HTMLElement>} event
 */
function moveFocus({ key, target, currentTarget }) {
  const buttons = [...currentTarget.querySelectorAll("button")];
  const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + STEPS[key]];
  next?.focus();
  next?.click();
}
