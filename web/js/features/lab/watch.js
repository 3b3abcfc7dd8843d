/** The Watch tab: the solver plays an answer that it is not told, row by row. */

import { guessOf, patternsOf } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { spell } from "../../state/spelling.js";
import { number } from "../../ui/format.js";
import { announce } from "../../ui/notices.js";
import { answerArea, letterBox } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { el } from "../../ui/old/dom.js";
import { gameRow } from "../../ui/old/tiles.js";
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
    const answers = spell(box.value)
      .split(/[\s,]+|(?<=\p{L})\+/u)
      .filter(Boolean);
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

/** @typedef {import("../../solver/replies.js").Playback} Replay */

/** @param {Replay} game */
function replay(game) {
  const { rows, left, outcome } = game;
  const ending = `Solved in ${rows.length}${outcome === "lost" ? ", which is too late to win" : ""}.`;
  announce(ending);
  return el(
    "div",
    { class: "stack lab-replay" },
    el(
      "div",
      { class: "lab-boards" },
      left[0].map((_, board) => boardOf(game, board)),
    ),
    el("p", { style: { "--turn": rows.length } }, el("strong", {}, ending)),
  );
}

/** @param {Replay} game @param {number} board */
function boardOf({ rows, left }, board) {
  const items = rows.map((row, turn) => {
    const [pattern, count] = [patternsOf(row)[board], left[turn][board]];
    const note = el("span", { class: "muted small" }, count ? `${number(count)} left` : "solved");
    return pattern && el("li", { style: { "--turn": turn } }, gameRow(guessOf(row), pattern), note);
  });
  return el("ol", { "aria-label": `Board ${board + 1}` }, items);
}
