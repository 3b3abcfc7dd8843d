/** Word500: the tiles stay plain, and each row has counters of its greens, its yellows and the rest. */

import { patternsOf } from "../../game/game.js";
import { say } from "../../messages.js";
import { changeSettings } from "../../state/actions.js";
import { turnTile } from "../../state/entry.js";
import { live } from "../../state/store.js";
import { Segmented } from "../../ui/controls.js";
import { colourName, STATES, Word } from "../../ui/tiles.js";

/** The digits of the counters, from the left. The last only follows the others. */
const DIGITS = [2, 1, 0];

/** @param {string} pattern */
const countsOf = (pattern) =>
  DIGITS.map((digit) => [...pattern].filter((each) => each === `${digit}`).length);

/** @param {string} pattern */
function spoken(pattern) {
  const [greens, yellows] = countsOf(pattern);
  return say("{greens} {term.green}, {yellows} {term.yellow}", { greens, yellows });
}

/** Add one to a counter, or go round to 0. Yellows make room for a green. @param {string} pattern @param {number} counter */
function turned(pattern, counter) {
  const [{ length }, [before, yellows]] = [pattern, countsOf(pattern)];
  const greens = counter === 0 ? (before + 1) % (length + 1) : before;
  const room = length - greens;
  const after = counter === 1 ? (yellows + 1) % (room + 1) : Math.min(yellows, room);
  return ("2".repeat(greens) + "1".repeat(after)).padEnd(length, "0");
}

/** @type {import("../../state/types.js").Look} */
export const look = {
  plainTiles: true,
  turned,
  spoken,
  get coaching() {
    return say("Tap the counters to match your game.");
  },
  get help() {
    return say(
      "Type each word that you played. Then tap the square counter once for each letter in place, and the round one once for each that belongs elsewhere. The keys 1 and 2 do the same.",
    );
  },
  Row: ({ guess, pattern }) => (
    <span>
      <Word word={guess} /> {spoken(pattern)}
    </span>
  ),
  RowEnd: Counters,
  Setup: Levels,
};

/** The level decides which words can be the answer, so it is asked before the first row. */
function Levels() {
  const { game } = live;
  if (game.referee || game.secret) return null;
  return (
    <Segmented
      label={say("Which level are you playing?")}
      options={[
        ["word500-standard", say("Standard")],
        ["word500-plus", say("Standard+")],
        ["word500", say("Any word")],
      ]}
      value={game.game}
      onChange={(level) => changeSettings({ game: level })}
    />
  );
}

/** @param {{row: number}} props */
function Counters({ row }) {
  const { rows, referee } = live.game;
  const counts = rows[row] ? countsOf(patternsOf(rows[row])[0]) : [];
  return (
    <span class="counters">
      {DIGITS.map((digit, place) => (
        <button
          type="button"
          class={`counter ${STATES[digit]}`}
          data-count={counts[place]}
          aria-label={say("Row {row}, {colour}: {tiles}", {
            row: row + 1,
            colour: digit ? colourName(digit) : say("not in the word"),
            tiles: counts[place] ?? say("empty"),
          })}
          disabled={!rows[row] || !digit || Boolean(referee)}
          onClick={() => turnTile(row, place, 0)}
        >
          {counts[place]}
        </button>
      ))}
    </span>
  );
}
