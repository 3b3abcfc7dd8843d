/** The menu: everything that is not on the first screen. */

import { runFeature } from "../features/loader.js";
import { FEATURES } from "../features/table.js";

import { el } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { openPanel } from "../views/panels.js";

/** @typedef {{group: string, title: string, about: string, run: () => unknown}} Item */

/** @type {Item[]} */
const ITEMS = [
  { group: "", title: "Settings", about: "Hard mode, variants, theme", run: () => openPanel("settings") },
  { group: "", title: "Strategy", about: "How guesses are ranked", run: () => openPanel("strategy") },
  ...Object.entries(FEATURES).flatMap(([name, { menu }]) =>
    menu ? { group: menu[0], title: menu[1], about: menu[2], run: () => runFeature(name, "open") } : [],
  ),
  { group: "This game", title: "Edit rows", about: "Change or remove a guess", run: () => openPanel("rows") },
  { group: "More", title: "How it works", about: "Tiles, keys and privacy", run: () => openPanel("help") },
];

export function open() {
  /** @param {() => unknown} run */
  const leaving = (run) => () => {
    sheet.close();
    run();
  };
  /** @param {Item} item */
  const entry = ({ title, about, run }) =>
    el(
      "button",
      { type: "button", class: "menu-item", onclick: leaving(run) },
      el("b", {}, title),
      " ",
      el("span", {}, about),
    );
  const groups = [...new Set(ITEMS.map(({ group }) => group))].flatMap((name) => [
    name && el("h3", {}, name),
    el("div", { class: "menu" }, ITEMS.filter(({ group }) => group === name).map(entry)),
  ]);
  const sheet = openSheet(
    { title: "Menu" },

    groups,
  );
}
