/** The choice of a strategy, which comes from Python's table of them. It is a tab of the lab, and a sheet of its own. */

import { supports } from "../game/presets.js";
import { PREFERENCES, SETTINGS } from "../game/settings.js";
import { changeSettings } from "../state/actions.js";
import { el } from "../ui/old/dom.js";
import { openSheet } from "../ui/old/sheet.js";
import { keepDrawn } from "./form.js";
import { settingControl } from "./setting.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("../state/types.js").Strategy} Strategy */

export function open() {
  const { body, signal } = openSheet({ title: "Strategy" });
  body.append(strategyView(signal));
}

/** @param {AbortSignal} signal */
export const strategyView = (signal) =>
  keepDrawn(
    el("div", { class: "stack" }),
    signal,
    ({ game, catalog }) => [catalog, game.strategy],
    ({ game, catalog }) => [
      el("p", { class: "muted small" }, "The strategy that ranks the suggestions beside your board."),
      catalog
        ? choices(catalog.strategies, game)
        : el("p", {}, "The strategies appear once the solver has loaded."),
    ],
  );

/** @param {Strategy[]} strategies @param {Game} game */
function choices(strategies, game) {
  const items = strategies
    .filter(({ name }) => supports(game, name))
    .map((strategy) => {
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
        name === game.strategy && options(game),
      );
    });
  return el(
    "fieldset",
    { class: "choices" },
    el("legend", { class: "visually-hidden" }, "Rank guesses by"),
    items,
  );
}

/** The settings that only a classic strategy has. @param {Game} game */
const options = (game) =>
  /** @type {(keyof typeof PREFERENCES)[]} */ (Object.keys(PREFERENCES))
    .filter((key) => SETTINGS[key].needs?.strategy?.includes("best") === false)
    .map((key) => settingControl(key, game));
