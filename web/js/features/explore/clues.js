/** Clues without rows: for when you know the letters, but not the guesses that showed them. */

import { gameRequest, hasClues } from "../../game/game.js";
import { say } from "../../messages.js";
import { replaceGame } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { dispatch, getState, isConcealed } from "../../state/store.js";
import { plural } from "../../ui/format.js";
import { answerArea, letterBox, problem } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { button, el } from "../../ui/old/dom.js";

const NO_CLUES = { gray: "", green: "", yellow: "" };
const NAMED = 12;

/** @param {() => void} close @param {AbortSignal} lifetime */
export function cluesView(close, lifetime) {
  const { game, stored } = getState();
  if (game.boards > 1) return el("p", { class: "muted" }, "Clues need a game with one board.");
  const [area, clues] = [
    answerArea(lifetime),
    { gray: game.gray, green: game.green, yellow: game.yellow, ...stored.typedClues },
  ];
  /** @param {AbortSignal} signal @returns {Promise<import("../../state/types.js").Status>} */
  const check = (signal) =>
    ask("game.status", { game: gameRequest({ ...game, ...clues }), limit: NAMED }, { signal });
  const preview = () => area.show(async (signal) => wordsLeft((await check(signal)).boards[0]));
  /** @param {typeof clues} chosen */
  const use = (chosen) => {
    replaceGame({
      gray: chosen.gray.trim(),
      green: chosen.green.trim(),
      yellow: chosen.yellow.trim(),
      typedClues: null,
    });
    close();
  };
  /** Clues that Python refuses never reach the game. @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    void area.show((signal) => check(signal).then(() => void use(clues)));
  };
  /** @param {keyof typeof clues} colour @param {string} label @param {string} help */
  const box = (colour, label, help) => {
    const control = letterBox(clues[colour], (text) => {
      clues[colour] = text;
      const isEmpty = !Object.values(clues).join("") && !hasClues(game);
      dispatch({ type: "typeClues", clues: isEmpty ? null : { ...clues } });
      void preview();
    });
    return field(label, control, help);
  };
  void preview();
  return el(
    "form",
    { class: "stack", onsubmit },
    box("gray", "Grey letters", "Not in the word, as in aistn."),
    box("green", say("{term.Green} letters"), "Each with its slot, from 1: e4, r5."),
    box("yellow", say("{term.Yellow} letters"), "Each with the slots where it is not: r12, f3."),
    area.node,
    el(
      "div",
      { class: "cluster" },
      el("button", { class: "button primary" }, "Use these clues"),
      hasClues(game) && button("Remove the clues", () => use(NO_CLUES)),
    ),
  );
}

/** @param {import("../../state/types.js").BoardStatus} board */
function wordsLeft({ count, candidates }) {
  if (!count) return problem("No word on this list fits.");
  if (isConcealed(getState())) return null;
  const named = candidates.map(({ word }) => word).join(" ") + (count > candidates.length ? " …" : "");
  return el("p", { class: "callout" }, el("strong", {}, `${plural(count, "word")}: `), named);
}
