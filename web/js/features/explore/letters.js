/** The heat map: which letters the words left have, and in which slots. */

import { gameRequest, range } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { number, percent, plural } from "../../ui/format.js";
import { answerArea } from "../../ui/old/answers.js";
import { segmented } from "../../ui/old/controls.js";
import { el } from "../../ui/old/dom.js";

/** @typedef {import("../../solver/replies.js").BoardLetters} BoardLetters */

const ABOUT = {
  words: "How many of the words left have each letter, in each slot and anywhere.",
  chance: "The chance that the answer has each letter, in each slot and anywhere.",
};

/** @param {AbortSignal} lifetime */
export function lettersView(lifetime) {
  const { game } = getState();
  const area = answerArea(lifetime);
  /** @param {keyof typeof ABOUT} measure */
  const draw = (measure) =>
    area.show(async (signal) => {
      const request = { game: gameRequest(game), by_chance: measure === "chance" };
      /** @type {BoardLetters[]} */
      const boards = await ask("explore.letters", request, { signal });
      const maps = boards.map((board, index) => {
        const caption = `${game.boards > 1 ? `Board ${index + 1}: ` : ""}${plural(board.count, "word")}`;
        return board.count
          ? heatMap(board, caption, measure === "chance" ? percent : number)
          : el("p", {}, caption);
      });
      return [el("p", { class: "muted small" }, ABOUT[measure]), ...maps];
    });
  void draw("words");
  return [
    !game.absurdle &&
      segmented(
        "Show",
        [
          ["words", "Words"],
          ["chance", "Chance"],
        ],
        "words",
        draw,
      ),
    area.node,
  ];
}

/** @param {BoardLetters} board @param {string} caption @param {(value: number) => string} write */
function heatMap({ letters }, caption, write) {
  const hottest = Math.max(...letters.map(({ slots }) => Math.max(...slots)));
  const headings = ["Letter", ...range(letters[0].slots.length).map((slot) => slot + 1), "Any"];
  const rows = letters.map(({ letter, words, slots }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, capital(letter)),
      slots.map((value) =>
        el("td", { style: { "--heat": (value / hottest) ** 0.6 } }, value ? write(value) : ""),
      ),
      el("td", { class: "any" }, write(words)),
    ),
  );
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  const grid = el(
    "table",
    { class: "heat-map" },
    el("caption", {}, caption),
    el("thead", {}, head),
    el("tbody", {}, rows),
  );
  return el("div", { class: "table-frame", tabindex: 0, role: "group", "aria-label": caption }, grid);
}
