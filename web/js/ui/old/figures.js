/** Numbers set out to be compared, for use inside sheets. */

import { number } from "../format.js";
import { bar } from "./controls.js";
import { el } from "./dom.js";

/** A line of large numbers, each over its name. @param {[name: string, value: string | number][]} pairs */
export function figures(pairs) {
  const items = pairs.map(([name, value]) =>
    el("div", {}, el("dt", { class: "muted small" }, name), el("dd", { class: "figure" }, value)),
  );
  return el("dl", { class: "figures" }, items);
}

/**
 * Games by the guesses that they took.
 * @param {[guesses: string | number, games: number][]} counts
 * @param {number} [full] The count that fills a bar, so that several histograms can share a scale.
 */
export function histogram(counts, full = Math.max(...counts.map(([, count]) => count))) {
  const rows = counts.map(([name, count]) => {
    const unit = el("span", { class: "visually-hidden" }, count === 1 ? " game" : " games");
    return el("li", {}, el("span", {}, name), bar(count / full), el("b", {}, number(count), unit));
  });
  return el("ul", { class: "histogram", "aria-label": "Games by number of guesses" }, rows);
}
