/** The small print of the results: how the advice was made, and what it knows. */

import { runFeature } from "../features/loader.js";
import { isDaily } from "../game/days.js";
import { hasMeanings, supports } from "../game/presets.js";
import { unstrike } from "../state/actions.js";
import { isConcealed, watch } from "../state/store.js";
import { face } from "../ui/capitals.js";
import { longDate } from "../ui/format.js";
import { button, byId, el, fill, icon } from "../ui/old/dom.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */

/** How to read a strategy's list, where that is not plain. @type {Record<string, string>} */
const KEYS = {
  best: " Guesses to go are an average, and count this one.",
  letters: " A tick marks an original answer.",
};

export function showDetails() {
  watch(
    (state) => [
      state.catalog,
      state.game.game,
      state.game.strategy,
      state.game.struck,

      isConcealed(state),
    ],
    paintMethod,
  );
  watch(({ catalog, game }) => [catalog, game], paintHistory);
}

/** @param {State} state */
function paintMethod({ catalog, game }) {
  const strategy = catalog?.strategies.find(({ name }) => name === game.strategy);
  const struck = isConcealed({ game }) ? [] : game.struck;
  const choose = button(
    ["Strategy: ", strategy?.title ?? game.strategy],
    () => openPanel("strategy"),
    "small",
  );
  fill(
    byId("method"),
    el(
      "div",
      { class: "cluster" },
      choose,
      supports(game, "clues") && button("Explore", () => runFeature("explore", "open"), "small"),
      supports(game, "hints") && button("Check my word", () => runFeature("hints", "open"), "small"),
    ),
    el("p", { class: "muted small" }, strategy?.about, KEYS[game.strategy]),
    el("div", { class: "cluster" }, struck.map(struckWord)),
  );
}

/** @param {string} word */
function struckWord(word) {
  const label = [el("s", { class: "word" }, face(word)), icon("undo")];
  return el(
    "button",
    {
      type: "button",
      class: "button small quiet",
      "aria-label": `Bring back ${word}`,
      onclick: () => unstrike(word),
    },
    label,
  );
}

/** @param {State} state */
function paintHistory({ catalog, game }) {
  if (!supports(game, "list")) return void fill(byId("footnotes"));
  /** @param {string} label @param {string} entry */
  const link = (label, entry) => button(label, () => runFeature("words", entry), "small");
  fill(
    byId("footnotes"),
    catalog && el("p", { class: "muted small" }, knowledge(game, catalog.history_until)),
    hasMeanings(game) && link(isDaily(game) ? "Has it been an answer?" : "Look up a word", "lookUp"),
    isDaily(game) && link("Another puzzle", "archive"),
    game.game === "wordle" && link("Your opener", "opener"),
    hasTree(game) && button("Cheat sheet", () => runFeature("cheat-sheet", "open"), "small"),
  );
}

/** A cheat sheet names words, and needs one board with a fixed answer. @param {State["game"]} game */
const hasTree = (game) =>
  supports(game, "tree") && game.boards === 1 && !game.absurdle && !isConcealed({ game });

/** Which past answers the solver knows. @param {State["game"]} game @param {string} until */
function knowledge({ list, length, day, solved = [] }, until) {
  if (list !== "nyt" || length !== 5) return list === "open" && "Past answers are ignored.";
  if (day && day <= until) return `Knows only the answers before ${longDate(day)}.`;
  const own = solved.filter((game) => game.slice(0, until.length) > until).length;
  return `Knows past answers up to ${longDate(until)}${own ? `, and ${own} since from your games` : ""}.`;
}
