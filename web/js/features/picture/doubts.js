/** Tiles that the reader is unsure of: ringed on the board until the player has confirmed or changed them. */

import { guessOf } from "../../game/game.js";
import { markTiles, setBanner } from "../../state/actions.js";
import { getState, watch } from "../../state/store.js";
import { plural } from "../../ui/format.js";
import { report } from "../../ui/notices.js";

/** @typedef {{row: number, column: number, board: number, strip: HTMLCanvasElement}} Doubt `strip` is its row in the picture. */

const OWNER = "picture";
let stopWatching = () => {};

/** @param {string[]} rows @param {Doubt[]} doubts */
export function showDoubts(rows, doubts) {
  stopWatching();
  markTiles(
    OWNER,
    doubts.map(({ row, column, board }) => ({ row, board, col: column, label: "unclear in the picture" })),
  );
  const check = async () => {
    const { confirmTiles } = await import("./confirm.js");
    confirmTiles(unconfirmed(rows, doubts), () => markTiles(OWNER, []));
  };
  stopWatching = watch(
    () => [unconfirmed(rows, doubts).length],
    () => {
      const count = unconfirmed(rows, doubts).length;
      const text = `${plural(count, "tile")} ${count === 1 ? "was" : "were"} unclear in the picture.`;
      setBanner(
        OWNER,
        count ? { text, tone: "warn", action: { label: "Check", run: () => check().catch(report) } } : null,
      );
    },
  );
}

/** @param {string[]} rows @param {Doubt[]} doubts */
function unconfirmed(rows, doubts) {
  const { marks, game } = getState();
  return doubts.filter(
    ({ row, column, board }) =>
      guessOf(game.rows[row] ?? "") === guessOf(rows[row]) &&
      marks[OWNER]?.some((mark) => mark.row === row && mark.col === column && mark.board === board),
  );
}
