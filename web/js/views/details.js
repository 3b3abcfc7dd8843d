/** The small print of the results: how the advice was made, and what it knows. */

import { runFeature } from "../features/loader.js";
import { changeSettings, unstrike } from "../state/actions.js";
import { isConcealed, watch } from "../state/store.js";
import { face } from "../ui/capitals.js";
import { button, byId, el, fill, icon } from "../ui/dom.js";
import { longDate } from "../ui/format.js";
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
      state.game.strategy,
      state.game.struck,

      isConcealed(state),
    ],
    paintMethod,
  );
  watch(({ catalog, game }) => [catalog, game.list, game.length], paintHistory);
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
      button("Explore", () => runFeature("explore", "open"), "small"),
      button("Check my word", () => runFeature("hints", "open"), "small"),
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
  const isDaily = game.list === "nyt";
  if (!catalog || game.length !== 5 || !(isDaily || game.list === "open")) return fill(byId("footnotes"));
  const text = isDaily
    ? `Knows past answers up to ${longDate(catalog.history_until)}.`
    : "Past answers are ignored, as for an archive puzzle.";
  const flip = () => changeSettings({ list: isDaily ? "open" : "nyt" });
  return fill(
    byId("footnotes"),
    el("p", { class: "muted small" }, text),
    button(isDaily ? "Archive puzzle?" : "Today’s puzzle?", flip, "small quiet"),
  );
}
