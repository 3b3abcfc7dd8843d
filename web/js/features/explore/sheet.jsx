/** The Explore sheet and its tabs. */

import { supports } from "../../game/presets.js";
import { say } from "../../messages.js";
import { isConcealed, live } from "../../state/store.js";
import { Tabs } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { Clues } from "./clues.js";
import { Letters } from "./letters.js";
import { TestLetters } from "./sacrifice.js";
import { Why } from "./why.js";

await loadStyles(new URL("explore.css", import.meta.url));

/** @param {string} [word] The word to explain. */
export const openExplore = (word) => openSheet({ title: say("Explore") }, <Explore word={word} />);

/** @param {{word?: string}} props */
function Explore({ word }) {
  if (isConcealed(live))
    return (
      <div class="explore stack">
        <p class="callout">
          {say("Words are hidden in this game, so the views that would show them are too.")}
        </p>
        <Clues />
      </div>
    );
  const pages = [
    { title: say("Why?"), view: <Why first={word} /> },
    { title: say("{term.Letters}"), view: <Letters /> },
  ];
  if (supports(live.game, "sacrifice")) pages.push({ title: say("Test letters"), view: <TestLetters /> });
  if (supports(live.game, "clues")) pages.push({ title: say("Clues"), view: <Clues /> });
  return (
    <div class="explore">
      <Tabs pages={pages} />
    </div>
  );
}
