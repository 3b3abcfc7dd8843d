/** How to use the page. */

import { supports } from "../game/presets.js";
import { say } from "../messages.js";
import { getState } from "../state/store.js";
import { table } from "../ui/old/controls.js";
import { el } from "../ui/old/dom.js";
import { openSheet } from "../ui/old/sheet.js";
import { miniRow } from "../ui/old/tiles.js";

const STEPS = [
  "Play a word in your game, and type it here too.",
  "Tap each tile until its colour matches.",
  "Play the best guess, or choose Hints for just a nudge.",
];

/** The keys that work in this game. @param {import("../state/types.js").State} state */
const keysOf = ({ game, look }) =>
  [
    [look.keys ? "Symbols, Enter" : "Letters, Enter", "Type and add a row"],
    look.keys || look.plainTiles
      ? []
      : [`1 to ${Math.min(game.length, 9)}`, "Turn that tile of the last row"],
    game.boards > 1 ? ["Enter, while you colour", "Go to the next board"] : [],
    ["Tab, arrows, space", "Reach and turn any tile"],
    ["Ctrl or ⌘ + Z", "Undo; with Shift, redo"],
    [
      "Ctrl or ⌘ + V",
      supports(game, "pictures") ? "Paste a screenshot, a share grid or a link" : "Paste a link",
    ],
  ].filter((row) => row.length);

export function open() {
  const isOffline = document.body.hasAttribute("data-offline");
  const { help } = getState().look;
  openSheet(
    { title: "How it works" },
    help
      ? el("p", {}, help)
      : el(
          "ol",
          { class: "steps" },
          STEPS.map((step) => el("li", {}, step)),
        ),
    !help &&
      el(
        "div",
        { class: "card stack" },
        miniRow("tiles", "20100"),
        el(
          "p",
          {},
          say(
            "A square tile is {term.green}: the letter is in place. A round one is {term.yellow}: it belongs elsewhere. A flat one is grey.",
          ),
        ),
      ),
    el("p", {}, "A percentage beside a suggestion is its chance of being the answer. "),
    table(["Key", "What it does"], keysOf(getState()), "With a keyboard"),
    el("h3", {}, "Privacy"),
    el(
      "p",
      {},
      "The solver runs on this device, and nothing that you enter leaves it. ",
      isOffline
        ? "Tilewise is saved here, and works with no network."
        : "After one full visit it works with no network.",
    ),
    el(
      "p",
      { class: "muted small" },
      "Tilewise is free software, and is not affiliated with the New York Times. ",
      el("a", { href: "licences.txt", target: "_blank" }, "Credits and licences"),
    ),
  );
}
