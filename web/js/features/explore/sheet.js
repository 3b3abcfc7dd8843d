/** The Explore sheet and its tabs. */

import { playWord } from "../../state/entry.js";
import { getState, isConcealed } from "../../state/store.js";
import { tabs } from "../../ui/old/controls.js";
import { el, loadStyles } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { cluesView } from "./clues.js";
import { lettersView } from "./letters.js";
import { sacrificeView } from "./sacrifice.js";
import { whyView } from "./why.js";

await loadStyles(new URL("explore.css", import.meta.url));

/** @param {string} [word] The word to explain. */
export function openExplore(word) {
  const { body, close, signal } = openSheet({ title: "Explore" });
  body.classList.add("explore");
  if (isConcealed(getState())) {
    const note = "Words are hidden in this game, so the views that would show them are too.";
    body.append(el("p", { class: "callout" }, note), cluesView(close, signal));
    return;
  }
  /** @param {string} guess */
  const play = (guess) => {
    close();
    playWord(guess);
  };
  /** @type {Parameters<typeof tabs>[0]} */
  const pages = [
    { title: "Why?", render: (visit) => whyView(word, play, visit) },
    { title: "Letters", render: lettersView },
    { title: "Sacrifice", render: (visit) => sacrificeView(play, visit) },
    { title: "Clues", render: (visit) => cluesView(close, visit) },
  ];
  body.append(tabs(pages, { signal }));
}
