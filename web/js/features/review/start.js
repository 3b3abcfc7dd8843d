/** What a review needs to hear first, when the board does not hold a finished game. */

import { patternOf } from "../../game/colours.js";
import { guessOf, isWord, MAX_ROWS } from "../../game/game.js";
import { act } from "../../state/actions.js";
import { spell } from "../../state/spelling.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { letterBox, problem } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { button, el, fill } from "../../ui/old/dom.js";

/** Throws unless the text holds words of the game's length. @param {string} text @param {number} most */
function wordsIn(text, most) {
  const { length } = getState().game;
  const words = text
    .split(/[\s,;.]+/)
    .map(spell)
    .filter(Boolean);
  const bad = words.find((word) => !isWord(word) || [...word].length !== length);
  if (bad) throw new Error(`${capital(bad)} is not a word of ${length} letters.`);
  if (!words.length || words.length > most)
    throw new Error(most > 1 ? `Type from 1 to ${most} words.` : "Type one word.");
  return words;
}

/** @param {string} label @param {string} help @param {string} action @param {(text: string) => void} use May throw. */
function wordsForm(label, help, action, use) {
  const [input, trouble] = [letterBox("", () => {}, { required: true }), el("div")];
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    try {
      use(input.value);
    } catch (error) {
      fill(trouble, problem(error));
    }
  };
  const submit = el("button", { class: "button" }, action);
  return el("form", { class: "stack", onsubmit }, field(label, input, help), trouble, submit);
}

/** For an empty board. @param {() => void} then */
export const guessesForm = (then) =>
  wordsForm(
    "Your guesses, in order",
    "End with the answer. The colours fill themselves in.",
    "Review",
    (text) => {
      const words = wordsIn(text, MAX_ROWS);
      const answer = words[words.length - 1];
      const rows = words
        .slice(0, words.indexOf(answer) + 1)
        .map((word) => `${word}:${patternOf(word, answer)}`);
      act({ type: "load", rows, mine: true });
      then();
    },
  );

/** For rows that were typed, but perhaps not coloured. @param {boolean} isFull @param {(answer: string) => void} then */
export function endings(isFull, then) {
  const last = guessOf(String(getState().game.rows.at(-1)));
  /** @param {string} answer */
  const use = (answer) => {
    act({ type: "fillColours", answers: [answer] });
    then(answer);
  };
  return [
    el("p", {}, "If you have finished, the colours can fill themselves in."),
    button(`${capital(last)} was right`, () => use(last), "primary"),
    isFull && wordsForm("Or what was the word?", "", "Review the loss", (text) => use(wordsIn(text, 1)[0])),
  ];
}
