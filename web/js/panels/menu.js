/** The menu: everything that is not on the first screen. */

import { fetchDays } from "../features/bot/record.js";
import { isOffered, runFeature } from "../features/loader.js";
import { FEATURES } from "../features/table.js";
import { getState } from "../state/store.js";
import { button, el } from "../ui/old/dom.js";
import { openSheet } from "../ui/old/sheet.js";
import { openPanel } from "../views/panels.js";

/** @type {{title: string, about: string, run: () => unknown, feature?: string}[]} */
const ITEMS = [
  { title: "Settings", about: "Game, hard mode, theme", run: () => openPanel("settings") },
  { title: "Edit rows", about: "Change or remove a guess", run: () => openPanel("rows") },
  ...Object.entries(FEATURES).flatMap(([name, { menu }]) =>
    menu ? { feature: name, title: menu[0], about: menu[1], run: () => runFeature(name, "open") } : [],
  ),
];

export function open() {
  /** @param {() => unknown} run */
  const leaving = (run) => () => {
    close();
    run();
  };
  const tiles = ITEMS.filter(({ feature = "" }) => isOffered(feature, getState().game)).map(
    ({ title, about, run }) =>
      el(
        "button",
        { type: "button", class: "menu-item", onclick: leaving(run) },
        el("b", {}, title),
        " ",
        el("span", {}, about),
      ),
  );
  const foot = el(
    "div",
    { class: "spread" },
    button(
      "How it works",
      leaving(() => openPanel("help")),
      "quiet",
    ),
  );
  const { close, signal } = openSheet({ title: "Menu" }, el("div", { class: "menu" }, tiles), foot);
  const bot = button(
    "The daily bot",
    leaving(() => runFeature("bot", "open")),
    "quiet",
  );
  // A record that cannot be read has games in it, and its sheet says what is wrong.
  const hasPlayed = fetchDays(signal).then(
    (days) => days.length > 0,
    () => true,
  );
  void hasPlayed.then((shown) => shown && foot.append(bot));
}
