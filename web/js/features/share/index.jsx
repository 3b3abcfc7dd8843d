/** The Share sheet, which puts three features side by side: the player's result, links, and friends' grids. */

import { isSolved } from "../../game/game.js";
import { say } from "../../messages.js";
import { isFinished } from "../../model/games.js";
import { getState } from "../../state/store.js";
import { Tabs } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { PasteView } from "../grids/pasted.js";
import { ResultView } from "../grids/result.js";
import { LinkView } from "../links/send.js";

await loadStyles(new URL("../grids/grids.css", import.meta.url));

/**
 * @param {"result" | "paste" | import("../links/send.js").Kind} [wanted] By default, what suits the game.
 * @param {string | Blob} [pasted] A text or a chat's file to start from.
 */
export function open(wanted, pasted = "") {
  const { game, stored } = getState();
  const kind = wanted === "result" || wanted === "paste" ? undefined : wanted;
  const pages = [
    { title: say("Your result"), view: <ResultView /> },
    { title: say("A link"), view: <LinkView first={kind} /> },
    { title: say("Grid or chat"), view: <PasteView first={pasted} /> },
  ];
  const isOver = isSolved(game) || isFinished(stored);
  const first = wanted === "paste" ? 2 : wanted === "result" || (isOver && !kind) ? 0 : 1;
  openSheet({ title: say("Share") }, <Tabs pages={pages} first={first} />);
}
