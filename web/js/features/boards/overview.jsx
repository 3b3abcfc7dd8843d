/** A summary of each of many boards: its count, and whether it is solved or certain. A tap brings it to hand. */

import { useLayoutEffect } from "../../../vendor/preact.js";
import { range, solvedAt } from "../../game/game.js";
import { say } from "../../messages.js";
import { chooseBoard } from "../../state/entry.js";
import { live } from "../../state/store.js";
import { Icon } from "../../ui/buttons.js";
import { number } from "../../ui/format.js";
import { shownStatus } from "../../views/results.js";
import { standing } from "./captions.js";
import { MOST_IN_SIGHT } from "./choices.js";
import { reveal } from "./chosen.js";

const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });
const MOST_ACROSS = 8;
/** A larger count does not fit its cell. */
const LARGEST_COUNT = 999;

export function Overview() {
  const { game, board } = live;
  useLayoutEffect(reveal, [board, game.boards, game.length]);
  if (game.boards <= MOST_IN_SIGHT) return null;
  const lines = Math.ceil(game.boards / MOST_ACROSS);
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
        <Summary board={each} isChosen={each === board} />
      ))}
    </div>
  );
}

/** @param {{board: number, isChosen: boolean}} props */
function Summary({ board, isChosen }) {
  const [state, kind] = [standing(live, board), kindOf(board)];
  const likely = shownStatus.value?.boards[board]?.likely;
  return (
    <button
      type="button"
      class={kind}
      aria-label={
        state
          ? say("Show board {board}: {state}", { board: board + 1, state })
          : say("Show board {board}", { board: board + 1 })
      }
      aria-current={isChosen || undefined}
      tabIndex={isChosen ? 0 : -1}
      onClick={() => chooseBoard(board)}
    >
      <small>{board + 1}</small>
      {kind === "solved" ? <Icon name="check" /> : <b>{kind === "waiting" ? "?" : countText(likely)}</b>}
    </button>
  );
}

/** @param {number} [count] */
function countText(count) {
  if (count === undefined) return "";
  return count > LARGEST_COUNT ? `${LARGEST_COUNT}+` : number(count);
}

/** @param {number} board */
function kindOf(board) {
  const count = shownStatus.value?.boards[board]?.count;
  if (solvedAt(live.game, board) >= 0) return "solved";
  if (live.stored.unconfirmed.includes(board)) return "waiting";
  if (count === 1) return "certain";
  return count === 0 ? "no-fit" : undefined;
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
