/** The Openers tab: the best and the worst first guesses of a strategy. */

import { ask } from "../../state/python.js";
import { face } from "../../ui/capitals.js";
import { answerArea } from "../../ui/old/answers.js";
import { table } from "../../ui/old/controls.js";
import { button, el, fill, set } from "../../ui/old/dom.js";
import { currentSetup, describe, requestFor, titleOf } from "./setup.js";

const SHOWN = 20;

/** The heading and the form of each unit's scores. @type {Record<string, [string, (score: number) => string]>} */
const SCORES = {
  guesses: ["Expected guesses", (score) => score.toFixed(3)],
  bits: ["Bits", (score) => score.toFixed(3)],
  share: ["Ruled out", (score) => `${(100 * score).toFixed(2)}%`],
  words: ["Largest group", (score) => score.toLocaleString("en-GB")],
  percent: ["Score", (score) => `${score.toFixed(4)}%`],
  points: ["Points", (score) => score.toLocaleString("en-GB")],
};

/** @param {AbortSignal} lifetime */
export function openersView(lifetime) {
  const area = answerArea(lifetime, { reveal: true });
  /** @param {boolean} worst */
  const rank = (worst) =>
    area.show(async (signal) => {
      const setup = { ...currentSetup(), limit: SHOWN };
      const bar = el("progress", { "aria-label": "Openers searched" });
      fill(area.node, el("div", { class: "lab-progress" }, bar));
      /** @param {{progress: number}} step */
      const onSlice = ({ progress }) => set(bar, { value: progress || null });
      /** @type {import("../../solver/replies.js").Advice} */
      const { unit, suggestions } = await ask(
        "lab.openers",
        { ...requestFor(setup), worst },
        { signal, onSlice },
      );
      const [heading, write] = SCORES[unit];
      const rows = suggestions.map(({ word, rank, score, estimate }) => [
        el("span", { class: "word" }, face(word)),
        rank,
        `${estimate ? "about " : ""}${write(score)}`,
      ]);
      return table(
        ["Word", "Rank", heading],
        rows,
        `${worst ? "Worst" : "Best"} openers: ${titleOf(setup)}, ${describe(setup)}`,
      );
    });
  const buttons = [
    button("Rank the best", () => rank(false), "primary"),
    button("Rank the worst", () => rank(true)),
  ];
  return [el("div", { class: "cluster" }, buttons), area.node];
}
