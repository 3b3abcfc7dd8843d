/** The Watch tab: the solver plays an answer that it is not told, row by row. */

import { guessOf, patternsOf } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { answerArea, letterBox } from "../../ui/answers.js";
import { field } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { announce } from "../../ui/notices.js";
import { miniRow } from "../../ui/tiles.js";
import { currentSetup, requestFor } from "./setup.js";

/** @param {AbortSignal} lifetime */
export function watchView(lifetime) {
  const area = answerArea(lifetime, { reveal: true });
  const box = letterBox("", () => {}, {
    placeholder: currentSetup().absurdle ? "the adversary" : "a random one",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const answers = box.value.split(/[\s,+]+/).filter(Boolean);
    const request = { ...requestFor(currentSetup()), answers, seed: Date.now() };
    void area.show(async (signal) => replay(await ask("lab.play", request, { signal })));
  };
  const start = el("button", { class: "button primary" }, "Watch");
  return [
    el(
      "form",
      { class: "lab-start", onsubmit },
      field(currentSetup().boards > 1 ? "Answers, one a board" : "Answer", box),
      start,
    ),
    area.node,
  ];
}

/** @param {{rows: string[], left: number[][], outcome: string}} game */
function replay({ rows, left, outcome }) {
  const items = rows.map((row, turn) => {
    const boards = patternsOf(row).map((pattern, board) => {
      const note = left[turn][board] ? `${number(left[turn][board])} left` : "solved";
      return el(
        "span",
        { class: "lab-board" },
        pattern && [miniRow(guessOf(row), pattern), el("span", { class: "muted small" }, note)],
      );
    });
    return el("li", { style: { "--turn": turn } }, boards);
  });
  const ending = `Solved in ${rows.length}${outcome === "lost" ? ", which is too late to win" : ""}.`;
  announce(ending);
  return el(
    "div",
    { class: "stack lab-replay" },
    el("ol", {}, items),
    el("p", { style: { "--turn": rows.length } }, el("strong", {}, ending)),
  );
}
