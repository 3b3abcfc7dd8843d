/** The Share sheet, which puts three features side by side: the player's result, links, and friends' grids. */

import { useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { isSolved } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { say } from "../../messages.js";
import { isFinished } from "../../model/games.js";
import { getState } from "../../state/store.js";
import { Tabs } from "../../ui/controls.js";
import { fill } from "../../ui/old/dom.js";
import { openSheet, useSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { pasteView } from "../grids/pasted.js";
import { resultView } from "../grids/result.js";
import { LinkView } from "../links/send.js";

await loadStyles(new URL("../grids/grids.css", import.meta.url));

/**
 * @param {"result" | "paste" | import("../links/link.js").Link["kind"]} [wanted] By default, what suits the game.
 * @param {string} [text] A paste to start from.
 */
export function open(wanted, text = "") {
  const { game, stored } = getState();
  const kind = wanted === "result" || wanted === "paste" ? undefined : wanted;
  const pages = [
    { title: say("Your result"), view: <Elements make={resultView} /> },
    { title: say("A link"), view: <LinkView first={kind} /> },
    ...(supports(game, "grids")
      ? [
          {
            title: say("Paste a grid"),
            view: <Elements make={(left, close) => pasteView(text, close, left)} />,
          },
        ]
      : []),
  ];
  const isOver = isSolved(game) || isFinished(stored);
  const first = wanted === "paste" ? 2 : wanted === "result" || (isOver && !kind) ? 0 : 1;
  openSheet({ title: say("Share") }, <Tabs pages={pages} first={first} />);
}

/**
 * Holds a view that makes its own elements.
 * @param {{make: (left: AbortSignal, close: () => void) => any}} props
 */
function Elements({ make }) {
  const [frame, { close }] = [useRef(/** @type {HTMLDivElement | null} */ (null)), useSheet()];
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    if (frame.current) fill(frame.current, make(lifetime.signal, close));
    return () => lifetime.abort();
  }, []);
  return <div class="stack" ref={frame} />;
}
