/** The names of the tile colours, and words and small rows for showing outside the board. */

import { guessOf, patternsOf } from "../game/game.js";
import { say } from "../messages.js";
import { capital, face } from "./capitals.js";
import { classes } from "./styles.js";

export const STATES = ["absent", "present", "correct"];

/**
 * @param {number} digit
 * @returns {string | undefined}
 */
export function colourName(digit) {
  if (digit === 0) return say("{term.grey}");
  if (digit === 1) return say("{term.yellow}");
  return digit === 2 ? say("{term.green}") : undefined;
}

/** @param {{word: string}} props */
export const Word = ({ word }) => <span class="word">{face(word)}</span>;

/** @param {{guess?: string, pattern: string, marked?: number[]}} props With no guess it shows colours alone. */
export function MiniRow({ guess = "", pattern, marked = [] }) {
  const [letters, digits] = [[...face(guess)], [...pattern].map(Number)];
  const colours = digits.map(colourName).join(", ");
  const spoken = guess ? say("{word}: {colours}", { word: capital(guess), colours }) : colours;
  return (
    <span class="mini-row" role="img" aria-label={spoken}>
      {digits.map((digit, col) => (
        <span class={classes("mini-tile", STATES[digit], marked.includes(col) && "marked")}>
          {letters[col]}
        </span>
      ))}
    </span>
  );
}

/** @param {{rows: string[], board?: number}} props A row is `soare:01102`, or `:01102` for colours alone. */
export const MiniBoard = ({ rows, board = 0 }) => (
  <span class="mini-board">
    {rows.map(
      (row) => patternsOf(row)[board] && <MiniRow guess={guessOf(row)} pattern={patternsOf(row)[board]} />,
    )}
  </span>
);
