/** Tiles that the reader is unsure of: ringed on the board until the player has confirmed or changed them. */

import { computed } from "../../../vendor/preact.js";
import { guessOf } from "../../game/game.js";
import { say, sayCount } from "../../messages.js";
import { markTiles, setBanner } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { report } from "../../ui/notices.js";

/** @typedef {{row: number, column: number, board: number, strip: HTMLCanvasElement}} Doubt `strip` is its row in the picture. */

const OWNER = "picture";
let stopWatching = () => {};

/** @param {string[]} rows @param {Doubt[]} doubts */
export function showDoubts(rows, doubts) {
  stopWatching();
  markTiles(
    OWNER,
    doubts.map(({ row, column, board }) => ({
      row,
      board,
      col: column,
      label: say("unclear in the picture"),
    })),
  );
  const check = async () => {
    const { confirmTiles } = await import("./confirm.js");
    confirmTiles({ doubts: unconfirmed(rows, doubts), onConfirm: () => markTiles(OWNER, []) });
  };
  stopWatching = computed(() => unconfirmed(rows, doubts).length).subscribe((count) => {
    const text = sayCount(
      "{count} tile was unclear in the picture.",
      "{count} tiles were unclear in the picture.",
      count,
    );
    const action = { label: say("Check"), run: () => check().catch(report) };
    setBanner(OWNER, count ? { text, tone: "warn", action } : null);
  });
}

/** @param {string[]} rows @param {Doubt[]} doubts */
function unconfirmed(rows, doubts) {
  const { marks, game } = live;
  return doubts.filter(
    ({ row, column, board }) =>
      guessOf(game.rows[row] ?? "") === guessOf(rows[row]) &&
      marks[OWNER]?.some((mark) => mark.row === row && mark.col === column && mark.board === board),
  );
}
