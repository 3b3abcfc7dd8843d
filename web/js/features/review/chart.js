/** A small line chart, for the review and for the statistics. */

import { el, loadStyles, svg } from "../../ui/old/dom.js";

await loadStyles(new URL("../../ui/chart.css", import.meta.url));

/**
 * @typedef {{x: number, y: number, text?: string}} Point Both run from 0 to 1, and `y` runs upwards.
 * @typedef {{name: string, look: "main" | "other" | "dots" | "mean", points: Point[]}} Series
 * @typedef {{at: number, text: string}} Tick
 */

export const TOP_SCORE = 99;
const [WIDTH, HEIGHT] = [340, 170];
const PLOT = { left: 50, right: 322, top: 18, bottom: 146 };

/** @param {number} share */
const across = (share) => PLOT.left + share * (PLOT.right - PLOT.left);
/** @param {number} share */
const up = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

/** @param {{title: string, spoken: string, series: Series[], columns: Tick[], levels: Tick[]}} chart */
export function lineChart({ title, spoken, series, columns, levels }) {
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
    levels.flatMap(level),
    columns.map(({ at, text }) =>
      svg("text", { x: across(at), y: HEIGHT - 6, "text-anchor": "middle" }, text),
    ),
    [...series].reverse().map(drawn),
  );
  const keys = series.map(({ name, look }) => el("span", { class: `chart-key ${look}` }, name));
  const caption = el(
    "figcaption",
    { class: "spread" },
    el("h3", {}, title),
    el("span", { class: "cluster" }, keys),
  );
  return el("figure", { class: "line-chart" }, caption, picture);
}

/** @param {Tick} tick */
const level = ({ at, text }) => [
  svg("line", { x1: PLOT.left - 6, x2: WIDTH, y1: up(at), y2: up(at) }),
  svg("text", { x: PLOT.left - 10, y: up(at) + 4, "text-anchor": "end" }, text),
];

/** @param {Series} series */
function drawn({ look, points }) {
  const line = svg("polyline", { points: points.map(({ x, y }) => `${across(x)},${up(y)}`).join(" ") });
  const dots = points.map(({ x, y }) =>
    svg("circle", { cx: across(x), cy: up(y), r: look === "main" ? 4 : 2.5 }),
  );
  const labels = points.map(
    ({ x, y, text }) => text && svg("text", { x: across(x) + 5, y: up(y) - 7 }, text),
  );
  return svg("g", { class: look }, look !== "dots" && line, look !== "mean" && dots, labels);
}
