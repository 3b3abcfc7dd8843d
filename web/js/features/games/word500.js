/** Word500: the tiles stay plain, and each row has counters of its greens, its yellows and the rest. */

import { patternsOf } from "../../game/game.js";
import { turnTile } from "../../state/entry.js";
import { watch } from "../../state/store.js";
import { byId, el, fill, set } from "../../ui/old/dom.js";
import { colourName, STATES } from "../../ui/tiles.js";

/** The digits of the counters, from the left. The last only follows the others. */
const DIGITS = [2, 1, 0];

/** @param {string} pattern */
const countsOf = (pattern) =>
  DIGITS.map((digit) => [...pattern].filter((each) => each === `${digit}`).length);

/** @param {string} pattern */
function spoken(pattern) {
  const [greens, yellows] = countsOf(pattern);
  return `${greens} ${colourName(2)}, ${yellows} ${colourName(1)}`;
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
  coaching: "Tap the counters to match your game.",
  help: "Type each word that you played. Then tap the square counter once for each letter in place, and the round one once for each that belongs elsewhere. The keys 1 and 2 do the same.",
  row: (guess, pattern) => el("span", {}, el("span", { class: "word" }, guess), ` ${spoken(pattern)}`),
  start() {
    const stop = watch(({ model }) => [model], paint);
    return () => {
      stop();
      for (const counters of byId("boards").querySelectorAll(".counters")) counters.remove();
    };
  },
};

/** Counters are changed in place, so that focus stays on them. @param {import("../../state/types.js").State} state */
function paint({ game: { rows, referee } }) {
  byId("boards")
    .querySelectorAll(".line")
    .forEach((line, row) => {
      const counters = line.querySelector(".counters") ?? line.appendChild(makeCounters(row));
      const counts = rows[row] ? countsOf(patternsOf(rows[row])[0]) : [];
      DIGITS.forEach((digit, place) => {
        const count = counts[place];
        set(fill(/** @type {HTMLElement} */ (counters.children[place]), count ?? ""), {
          "data-count": count,
          "aria-label": `Row ${row + 1}, ${digit ? colourName(digit) : "not in the word"}: ${count ?? "empty"}`,
          disabled: count === undefined || !digit || Boolean(referee),
        });
      });
    });
}

/** @param {number} row */
const makeCounters = (row) =>
  el(
    "span",
    { class: "counters" },
    DIGITS.map((digit, place) =>
      el("button", {
        type: "button",
        class: `counter ${STATES[digit]}`,
        onclick: () => turnTile(row, place, 0),
      }),
    ),
  );
