/** A guess's groups as boxes whose areas are their chances. */

import { say, sayCount, sentences } from "../../messages.js";
import { capital } from "../../ui/capitals.js";
import { number, percent } from "../../ui/format.js";
import { STATES } from "../../ui/tiles.js";

/** @typedef {import("../../solver/replies.js").Group} Group */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const WHOLE = { x: 0, y: 0, width: 360, height: 190 };
const SMALLEST_AREA = 12;
/** The room that a label takes, in the units of `WHOLE`. */
const [LINE, CHARACTER, CAPITAL, TILE, MARGIN] = [14, 6.4, 8.4, 9, 4];

/**
 * @param {object} props
 * @param {Group[]} props.groups The one with the most words first.
 * @param {string} props.word
 */
export function Treemap({ groups, word }) {
  const most = groups[0].count;
  const label = sentences(
    sayCount("{word} makes {count} group.", "{word} makes {count} groups.", groups.length, {
      word: capital(word),
    }),
    sayCount("The largest has {count} {term.word}.", "The largest has {count} {term.words}.", most),
  );
  const likeliestFirst = [...groups].sort((a, b) => b.chance - a.chance);
  return (
    <svg class="treemap" viewBox={`0 0 ${WHOLE.width} ${WHOLE.height}`} role="img" aria-label={label}>
      {layOut(likeliestFirst, WHOLE).map(([group, box]) => (
        <Cell key={group.pattern} group={group} box={box} isWorst={group.count === most && most > 1} />
      ))}
    </svg>
  );
}

/**
 * Halve the groups by chance, and the box along its longer side.
 * @param {Group[]} groups
 * @param {Box} box
 * @returns {[Group, Box][]}
 */
function layOut(groups, box) {
  if (groups.length === 1 || box.width * box.height < SMALLEST_AREA) return [[groups[0], box]];
  const total = groups.reduce((sum, { chance }) => sum + chance, 0);
  let [cut, taken] = [1, groups[0].chance];
  while (taken + groups[cut].chance / 2 < total / 2) taken += groups[cut++].chance;
  const [side, start] =
    box.width > box.height ? /** @type {const} */ (["width", "x"]) : /** @type {const} */ (["height", "y"]);
  const size = (box[side] * taken) / total;
  return [
    ...layOut(groups.slice(0, cut), { ...box, [side]: size }),
    ...layOut(groups.slice(cut), { ...box, [start]: box[start] + size, [side]: box[side] - size }),
  ];
}

/**
 * A box shows as much as it has room for: its number of words, then its colours, then its likeliest word.
 * @param {{group: Group, box: Box, isWorst: boolean}} props
 */
function Cell({ group: { pattern, count, chance, words }, box, isWorst }) {
  const [width, room] = [box.width - MARGIN, Math.floor((box.height - 1) / LINE)];
  const likeliest = words[0].length * CAPITAL <= width && capital(words[0]);
  const inFull = sayCount("{count} {term.word}", "{count} {term.words}", count);
  const size = [inFull, number(count)].find((text) => text.length * CHARACTER <= width);
  const hasColours = room >= 2 && pattern.length * TILE <= width;
  const wanted =
    count === 1 ? [likeliest || size] : [size, likeliest && `${likeliest}…`.slice(0, width / CAPITAL)];
  const lines = wanted.filter(Boolean).slice(0, room - Number(hasColours));
  const [x, top] = [
    box.x + box.width / 2,
    box.y + (box.height - LINE * (lines.length + Number(hasColours))) / 2,
  ];
  return (
    <g class={isWorst ? "worst" : undefined}>
      <title>
        {say("{size}, {chance}: {words}", { size: inFull, chance: percent(chance), words: words.join(" ") })}
      </title>
      <rect class="box" {...box} rx={2} />
      {hasColours &&
        [...pattern].map((digit, slot) => (
          <rect
            class={STATES[Number(digit)]}
            x={x + (slot - pattern.length / 2) * TILE}
            y={top + (LINE - TILE) / 2}
            width={TILE}
            height={TILE}
            rx={STATES[Number(digit)] === "present" ? TILE / 2 : 1}
          />
        ))}
      {lines.map((text, line) => (
        <text x={x} y={top + (line + Number(hasColours) + 0.5) * LINE}>
          {text}
        </text>
      ))}
    </g>
  );
}
