/** What a review may need to be told: the guesses of a game, or its answer. */

import { useState } from "../../../vendor/preact.js";
import { patternOf } from "../../game/colours.js";
import { guessOf, isWord, MAX_ROWS } from "../../game/game.js";
import { say } from "../../messages.js";
import { act } from "../../state/actions.js";
import { spell } from "../../state/spelling.js";
import { getState } from "../../state/store.js";
import { Problem } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { Field, LetterBox } from "../../ui/controls.js";

/**
 * A box for one word or several.
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.help]
 * @param {string} props.action
 * @param {string} [props.initial]
 * @param {(words: string[]) => unknown} props.use Gets the words as they were typed. What it throws is shown.
 */
export function WordsForm({ label, help, action, initial, use }) {
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {import("preact").TargetedEvent<HTMLFormElement>} event */
  const onSubmit = async (event) => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("words"));
    try {
      await use(text.split(/[\s,;.]+/).filter(Boolean));
      setError(null);
    } catch (problem) {
      setError(problem);
    }
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <Field label={label} help={help}>
        {(link) => <LetterBox {...link} name="words" initial={initial} maxLength={400} required />}
      </Field>
      {error !== null && <Problem error={error} />}
      <Button type="submit">{action}</Button>
    </form>
  );
}

/** @param {{boards: number, initial?: string, use: (answers: string[]) => unknown}} props */
export const AnswerForm = ({ boards, initial, use }) => (
  <WordsForm
    label={boards > 1 ? say("What were the {term.words}, board by board?") : say("What was the {term.word}?")}
    action={say("Review with the answer")}
    initial={initial}
    use={use}
  />
);

/**
 * Return typed words in the list's spelling, or throw if they do not suit the board.
 * @param {string[]} typed
 * @param {number} most
 */
function wordsForBoard(typed, most) {
  const [{ length }, words] = [getState().game, typed.map(spell).filter(Boolean)];
  const bad = words.find((word) => !isWord(word) || [...word].length !== length);
  if (bad) throw new Error(say("{word} is not a word of {length} letters.", { word: capital(bad), length }));
  if (!words.length || words.length > most)
    throw new Error(most > 1 ? say("Type from 1 to {most} words.", { most }) : say("Type one word."));
  return words;
}

/**
 * Fills an empty board.
 * @param {{then: () => void}} props
 */
export function WholeGameForm({ then }) {
  /** @param {string[]} typed */
  const use = (typed) => {
    const words = wordsForBoard(typed, MAX_ROWS);
    const answer = words[words.length - 1];
    const played = words.slice(0, words.indexOf(answer) + 1);
    act({ type: "load", rows: played.map((word) => `${word}:${patternOf(word, answer)}`), mine: true });
    then();
  };
  return (
    <WordsForm
      label={say("Your guesses, in order")}
      help={say("End with the answer. The colours fill themselves in.")}
      action={say("Review")}
      use={use}
    />
  );
}

/**
 * For rows that were typed, but perhaps not coloured.
 * @param {{isFull: boolean, then: (answer: string) => void}} props
 */
export function Endings({ isFull, then }) {
  const last = guessOf(String(getState().game.rows.at(-1)));
  /** @param {string} answer */
  const use = (answer) => {
    act({ type: "fillColours", answers: [answer] });
    then(answer);
  };
  return (
    <>
      <p>{say("If you have finished, the colours can fill themselves in.")}</p>
      <Button kind="primary" onClick={() => use(last)}>
        {say("{word} was right", { word: capital(last) })}
      </Button>
      {isFull && (
        <WordsForm
          label={say("Or what was the word?")}
          action={say("Review the loss")}
          use={(typed) => use(wordsForBoard(typed, 1)[0])}
        />
      )}
    </>
  );
}
