/** Share grids: the player's own result as text, and pasted grids. */

import { undo } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { tabs } from "../../ui/controls.js";
import { loadStyles } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { pasteView } from "./pasted.js";
import { resultView } from "./result.js";
import { colourRows, readGrids } from "./use.js";

await loadStyles(new URL("grids.css", import.meta.url));

/** @param {string} [text] A paste to start from. */
export function open(text = "") {
  const { game, status } = getState();
  const finished = game.rows.length > 0 && status?.outcome !== "playing";
  const { body, close, signal } = openSheet({ title: "Share grids" });
  const pages = [
    { title: "Your result", render: resultView },
    { title: "Paste a grid", render: (/** @type {AbortSignal} */ left) => pasteView(text, close, left) },
  ];
  body.append(tabs(pages, { first: finished && !text ? 0 : 1, signal }));
}

/** Colour the rows from a pasted grid. If it cannot simply be the player's own, ask whose it is. @param {string} text */
export async function paste(text) {
  const grids = await readGrids(text);
  const { game, status, past } = getState();
  if (grids.length !== game.boards || game.referee || status?.outcome === "won") return open(text);
  const done = colourRows(grids);
  const asFriends = () => {
    if (getState().past.at(-1) !== past.at(-1)) undo();
    open(text);
  };
  notify(done, { action: { label: "Not mine", run: asFriends } });
}
