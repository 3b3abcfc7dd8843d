/** Numbers on show: tables, bars, large figures and histograms, for use inside sheets. */

import { say, sayCount } from "../messages.js";
import { number } from "./format.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * The first cell of a row is its heading.
 * @param {{headings: Children[], rows: Children[][], caption?: string}} props
 */
export const Table = ({ headings, rows, caption }) => (
  <div class="table-frame" tabIndex={0} role="group" aria-label={caption ?? say("Table")}>
    <table class="table">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

/**
 * A bar that only illustrates: put its number beside it.
 * @param {{share: number}} props
 */
export const Bar = ({ share }) => <span class="bar" aria-hidden="true" style={{ "--share": share }} />;

/**
 * A line of large numbers, each over its name.
 * @param {{pairs: [name: string, value: string | number][]}} props
 */
export const Figures = ({ pairs }) => (
  <dl class="figures">
    {pairs.map(([name, value]) => (
      <div>
        <dt class="muted small">{name}</dt>
        <dd class="figure">{value}</dd>
      </div>
    ))}
  </dl>
);

/**
 * Games by the guesses that they took.
 * @param {object} props
 * @param {[guesses: string | number, games: number][]} props.counts
 * @param {number} [props.full] The count that fills a bar, so that several histograms can share a scale.
 */
export const Histogram = ({ counts, full = Math.max(...counts.map(([, count]) => count)) }) => (
  <ul class="histogram" aria-label={say("Games by number of guesses")}>
    {counts.map(([name, count]) => (
      <li>
        <span>{name}</span>
        <Bar share={count / full} />
        <b>
          <span aria-hidden="true">{number(count)}</span>
          <span class="visually-hidden">{sayCount("{count} game", "{count} games", count)}</span>
        </b>
      </li>
    ))}
  </ul>
);
