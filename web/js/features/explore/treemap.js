/** A guess's groups as boxes whose areas are their chances. */

import { capital } from "../../ui/capitals.js";
import { number, percent, plural } from "../../ui/format.js";
import { svg } from "../../ui/old/dom.js";

/** @typedef {import("./why.js").Group} Group */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const WHOLE = { x: 0, y: 0, width: 360, height: 150 };
const SMALLEST_AREA = 12;

/** @param {Group[]} groups The one with the most words first. @param {string} word */
export function treemap(groups, word) {
  const label = `${capital(word)} makes ${plural(groups.length, "group")}. The largest has ${plural(groups[0].count, "word")}.`;
  const boxes = layOut(
    [...groups].sort((a, b) => b.chance - a.chance),
    WHOLE,
  );
  return svg(
    "svg",
    { class: "treemap", viewBox: `0 0 ${WHOLE.width} ${WHOLE.height}`, role: "img", "aria-label": label },
    boxes.map(([group, box]) => cell(group, box, group.count === groups[0].count && group.count > 1)),
  );
}

/** Halve the groups by chance, and the box along its longer side. @param {Group[]} groups @param {Box} box @returns {[Group, Box][]} */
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

/** @param {Group} group @param {Box} box @param {boolean} worst */
function cell({ count, chance, words }, box, worst) {
  const name = count === 1 && box.width > 9 * words[0].length + 4 ? capital(words[0]) : number(count);
  const fits = box.height > 14 && box.width > 7 * name.length + 4;
  return svg(
    "g",
    { class: worst && "worst" },
    svg("title", {}, `${plural(count, "word")}, ${percent(chance)}: ${words.join(" ")}`),
    svg("rect", { ...box, rx: 2 }),
    fits && svg("text", { x: box.x + box.width / 2, y: box.y + box.height / 2 }, name),
  );
}
