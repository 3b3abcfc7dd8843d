/** A small line chart, for the review and for the statistics. */

import { loadStyles } from "./styles.js";

await loadStyles(new URL("chart.css", import.meta.url));

/**
 * @typedef {{x: number, y: number, text?: string}} Point Both run from 0 to 1, and `y` runs upwards.
 * @typedef {{name: string, look: "main" | "other" | "dots" | "mean", points: Point[]}} Series
 * @typedef {{at: number, text: string}} Tick
 */

/** Skill and luck run from 0 to this. */
export const TOP_SCORE = 99;
const [WIDTH, HEIGHT] = [340, 170];
const PLOT = { left: 50, right: 322, top: 18, bottom: 146 };

/** @param {number} share */
const across = (share) => PLOT.left + share * (PLOT.right - PLOT.left);
/** @param {number} share */
const up = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

/** @param {{title: string, spoken: string, series: Series[], columns: Tick[], levels: Tick[]}} props */
export const LineChart = ({ title, spoken, series, columns, levels }) => (
  <figure class="line-chart">
    <figcaption class="spread">
      <h3>{title}</h3>
      <span class="cluster">
        {series.map(({ name, look }) => (
          <span class={`chart-key ${look}`}>{name}</span>
        ))}
      </span>
    </figcaption>
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={spoken}>
      {levels.map(({ at, text }) => (
        <>
          <line x1={PLOT.left - 6} x2={WIDTH} y1={up(at)} y2={up(at)} />
          <text x={PLOT.left - 10} y={up(at) + 4} text-anchor="end">
            {text}
          </text>
        </>
      ))}
      {columns.map(({ at, text }) => (
        <text x={across(at)} y={HEIGHT - 6} text-anchor="middle">
          {text}
        </text>
      ))}
      {[...series].reverse().map((each) => (
        <Line {...each} />
      ))}
    </svg>
  </figure>
);

/** @param {Series} props */
const Line = ({ look, points }) => (
  <g class={look}>
    {look !== "dots" && <polyline points={points.map(({ x, y }) => `${across(x)},${up(y)}`).join(" ")} />}
    {look !== "mean" &&
      points.map(({ x, y }) => <circle cx={across(x)} cy={up(y)} r={look === "main" ? 4 : 2.5} />)}
    {points.map(
      ({ x, y, text }) =>
        text && (
          <text x={across(x) + 5} y={up(y) - 7}>
            {text}
          </text>
        ),
    )}
  </g>
);
