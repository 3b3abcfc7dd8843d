/** Games side by side, with the words left after each row. */

import { useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { guessOf, patternsOf } from "../../game/game.js";
import { formatNumber, say } from "../../messages.js";
import { outcomeOf } from "../../model/games.js";
import { update } from "../../state/store.js";
import { Icon } from "../../ui/buttons.js";
import { MiniRow, STATES, Word } from "../../ui/tiles.js";

/** @typedef {import("./request.js").Reviewed} Reviewed */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {string} outcome Empty while the rows are not known.
 * @property {{guess: string, pattern: string, likely_after?: number}[]} rows
 */

/**
 * A person's rows are there before their review, which adds the counts.
 * @param {string} name
 * @param {Pick<Reviewed, "stored" | "review">} reviewed
 * @returns {Side}
 */
export const sideOf = (name, { stored, review }) => ({
  name,
  outcome: review?.outcome ?? outcomeOf(stored),
  rows:
    review?.rows ?? stored.rows.map((row) => ({ guess: guessOf(row), pattern: patternsOf(row).join("/") })),
});

/**
 * @param {Reviewed["review"]} review
 * @returns {Side}
 */
export const solversSide = (review) => ({
  name: say("The solver"),
  outcome: "",
  rows: [],
  ...review?.solver,
});

/** @param {Pick<Side, "outcome" | "rows">} side */
export function resultOf({ outcome, rows }) {
  if (outcome === "won") return say("Won in {score}", { score: rows.length });
  return outcome === "lost" ? say("Lost") : "";
}

/**
 * The numbers of the boards that a row solved.
 * @param {string} pattern
 */
export const boardsSolvedBy = (pattern) =>
  pattern.split("/").flatMap((each, board) => (/^2+$/.test(each) ? [board + 1] : []));

/** @param {{sides: Side[]} & Pick<Reviewed, "game" | "look">} props */
export const SideBySide = ({ sides, game, look }) => (
  <div class="review-sides" style={{ "--length": game.length }}>
    {sides.map((side) => (
      <div key={side.name} class="review-side" role="group" aria-label={side.name}>
        <h3>{side.name}</h3>
        <p class="spread muted">
          <b>{resultOf(side)}</b>
          <span aria-hidden="true">{say("{term.Words} left")}</span>
        </p>
        <ol>
          {side.rows.map((row) => (
            <li>
              {game.boards > 1 ? <RowOfBoards {...row} /> : <Tiles {...row} look={look} />}
              <Left count={row.likely_after} />
            </li>
          ))}
        </ol>
      </div>
    ))}
  </div>
);

/**
 * Frames a view of one game, which need not be of the kind on the board, in that game's colours and terms. The view
 * takes another's place, so the sheet starts again from its top.
 * @param {{game: Reviewed["game"], children: import("preact").ComponentChildren}} props
 */
export function InGame({ game: { game }, children }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const body = frame.current?.parentElement;
    body?.scrollTo(0, 0);
    if (document.activeElement === document.body) body?.focus();
    update({ gameInSheet: game });
    return () => update({ gameInSheet: "" });
  }, []);
  return (
    <div class="stack" data-look={game} ref={frame}>
      {children}
    </div>
  );
}

/**
 * Where colours belong to no one letter, a row has a counter of its greens and one of its yellows.
 * @param {string} pattern
 */
export const countersOf = (pattern) =>
  [2, 1].map((digit) => ({
    text: String([...pattern].filter((each) => Number(each) === digit).length),
    state: STATES[digit],
  }));

/**
 * One board's row, as its game draws it.
 * @param {{guess: string, pattern: string, look: Reviewed["look"]}} props
 */
export function Tiles({ guess, pattern, look: { Row = MiniRow, plainTiles, spoken } }) {
  if (!plainTiles) return <Row guess={guess} pattern={pattern} />;
  return (
    <span class="review-counted">
      <Word word={guess} />
      <span class="mini-row" role="img" aria-label={spoken?.(pattern)}>
        {countersOf(pattern).map(({ text, state }) => (
          <span class={`mini-tile ${state}`}>{text}</span>
        ))}
      </span>
    </span>
  );
}

/**
 * Several boards' colours would not fit, so a row names the board that it solved.
 * @param {{guess: string, pattern: string}} props
 */
const RowOfBoards = ({ guess, pattern }) => (
  <span class="cluster">
    <Word word={guess} />
    {boardsSolvedBy(pattern).map((board) => (
      <span class="mini-tile correct" role="img" aria-label={say("Solved board {board}", { board })}>
        {board}
      </span>
    ))}
  </span>
);

/** @param {{count: number | undefined}} props */
function Left({ count }) {
  if (count === undefined) return null;
  if (!count) return <Icon name="check" />;
  return (
    <span class="review-left" role="img" aria-label={say("{number} left", { number: count })}>
      {formatNumber(count)}
    </span>
  );
}
