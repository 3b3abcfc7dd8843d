/** "Why this word?": the groups that a guess would make of the words left. */

import { gameRequest, normalize } from "../../game/game.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { number, percent, plural } from "../../ui/format.js";
import { answerArea, letterBox } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { button, el } from "../../ui/old/dom.js";
import { figures } from "../../ui/old/figures.js";
import { miniRow } from "../../ui/old/tiles.js";
import { entryOf, meanings } from "../words/entry.js";
import { treemap } from "./treemap.js";

/** @typedef {import("../../solver/replies.js").Group} Group */
/** @typedef {import("../../solver/replies.js").Explanation} Explanation */

const LISTED = 8;
const MORE = 100;

/** @param {string | undefined} first @param {(word: string) => void} play @param {AbortSignal} lifetime */
export function whyView(first, play, lifetime) {
  const { game, advice } = getState();
  const area = answerArea(lifetime);
  /** @param {string} text */
  const explain = (text) =>
    area.show(async (signal) => {
      const word = normalize(text);
      if ([...word].length < game.length) {
        return el(
          "p",
          { class: "muted" },
          `Type a word of ${game.length} letters to see what it would tell you.`,
        );
      }
      const answer = await ask("explore.why", { game: gameRequest(game), word }, { signal });
      return [meaningOf(word, signal), ...[reply(answer, () => play(word))].flat()];
    });
  const word = first ?? advice?.suggestions[0]?.word ?? "";
  void explain(word);
  return [field("Any word", letterBox(word, explain, { class: "word" })), area.node];
}

/** The dictionary may still have to be fetched, and the groups do not wait for it. @param {string} word @param {AbortSignal} signal */
function meaningOf(word, signal) {
  const node = el("div");
  entryOf(word, signal).then(
    (entry) => entry.senses && node.append(meanings(entry, 2)),
    () => node.remove(),
  );
  return node;
}

/** @param {{boards: (Explanation | null)[], known: boolean, violation: string | null}} answer @param {() => void} play */
function reply({ boards, known, violation }, play) {
  const word = capital(boards.find(Boolean)?.word ?? "");
  if (!word) return el("p", { class: "muted" }, "The game is won: there is nothing left to find out.");
  const doubt = violation
    ? `${getState().game.ultra ? "Ultra hard" : "Hard"} mode refuses it: ${violation}.`
    : !known && `${word} is not on the word list.`;
  return [
    doubt && el("p", { class: "callout warn" }, doubt),
    ...boards.flatMap((board, index) =>
      board ? [boards.length > 1 && el("h3", {}, `Board ${index + 1}`), ...picture(board)] : [],
    ),
    button(`Play ${word}`, play, "primary"),
  ];
}

/** @param {Explanation} explanation */
function picture({ word, groups, chance, bits, expected_left: expected, worst_left: worst }) {
  const { absurdle } = getState().game;
  /** @type {[string, string]} */
  const average = ["left on average", expected < 100 ? expected.toFixed(1) : number(expected)];
  const win = chance ? `It wins at once ${percent(chance)} of the time.` : "It cannot be the answer.";
  return [
    figures([
      [groups.length === 1 ? "group" : "groups", number(groups.length)],
      ...(absurdle ? [] : [average]),
      [absurdle ? "left after it" : "left at worst", number(worst)],
    ]),
    treemap(groups, word),
    el(
      "p",
      { class: "muted small" },
      "Each box holds the words that would give the same colours. ",
      absurdle
        ? "Absurdle keeps a box with the most words."
        : `A larger box is likelier, and the marked one is the worst case. ${capital(word)} tells you ${bits.toFixed(2)} bits. ${win}`,
    ),
    groupList(word, groups, LISTED),
  ];
}

/** @param {string} word @param {Group[]} groups @param {number} shown @returns {HTMLElement} */
function groupList(word, groups, shown) {
  const rest = groups.slice(shown);
  const more = el("details", {}, el("summary", {}, plural(rest.length, "more group")));
  more.addEventListener("toggle", () => more.append(groupList(word, rest, MORE)), { once: true });
  const items = groups
    .slice(0, shown)
    .map(({ pattern, count, chance, words }) =>
      el(
        "li",
        {},
        miniRow(word, pattern),
        el("span", {}, plural(count, "word"), !getState().game.absurdle && ` · ${percent(chance)}`),
        el("span", { class: "why-words muted small" }, words.join(" ") + (count > words.length ? " …" : "")),
      ),
    );
  return el("div", {}, el("ul", { class: "why-groups" }, items), rest.length > 0 && more);
}
