/** The strategy menu, which comes from Python's table of strategies. */

import { changeSettings } from "../state/actions.js";
import { field, slider, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { openForm } from "./form.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("../state/types.js").Strategy} Strategy */

const MOST_WORDS = 200_000;
/** The game's name for each weight of the catalog. @type {Record<string, "elimWeight" | "frequencyWeight">} */
const WEIGHTS = { elim_weight: "elimWeight", frequency_weight: "frequencyWeight" };

export function open() {
  openForm(
    "Strategy",
    ({ game, catalog }) => [catalog, game.strategy],
    ({ game, catalog }) => [
      catalog
        ? choices(catalog.strategies, game)
        : el("p", {}, "The strategies appear once the solver has loaded."),
      el("h3", {}, "Suggestions"),
      field(
        "How many to show",
        countInput(game.limit, (limit) => changeSettings({ limit })),
        "0 shows every legal guess.",
      ),
      field(
        "Most frequent words to keep",
        countInput(game.topN, (topN) => changeSettings({ topN })),
        "Shrinks the dictionary to that many words. 0 keeps them all.",
      ),
    ],
  );
}

/** @param {Strategy[]} strategies @param {Game} game */
function choices(strategies, game) {
  const items = strategies.map((strategy) => {
    const { name, title, about } = strategy;
    const radio = el("input", {
      type: "radio",
      name: "strategy",
      value: name,
      checked: name === game.strategy,
      onchange: () => changeSettings({ strategy: name }),
    });
    const label = el(
      "label",
      {},
      radio,
      el("b", {}, title, " ", el("span", { class: "tag" }, name)),
      el("span", { class: "muted small" }, about),
    );
    return el(
      "div",
      { class: name === game.strategy ? "choice chosen" : "choice" },
      label,
      name === game.strategy && options(strategy, game),
    );
  });
  return el(
    "fieldset",
    { class: "choices" },
    el("legend", { class: "visually-hidden" }, "Rank guesses by"),
    items,
  );
}

/** @param {Strategy} strategy @param {Game} game */
function options({ name, weight, candidates_only }, game) {
  const protect = (/** @type {boolean} */ on) => changeSettings({ objective: on ? "worst" : "mean" });
  const narrow = (/** @type {boolean} */ on) => changeSettings({ pool: on ? "candidates" : "all" });
  const key = WEIGHTS[weight?.option ?? ""];
  return [
    name === "best" &&
      toggle(
        "Protect my streak",
        game.objective === "worst",
        protect,
        "The smallest worst case comes before the lowest average.",
      ),
    weight && key && slider(weight.label, game[key], (value) => changeSettings({ [key]: value })),
    !candidates_only && toggle("Only words that could be the answer", game.pool === "candidates", narrow),
  ];
}

/** @param {number} value @param {(value: number) => unknown} onChange */
function countInput(value, onChange) {
  const input = el("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: MOST_WORDS,
    step: 1,
    value,
  });
  input.addEventListener("change", () => input.reportValidity() && onChange(input.valueAsNumber || 0));
  return input;
}
