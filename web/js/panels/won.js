/** Ending a game with a word that is not yet on the board. */

import { winWith } from "../state/entry.js";
import { getState } from "../state/store.js";
import { face } from "../ui/capitals.js";
import { button, el } from "../ui/old/dom.js";
import { openSheet } from "../ui/old/sheet.js";

const LISTED = 24;

export function open() {
  const { status, game } = getState();
  /** @param {string} word */
  const choose = (word) => {
    close();
    winWith(word);
  };
  const words = status?.boards[0].candidates.slice(0, LISTED) ?? [];
  const { close } = openSheet(
    { title: `Which word won, as guess ${game.rows.length + 1}?` },
    el(
      "div",
      { class: "cluster" },
      words.map(({ word }) => button(face(word), () => choose(word), "word")),
    ),
    el("p", { class: "muted small" }, "For another word, type it on the board."),
  );
}
