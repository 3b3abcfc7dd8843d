/** The control for a row of the table of settings, so that a new setting needs no code here. */

import { supports } from "../game/presets.js";
import { applies } from "../game/request.js";
import { SETTINGS } from "../game/settings.js";
import { changeSettings } from "../state/actions.js";
import { field, select, slider, toggle } from "../ui/old/controls.js";
import { el } from "../ui/old/dom.js";

/** @typedef {import("../game/settings.js").Settings} Settings */
/** @typedef {import("../game/settings.js").Setting} Setting */
/** @typedef {(value: unknown) => void} Choose */

/** A player's words for the choices of a setting. Any other choice goes by its name. @type {Record<string, string>} */
const CHOICES = {
  all: "Any word",
  candidates: "Only words that could be the answer",
  everyday: "Everyday words",
};

/** Null for a setting that has no effect on this game. @param {keyof Settings} key @param {Settings} game */
export function settingControl(key, game) {
  if (!applies(key, game)) return null;
  const [row, value] = [SETTINGS[key], game[key]];
  const [label, about] = [row.label ?? key, row.about];
  /** @type {Choose} */
  const choose = (chosen) => changeSettings({ [key]: chosen });
  if (row.type === "flag") return toggle(label, Boolean(value), choose, about);
  if (row.type === "amount") return slider(label, Number(value), choose);
  if (!row.choices) return field(label, box(row, value, choose), about);
  const choices = row.choices
    .filter((name) => supports(game, name))
    .map((name) => /** @type {[string, string]} */ ([name, CHOICES[name] ?? name]));
  return field(label, select(choices, String(value), choose), about);
}

/** An empty box stands for the default. @param {Setting} row @param {unknown} value @param {Choose} choose */
function box({ type, min = 0, max, default: usual }, value, choose) {
  const kind =
    type === "count" ? { type: "number", inputmode: "numeric", min, max, step: 1 } : { type: "text" };
  const input = el("input", { ...kind, value });
  const read = () => (type === "count" ? input.valueAsNumber : input.value.trim());
  input.addEventListener("change", () => input.reportValidity() && choose(input.value ? read() : usual));
  return input;
}
