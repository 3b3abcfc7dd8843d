/** In the advice card, a repair that is far ahead or else a question with its choices; in a sheet, all of them. */

import { useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { reopened } from "../../game/colours.js";
import { guessOf, patternsOf } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { listOf, say, sentences } from "../../messages.js";
import { isFromEarlierDay } from "../../model/games.js";
import { rowsOfToday } from "../../model/loading.js";
import { act, replaceGame, undo } from "../../state/actions.js";
import { isConcealed, live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { percent, shortDate } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { openSheet, useSheet } from "../../ui/sheet.js";
import { MiniRow } from "../../ui/tiles.js";

/** @typedef {import("../../solver/replies.js").Repair} Repair */
/** @typedef {import("../../solver/replies.js").Diagnosis} Diagnosis */

const NAMED = 4;
const [MOST_CHOICES, LEAST_CHANCE] = [3, 0.03];

/** @param {{diagnosis: Diagnosis}} props */
export function Summary({ diagnosis }) {
  const { repairs, question } = diagnosis;
  const choices = offered(diagnosis);
  return (
    <div class="repair-summary">
      <EarlierDay />
      <div class="repair-line">
        {question ? (
          <p>
            <strong>{question}</strong> {say("Tap what it shows.")}
          </p>
        ) : (
          <p class="muted">{cause(diagnosis)}</p>
        )}
        {repairs.length > choices.length && (
          <Button kind="small quiet" onClick={() => openRepairs(diagnosis)}>
            {say("Other fixes")}
          </Button>
        )}
      </div>
      {question ? (
        <div class="repair-choices">
          {choices.map((repair) => (
            <Choice repair={repair} />
          ))}
        </div>
      ) : (
        <div class="repair-line callout">
          <p>
            {repairs[0].message} <span class="muted small">{likelihood(repairs[0])}</span>
          </p>
          <Fix repair={repairs[0]} isFirst />
        </div>
      )}
    </div>
  );
}

/** Rows of today's puzzle, entered into an earlier day's game, are likelier than any wrong tile. */
function EarlierDay() {
  const { model, stored } = live;
  if (!isFromEarlierDay(model) || !rowsOfToday(model).length) return null;
  return (
    <div class="repair-line callout">
      <p>
        {say("This game is from {date}. Are the new rows from today’s game?", {
          date: shortDate(stored.day),
        })}
      </p>
      <Button kind="small primary" onClick={() => act({ type: "moveToToday" })}>
        {say("Move them")}
      </Button>
    </div>
  );
}

/**
 * The tiles that the offered repairs would change.
 * @param {Diagnosis} diagnosis
 */
export const suspects = (diagnosis) => offered(diagnosis).flatMap(({ tiles }) => tiles);

/** @param {Diagnosis} diagnosis */
const offered = ({ repairs, question }) =>
  repairs
    .slice(0, question ? MOST_CHOICES : 1)
    .filter(({ chance }, place) => !place || chance >= LEAST_CHANCE);

/**
 * A repair as the rows that the real game would show, or in words if no row can show it.
 * @param {{repair: Repair}} props
 */
function Choice({ repair }) {
  const { tiles, kind, drops } = repair;
  const isDrawn = tiles.length > 0 && kind !== "row" && !drops.length && live.game.boards === 1;
  return (
    <button type="button" class="button repair-choice" onClick={() => apply(repair)}>
      <span class="visually-hidden">{fixName(repair)}</span>
      <span aria-hidden="true">{isDrawn ? <ChangedRows repair={repair} /> : repair.message}</span>
      <span class="muted">{likelihood(repair)}</span>
    </button>
  );
}

/** @param {Repair} repair */
const fixName = ({ message }) => sentences(say("Fix:"), message);

/**
 * The rates of mistakes are assumed, so no repair is called certain.
 * @param {Repair} repair
 */
const likelihood = ({ chance }) => say("{chance} likely", { chance: percent(Math.min(chance, 0.99)) });

/** @param {Diagnosis} diagnosis */
export function openRepairs(diagnosis) {
  const title = diagnosis.problem === "rare" ? say("A second look") : say("Fix the rows");
  openSheet({ title }, <AllRepairs diagnosis={diagnosis} />);
}

/** @param {{diagnosis: Diagnosis}} props */
function AllRepairs({ diagnosis }) {
  const { close } = useSheet();
  // The repairs are of one position, so the sheet goes when that changes.
  const position = JSON.stringify(gameRequest(live.game));
  const first = useRef(position);
  useLayoutEffect(() => void (position === first.current || close()), [position]);
  const isRare = diagnosis.problem === "rare";
  const lead = isRare && isConcealed(live) ? say("Compare these with your game.") : cause(diagnosis);
  return (
    <>
      <p>{sentences(lead, isRare ? say("If your tiles are right, just carry on.") : diagnosis.question)}</p>
      {diagnosis.repairs.map((repair, place) => (
        <div class="card stack repair-card">
          <div class="spread">
            <ChangedRows repair={repair} />
            {/* A chance assumes that something is wrong. */}
            {!isRare && <span class="tag">{likelihood(repair)}</span>}
          </div>
          <div class="repair-line">
            <div>
              <p>{repair.message}</p>
              {!isConcealed(live) && (
                <p class="muted small">
                  {say("Leaves {words}.", { words: someOf(repair.candidates, repair.count) })}
                </p>
              )}
            </div>
            <Fix repair={repair} isFirst={place === 0 && !diagnosis.question} />
          </div>
        </div>
      ))}
    </>
  );
}

/** @param {Diagnosis} diagnosis */
function cause({ message, outside }) {
  if (!outside.length || isConcealed(live)) return message;
  const words = someOf(outside, outside.length);
  return sentences(message, say("These accepted {term.words} fit: {words}.", { words }));
}

/**
 * @param {string[]} all
 * @param {number} count
 */
function someOf(all, count) {
  const named = all.slice(0, NAMED);
  const words = listOf(named.map(capital), "commas");
  return count > named.length ? say("{words} and {more} more", { words, more: count - named.length }) : words;
}

/**
 * Each changed row as it would be, or as it is if it would be taken out.
 * @param {{repair: Repair}} props
 */
function ChangedRows({ repair: { kind, rows, tiles } }) {
  const { game, look } = live;
  const shown = kind === "row" || rows.length < game.rows.length ? game.rows : rows;
  const lines = [...new Map(tiles.map((tile) => [`${tile.board} ${tile.row}`, tile])).values()];
  return (
    <span class="mini-board">
      {lines.map(({ board, row }) => {
        if (!shown[row]) return null;
        const line = { guess: guessOf(shown[row]), pattern: patternsOf(shown[row])[board] };
        const marked = tiles.filter((tile) => tile.board === board && tile.row === row).map(({ col }) => col);
        return look.Row ? <look.Row {...line} /> : <MiniRow {...line} marked={marked} />;
      })}
    </span>
  );
}

/** @param {{repair: Repair, isFirst: boolean}} props */
const Fix = ({ repair, isFirst }) => (
  <Button
    kind={isFirst ? "small primary" : "small"}
    aria-label={fixName(repair)}
    onClick={() => apply(repair)}
  >
    {say("Fix")}
  </Button>
);

/** @param {Repair} repair */
function apply({ rows, list, level, drops }) {
  replaceGame({
    rows: reopened(rows),
    ...(list && { list, topN: 0 }),
    ...(level && { game: level }),
    ...(drops.includes("friends") && { friends: [] }),
    ...(drops.includes("clues") && { gray: "", green: "", yellow: "" }),
  });
  notify(say("Fixed."), { action: { label: say("Undo"), run: undo } });
}
