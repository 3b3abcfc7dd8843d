/** The card of one row: its scores, its sentence, and the plausible words that it left. */

import { face } from "../../ui/capitals.js";
import { number, plural } from "../../ui/format.js";
import { bar } from "../../ui/old/controls.js";
import { el } from "../../ui/old/dom.js";
import { miniRow } from "../../ui/old/tiles.js";
import { TOP_SCORE } from "./chart.js";

/**
 * @typedef {import("../../solver/replies.js").Move} Move
 * @typedef {import("../../solver/replies.js").Review} Review
 */

/** @param {Review} review @param {number} row @param {Set<number>} opened The rows whose words show, which outlasts a redrawing. */
export function moveCard(review, row, opened) {
  const { guess, pattern, likely_before, likely_after, after, skill, luck, sentence, estimate } =
    review.rows[row];
  const tiles = pattern
    .split("/")
    .filter(Boolean)
    .map((each) => miniRow(guess, each));
  const words = wordsLeft(review, row, opened);
  const counts = el("b", {}, `${number(likely_before)} → ${after ? number(likely_after) : "solved"}`);
  const onclick = () => words?.toggleAttribute("open");
  return el(
    "li",
    { class: "card review-move" },
    el("div", { class: "spread", onclick }, el("span", { class: "cluster" }, tiles), counts),
    el("div", { class: "review-scores" }, meter("Skill", skill, estimate), meter("Luck", luck, false)),
    sentence ? el("p", {}, sentence) : el("progress", { "aria-label": "Judging" }),
    words,
  );
}

/** @param {string} name @param {number | null} score @param {boolean} estimate */
const meter = (name, score, estimate) =>
  score !== null &&
  el(
    "span",
    {},
    el("span", { class: "muted small" }, name),
    bar(score / TOP_SCORE),
    el("b", {}, estimate && "~", score),
  );

/** The winning row left nothing, so it opens to the words that it was chosen from. @param {Review} review @param {number} row @param {Set<number>} opened */
function wordsLeft({ rows, answers }, row, opened) {
  const move = rows[row].after ? rows[row] : rows[row - 1];
  if (!move) return null;
  const count = plural(move.likely_after, move.likely_after < move.after ? "likely word" : "word");
  const lists = move.words.flatMap((words, board) =>
    words.length
      ? [
          answers.length > 1 && el("b", { class: "small" }, `Board ${board + 1}`),
          wordList(words, answers[board]),
        ]
      : [],
  );
  const ontoggle = () => (details.open ? opened.add(row) : opened.delete(row));
  /** @type {HTMLDetailsElement} */
  const details = el(
    "details",
    { open: opened.has(row), ontoggle },
    el("summary", {}, move === rows[row] ? `${count} left` : `Chosen from ${count}`),
    lists,
    el("p", { class: "muted small" }, unlisted(move)),
  );
  return details;
}

/** @param {string[]} words @param {string | null} answer */
function wordList(words, answer) {
  const items = words.map((word) =>
    el("li", { class: "word" }, word === answer ? el("mark", {}, face(word)) : face(word)),
  );
  return el("ul", { class: "review-words", style: { "--letters": [...words[0]].length } }, items);
}

/** @param {Move} move */
function unlisted({ words, likely_after, after }) {
  const [more, rare] = [likely_after - words.flat().length, after - likely_after];
  const parts = [more > 0 && `${number(more)} less likely`, rare > 0 && plural(rare, "rare word")].filter(
    Boolean,
  );
  return parts.length > 0 && `Not shown: ${parts.join(" and ")}.`;
}
