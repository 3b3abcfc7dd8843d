/** How people fare against a word: beside the player's own score, or for any word that they ask about. */

import { useState } from "../../../vendor/preact.js";
import { DEFAULT_GAME } from "../../game/game.js";
import { hasMeanings, nameOf } from "../../game/presets.js";
import { formatNumber, say } from "../../messages.js";
import { Result, useAsk } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { classes } from "../../ui/styles.js";
import { WordsForm } from "./forms.js";

/** The score that stands for a loss. */
export const LOSS = 7;

/**
 * @param {object} props
 * @param {import("../../solver/replies.js").Difficulty} props.difficulty
 * @param {number} [props.score] The one to mark.
 */
export function Yardstick({ difficulty: { word, histogram, sentence, reasons }, score }) {
  const most = Math.max(...Object.values(histogram));
  return (
    <section class="card review-yardstick">
      <h3>{say("How hard is {word}?", { word: capital(word) })}</h3>
      <p>{sentence}</p>
      <ol class="review-crowd" aria-label={say("People’s scores, by our estimate")}>
        {Object.entries(histogram).map(([guesses, share]) => (
          <li
            class={classes(Number(guesses) === score && "marked")}
            aria-current={Number(guesses) === score}
            style={{ "--share": share / most }}
          >
            <b>{Number(guesses) === LOSS ? say("Lost") : guesses}</b>
            <i />
            <span>{share < 0.005 ? `<${formatNumber(0.01, ".0%")}` : formatNumber(share, ".0%")}</span>
          </li>
        ))}
      </ol>
      <ul class="review-reasons small">
        {reasons.map((reason) => (
          <li>{reason}</li>
        ))}
      </ul>
    </section>
  );
}

/**
 * The typical player knows only Wordle itself, in English.
 * @param {{game: import("../../game/game.js").Game}} props
 */
export function DifficultyLookUp({ game }) {
  const [word, setWord] = useState("");
  const work = useAsk("review.difficulty", word ? { word } : null);
  if (nameOf(game) !== "wordle" || !hasMeanings(game) || game.length !== DEFAULT_GAME.length) return null;
  return (
    <details class="review-look-up">
      <summary>{say("How hard is any word?")}</summary>
      <div class="stack">
        <WordsForm label={say("A word")} action={say("Estimate")} use={(words) => setWord(words.join(" "))} />
        <Result work={work} reveal>
          {(difficulty) => <Yardstick difficulty={difficulty} />}
        </Result>
      </div>
    </details>
  );
}
