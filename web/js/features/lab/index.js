/** The lab: race strategies over many games, rank openers, and watch the solver play. */

import { jsx, render } from "../../../vendor/preact.js";
import { StrategyChoice } from "../../panels/strategy.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { problem } from "../../ui/old/answers.js";
import { tabs } from "../../ui/old/controls.js";
import { el, fill, loadStyles } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { openersView } from "./openers.js";
import { raceView } from "./race.js";
import { setupForm } from "./setup.js";
import { watchView } from "./watch.js";

await loadStyles(new URL("lab.css", import.meta.url));

/** @param {AbortSignal} signal */
function strategyView(signal) {
  const holder = el("div", { class: "stack" });
  render(jsx(StrategyChoice, {}), holder);
  signal.addEventListener("abort", () => render(null, holder));
  return holder;
}

export async function open() {
  const { body, signal } = openSheet(
    { title: "The lab", wide: true },
    el("p", { class: "muted" }, "Starting…"),
  );
  try {
    const catalog = getState().catalog ?? (await ask("game.catalog", {}, { signal }));
    const pages = [
      { title: "Race", render: raceView },
      { title: "Openers", render: openersView },
      { title: "Watch", render: watchView },
      { title: "Strategies", render: strategyView },
    ];
    fill(body, el("div", { class: "lab" }, setupForm(catalog, signal), tabs(pages, { signal })));
  } catch (error) {
    fill(body, problem(error));
  }
}
