/** Sharing, all in one sheet: the player's result, links that spoil nothing, and friends' grids. */

import { isSolved } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { outcomeOf } from "../../model/games.js";
import { getState } from "../../state/store.js";
import { tabs } from "../../ui/old/controls.js";
import { loadStyles } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { pasteView } from "../grids/pasted.js";
import { resultView } from "../grids/result.js";
import { linkView } from "../links/send.js";

await Promise.all(
  ["../links/links.css", "../grids/grids.css"].map((name) => loadStyles(new URL(name, import.meta.url))),
);

/**
 * @param {"result" | "paste" | import("../links/link.js").Link["kind"]} [wanted] By default, what suits the game on the board.
 * @param {string} [text] A paste to start from.
 */
export function open(wanted, text = "") {
  const { game, stored } = getState();
  const { body, close, signal } = openSheet({ title: "Share" });
  const kind = wanted === "result" || wanted === "paste" ? undefined : wanted;
  /** @type {Parameters<typeof tabs>[0]} */
  const pages = [
    { title: "Your result", render: resultView },
    { title: "A link", render: () => linkView(game, kind) },
  ];
  if (supports(game, "grids"))
    pages.push({ title: "Paste a grid", render: (left) => pasteView(text, close, left) });
  const isOver = isSolved(game) || outcomeOf(stored) !== "playing";
  const first = wanted === "paste" ? 2 : wanted === "result" || (isOver && !kind) ? 0 : 1;
  body.append(tabs(pages, { first, signal }));
}
