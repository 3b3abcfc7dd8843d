/** Labelled controls, tables and bars, for use inside sheets. */

import { report } from "../notices.js";
import { oneAtATime } from "../work.js";
import { el, fill, set } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

let made = 0;
const newId = () => `old-control-${++made}`;

/** Help is read after the control's name, not as a part of it. @param {HTMLElement} control @param {Child} help */
function helpFor(control, help) {
  if (!help) return null;
  const id = newId();
  control.setAttribute("aria-describedby", id);
  return el("p", { id, class: "muted small" }, help);
}

/** @param {string} label @param {HTMLElement} control @param {Child} [help] */
export function field(label, control, help) {
  control.id ||= newId();
  return el(
    "div",
    { class: "field" },
    el("label", { for: control.id }, label),
    control,
    helpFor(control, help),
  );
}

/** @template {string | number} T @param {[T, string][]} options @param {T} value @param {(value: T) => unknown} onChange */
export function select(options, value, onChange) {
  const items = options.map(([each, label]) =>
    el("option", { value: each, selected: each === value }, label),
  );
  const control = el("select", {}, items);
  return set(control, { onchange: () => onChange(options[control.selectedIndex][0]) });
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onChange @param {Child} [help] */
export function toggle(label, checked, onChange, help) {
  const control = el("input", { type: "checkbox", class: "switch", checked });
  control.addEventListener("change", () => onChange(control.checked));
  return el(
    "div",
    { class: "toggle" },
    el("label", {}, el("span", {}, label), control),
    helpFor(control, help),
  );
}

/** @template {string | number} T @param {string} label @param {[T, string][]} options @param {T} value @param {(value: T) => unknown} onChange */
export function segmented(label, options, value, onChange) {
  const name = newId();
  const choices = options.map(([each, text]) => {
    const radio = el("input", {
      type: "radio",
      name,
      checked: each === value,
      onchange: () => onChange(each),
    });
    return el("label", {}, radio, el("span", {}, text));
  });
  return el(
    "fieldset",
    { class: "field" },
    el("legend", {}, label),
    el("div", { class: "segmented" }, choices),
  );
}

/** A weight from 0 to 1. @param {string} label @param {number} value @param {(value: number) => unknown} onChange */
export function slider(label, value, onChange) {
  const control = el("input", { type: "range", min: 0, max: 1, step: 0.05, value });
  const shown = el("span", { class: "slider-value", "aria-hidden": true }, value.toFixed(2));
  control.addEventListener("input", () => {
    shown.textContent = control.valueAsNumber.toFixed(2);
    onChange(control.valueAsNumber);
  });
  const labelled = field(label, control);
  labelled.append(shown);
  return labelled;
}

/** The first cell of a row is its heading. @param {Child[]} headings @param {Child[][]} rows @param {string} [caption] */
export function table(headings, rows, caption) {
  /** @param {Child[]} cells */
  const line = ([first, ...rest]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, first),
      rest.map((cell) => el("td", {}, cell)),
    );
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      headings.map((heading) => el("th", { scope: "col" }, heading)),
    ),
  );
  const grid = el(
    "table",
    { class: "table" },
    caption && el("caption", {}, caption),
    head,
    el("tbody", {}, rows.map(line)),
  );
  return el(
    "div",
    { class: "table-frame", tabindex: 0, role: "group", "aria-label": caption ?? "Table" },
    grid,
  );
}

/** A bar that only illustrates: put its number beside it. @param {number} share */
export const bar = (share) => el("span", { class: "bar", "aria-hidden": true, style: { "--share": share } });

/**
 * Tabs whose content is made when they are chosen. A tab's signal aborts when it is left, or when `outer` does.
 * @param {{title: string, render: (signal: AbortSignal) => Child | Child[] | Promise<Child | Child[]>}[]} pages
 * @param {{first?: number, signal?: AbortSignal}} [options]
 */
export function tabs(pages, { first = 0, signal: outer } = {}) {
  const panel = el("div", { role: "tabpanel", class: "stack" });
  const restart = oneAtATime(outer);
  let current = first;
  /** @param {number} chosen */
  const choose = async (chosen) => {
    const signal = restart();
    current = chosen;
    for (const [index, tab] of buttons.entries()) {
      set(tab, { "aria-selected": index === chosen, tabindex: index === chosen ? 0 : -1 });
    }
    fill(set(panel, { "aria-label": pages[chosen].title }));
    const content = await pages[chosen].render(signal);
    if (!signal.aborted) fill(panel, content);
  };
  const buttons = pages.map(({ title }, index) =>
    el("button", { type: "button", role: "tab", onclick: () => choose(index).catch(report) }, title),
  );
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    const step = { ArrowLeft: pages.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    choose((current + step) % pages.length).catch(report);
    buttons[current].focus();
  };
  choose(first).catch(report);
  return el(
    "div",
    { class: "stack" },
    el("div", { role: "tablist", class: "tabs", onkeydown }, buttons),
    panel,
  );
}
