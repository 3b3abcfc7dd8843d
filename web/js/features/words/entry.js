/** A word's entry: its meanings, and whether it has been the answer. */

import { gameRequest, guessOf, normalize } from "../../game/game.js";
import { playWord } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { longDate, number } from "../../ui/format.js";
import { answerArea, letterBox } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { button, el } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";

/** @typedef {import("../../solver/replies.js").Entry} Entry */

const SHOWN_SENSES = 4;

/** @param {string} [tapped] A word on screen. Without one, the player types a word or picks one of their rows. */
export function openEntry(tapped) {
  const { body, close, signal } = openSheet({ title: tapped ? capital(tapped) : "Look up a word" });
  const area = answerArea(signal);
  /** @param {string} text */
  const show = (text) =>
    area.show(async (signal) => {
      const [word, { length }] = [normalize(text), getState().game];
      if ([...word].length < length) return el("p", { class: "muted" }, `Type a word of ${length} letters.`);
      const entry = await entryOf(word, signal);
      return [meanings(entry, SHOWN_SENSES), uses(entry), tapped ? playButton(word, close) : null];
    });
  body.append(...(tapped ? [] : chooser(show)), area.node);
  void show(tapped ?? "");
}

/** @param {string} word @param {AbortSignal} signal @returns {Promise<Entry>} */
export const entryOf = (word, signal) =>
  ask("lexicon.look_up", { game: gameRequest(getState().game), word }, { signal });

/** @param {(word: string) => unknown} show */
function chooser(show) {
  const box = letterBox("", show, { class: "word" });
  /** @param {string} word */
  const pick = (word) => {
    box.value = word;
    show(word);
  };
  const played = [...new Set(getState().game.rows.map(guessOf))];
  const chips = played.map((word) => button(capital(word), () => pick(word), "small"));
  return [
    field("Word", box, "What it means, and whether it has been the answer."),
    el("div", { class: "cluster" }, chips),
  ];
}

/** @param {string} word @param {() => void} close */
function playButton(word, close) {
  const play = () => {
    close();
    playWord(word);
  };
  return button(`Play ${capital(word)}`, play, "primary");
}

/** @param {Entry} entry @param {number} most */
export function meanings({ word, known, senses }, most) {
  if (!senses?.length) {
    const lack = senses
      ? "Our dictionary does not have"
      : "Our dictionary is for the English lists, so it lacks";
    const listed = known ? "The game accepts it." : "It is not on the word list.";
    return el("p", { class: "muted" }, `${lack} ${capital(word)}. ${listed}`);
  }
  const items = senses.slice(0, most).map(({ part, text, of }) => {
    const label = of === word ? part : `${part}, from ${capital(of)}`;
    return el("p", {}, el("i", { class: "muted" }, label), ` ${text}`);
  });
  return el("div", { class: "stack" }, items);
}

/** @param {Entry} entry */
function uses({ used, until }) {
  if (!used || !until) return null;
  const days = used.map((use) => `${longDate(use.date)} (puzzle ${number(use.number)})`);
  const verdict = days.length
    ? `It was the answer on ${days.join(", and on ")}.`
    : "Not among the past answers.";
  const reach = `Tilewise knows the answers up to ${longDate(until)}, and those of your own games since.`;
  return el("p", { class: "callout" }, el("b", {}, verdict), ` ${reach}`);
}
