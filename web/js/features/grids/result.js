/** The tab with the player's own share text. */

import { gameRequest } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { field, toggle } from "../../ui/controls.js";
import { button, el } from "../../ui/dom.js";
import { copyText } from "../../ui/files.js";
import { report } from "../../ui/notices.js";
import { puzzleNumber } from "./use.js";

/** @param {AbortSignal} signal */
export async function resultView(signal) {
  const { game } = getState();
  if (!game.rows.length)
    return el("p", { class: "muted" }, "Your grid will be here once you have played a row.");
  const preview = el("pre", { class: "card share-text" });
  const puzzle = el("input", {
    inputmode: "numeric",
    maxlength: 7,
    value: puzzleNumber(),
    placeholder: "None",
  });
  let wordsLeft = false;
  const write = async () => {
    const digits = puzzle.value.replace(/\D/g, "");
    const fields = {
      game: gameRequest(game),
      number: digits ? Number(digits) : null,
      words_left: wordsLeft,
      theme: theme(),
    };
    preview.textContent = (await ask("grids.write", fields, { signal })).text;
  };
  /** @param {boolean} on */
  const chooseWordsLeft = (on) => {
    wordsLeft = on;
    write().catch(report);
  };
  puzzle.addEventListener("input", () => write().catch(report));
  await write();
  return [
    preview,
    shareButtons(() => preview.textContent ?? ""),
    toggle("Words left after each row", wordsLeft, chooseWordsLeft),
    field("Puzzle number", puzzle),
  ];
}

/** The game itself shares the squares of the theme in use. */
function theme() {
  const root = document.documentElement;
  if (root.dataset.contrast === "high") return "contrast";
  return getComputedStyle(root).colorScheme === "dark" ? "dark" : "light";
}

/** @param {() => string} text */
function shareButtons(text) {
  const canShare = "share" in navigator;
  const share = () =>
    navigator
      .share({ text: text() })
      .catch((error) => (error.name === "AbortError" ? undefined : copyText(text())));
  const copy = button("Copy", () => copyText(text()), canShare ? "" : "primary");
  return el("div", { class: "cluster" }, canShare && button("Share", share, "primary"), copy);
}
