/** Sacrifice words: guesses that are played to test letters, not to win. */

import { gameRequest, hasClues } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital, face } from "../../ui/capitals.js";
import { answerArea, letterBox } from "../../ui/old/answers.js";
import { field, table } from "../../ui/old/controls.js";
import { button, el, set } from "../../ui/old/dom.js";

/** @typedef {import("../../solver/replies.js").Sacrifice} Sacrifice */

const SHOWN = 30;

/** @param {(word: string) => void} play @param {AbortSignal} lifetime */
export function sacrificeView(play, lifetime) {
  const { game } = getState();
  const [area, wanted] = [answerArea(lifetime), { letters: "", positions: "" }];
  /** @param {Partial<typeof wanted>} change */
  const find = (change) => {
    Object.assign(wanted, change);
    return area.show(async (signal) => {
      if (!(wanted.letters + wanted.positions).trim() && !game.rows.length && !hasClues(game)) {
        return el(
          "p",
          { class: "muted" },
          "Type the letters to test. Once you have played a row, they are found for you.",
        );
      }
      const request = { game: gameRequest(game), options: { pool: game.pool }, ...wanted, limit: SHOWN };
      return ranking(await ask("explore.sacrifice", request, { signal }), play);
    });
  };
  void find({});
  return [
    el("p", { class: "muted small" }, "A guess that cannot win may still settle several letters at once."),
    el(
      "div",
      { class: "explore-pair" },
      field(
        "Letters to test",
        letterBox("", (letters) => find({ letters }), { placeholder: "hml" }),
      ),
      field(
        "In these slots",
        letterBox("", (positions) => find({ positions }), { placeholder: "h1, t5" }),
      ),
    ),
    area.node,
  ];
}

/** @param {{unit: string, suggestions: Sacrifice[]}} found @param {(word: string) => void} play */
function ranking({ unit, suggestions }, play) {
  const inBits = unit === "bits";
  const rows = suggestions
    .filter(({ score }) => score > 1e-9)
    .map(({ word, tests, score }) => [
      set(
        button(face(word), () => play(word), "small word"),
        { "aria-label": `Play ${word}` },
      ),
      tests === word ? "every letter" : [...capital(tests)].join(" "),
      inBits ? score.toFixed(2) : score,
    ]);
  if (!rows.length)
    return el(
      "p",
      { class: "muted" },
      inBits ? "There is nothing left to test." : "No guess that is allowed has these letters.",
    );
  const caption = inBits ? "These best tell the words left apart" : "A point for each letter and each slot";
  return table(["Play", "Tests", inBits ? "Bits" : "Points"], rows, caption);
}
