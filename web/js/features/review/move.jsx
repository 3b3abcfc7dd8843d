/** The card of one row: its scores, its verdict and lesson, and the likely words that it left. */

import { useState } from "../../../vendor/preact.js";
import { formatNumber, say, sayCount, sentences } from "../../messages.js";
import { face } from "../../ui/capitals.js";
import { TOP_SCORE } from "../../ui/chart.js";
import { Bar } from "../../ui/figures.js";
import { classes } from "../../ui/styles.js";
import { isPraise } from "../stats/habits.js";
import { Tiles } from "./boards.js";

/** @typedef {import("../../solver/replies.js").Move} Move */
/** @typedef {import("../../solver/replies.js").Review} Review */

/** @param {{review: Review, row: number, look: import("./request.js").Reviewed["look"]}} props */
export function MoveCard({ review: { rows, answers }, row, look }) {
  const [isOpen, setOpen] = useState(false);
  const { guess, pattern, likely_before, likely_after, skill, luck, sentence, lesson, estimate } = rows[row];
  // The winning row left nothing, so it opens to the words that it was chosen from.
  const listed = likely_after ? rows[row] : rows[row - 1];
  return (
    <li class={classes("card review-move", answers.length > 1 && "several")}>
      <div class="spread" onClick={() => setOpen(!isOpen)}>
        <span class="cluster">
          {pattern.split("/").map((each) => each && <Tiles guess={guess} pattern={each} look={look} />)}
        </span>
        <b>
          {likely_after
            ? `${formatNumber(likely_before)} → ${formatNumber(likely_after)}`
            : say("{number} → solved", { number: likely_before })}
        </b>
      </div>
      <div class="review-scores">
        <Meter name={say("Skill")} score={skill} estimate={estimate} />
        <Meter name={say("Luck")} score={luck} estimate={false} />
      </div>
      {sentence ? <p>{sentence}</p> : <progress aria-label={say("Judging")} />}
      {lesson && <p class={classes("review-lesson", isPraise(lesson.kind) && "praise")}>{lesson.text}</p>}
      {listed && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{listed === rows[row] ? say("What it left") : say("What it was chosen from")}</summary>
          {isOpen && <WordsLeft move={listed} answers={answers} />}
        </details>
      )}
    </li>
  );
}

/** @param {{name: string, score: number | null, estimate: boolean}} props */
const Meter = ({ name, score, estimate }) =>
  score === null ? null : (
    <span>
      <span class="muted small">{name}</span>
      <Bar share={score / TOP_SCORE} />
      <b title={estimate ? say("An estimate") : undefined}>{score}</b>
    </span>
  );

/** @param {{move: Move, answers: Review["answers"]}} props */
function WordsLeft({ move: { words, likely_after, after }, answers }) {
  const [more, rare] = [likely_after - words.flat().length, after - likely_after];
  return (
    <>
      {words.map(
        (some, board) =>
          some.length > 0 && (
            <>
              {answers.length > 1 && <b class="small">{say("Board {board}", { board: board + 1 })}</b>}
              <ul class="review-words" style={{ "--letters": [...some[0]].length }}>
                {some.map((word) => (
                  <li class="word">{word === answers[board] ? <mark>{face(word)}</mark> : face(word)}</li>
                ))}
              </ul>
            </>
          ),
      )}
      <p class="muted small">
        {sentences(
          more > 0 && sayCount("{count} more is not shown.", "{count} more are not shown.", more),
          rare > 0 &&
            sayCount(
              "{count} unlikely {term.word} also fitted.",
              "{count} unlikely {term.words} also fitted.",
              rare,
            ),
        )}
      </p>
    </>
  );
}
