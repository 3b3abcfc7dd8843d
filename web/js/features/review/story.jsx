/** One game's review from top to bottom. Each part shows as soon as Python has it. */

import { useLayoutEffect } from "../../../vendor/preact.js";
import { range } from "../../game/game.js";
import { formatNumber, listOf, say, sayCount, sentences } from "../../messages.js";
import { codeOf } from "../../state/python.js";
import { Problem } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { LineChart } from "../../ui/chart.js";
import { Figures } from "../../ui/figures.js";
import { announce } from "../../ui/notices.js";
import { SideBySide, sideOf, solversSide } from "./boards.js";
import { AnswerForm } from "./forms.js";
import { MoveCard } from "./move.js";
import { DifficultyLookUp, LOSS, Yardstick } from "./yardstick.js";

/** @typedef {import("./request.js").Reviewed} Reviewed */
/** @typedef {import("../../solver/replies.js").Review} Review */
/** @typedef {(answers: string[]) => unknown} NameAnswers */

const MOST_COLUMNS = 14;

/**
 * @param {object} props
 * @param {string} props.name Whose game it is.
 * @param {Reviewed} props.reviewed
 * @param {NameAnswers} props.nameAnswers
 * @param {import("preact").ComponentChildren} [props.children] Stands under the scores.
 */
export function Story({ name, reviewed, nameAnswers, children }) {
  const { stored, game, look, review, error, waiting } = reviewed;
  useLayoutEffect(() => {
    if (review && !waiting) announce(sentences(say("The review is ready."), review.headline));
  }, [waiting]);
  if (error) return <Failure error={error} reviewed={reviewed} nameAnswers={nameAnswers} />;
  const lacksAnswer = review ? !game.absurdle && review.answers.includes(null) : false;
  const sides = [sideOf(name, reviewed), ...(lacksAnswer ? [] : [solversSide(review)])];
  return (
    <div class="stack review" aria-busy={waiting}>
      <p class="review-headline">{review?.headline ?? <progress aria-label={say("Reviewing")} />}</p>
      {review?.note && <p class="callout small">{review.note}</p>}
      <SideBySide sides={sides} game={game} look={look} />
      {review && (
        <>
          <Figures
            pairs={[
              [say("Guesses"), review.outcome === "lost" ? say("Lost") : review.guesses],
              [say("Skill"), waiting ? "…" : (review.skill ?? "–")],
              [say("Luck"), review.luck ?? "–"],
            ]}
          />
          {lacksAnswer && stored.kind !== "friend" && <UnknownAnswer review={review} use={nameAnswers} />}
          {children}
          {review.typical && (
            <Yardstick difficulty={review.typical} score={review.outcome === "won" ? review.guesses : LOSS} />
          )}
          <h3>{say("Row by row")}</h3>
          <ol class="review-rows stack">
            {review.rows.map((_, row) => (
              <MoveCard key={row} review={review} row={row} look={look} />
            ))}
          </ol>
          <WordsChart name={name} review={review} />
          <div>
            <Method game={game} review={review} />
            <DifficultyLookUp game={game} />
          </div>
        </>
      )}
    </div>
  );
}

/** @param {{error: Error, reviewed: Reviewed, nameAnswers: NameAnswers}} props */
function Failure({ error, reviewed: { stored, game }, nameAnswers }) {
  const [code, isOwn] = [codeOf(error), stored.kind !== "friend"];
  if (isOwn && code === "contradiction")
    return <Problem error={sentences(error.message, say("Fix the rows first."))} />;
  return (
    <>
      <Problem error={error} />
      {isOwn && stored.answers.length > 0 && (code === "bad_answer" || code === "bad_word") && (
        <>
          <AnswerForm boards={game.boards} initial={stored.answers.join(" ")} use={nameAnswers} />
          <Button kind="quiet" onClick={() => nameAnswers([])}>
            {say("Review without it")}
          </Button>
        </>
      )}
    </>
  );
}

/** @param {{review: Review, use: NameAnswers}} props */
function UnknownAnswer({ review: { answers, candidates, outcome }, use }) {
  if (outcome === "playing") return null;
  const known = answers.length > 1 ? answers.map((word) => word ?? "?").join(" ") : "";
  return (
    <section class="card stack">
      <AnswerForm boards={answers.length} initial={known} use={use} />
      {candidates.map(
        (words, board) =>
          !answers[board] && (
            <p class="muted small">
              {say("Likeliest: {words}", { words: listOf(words.map(capital), "commas") })}
            </p>
          ),
      )}
    </section>
  );
}

/**
 * Words left on a scale of powers of ten, with one more step below for the win.
 * @param {{name: string, review: Review}} props
 */
function WordsChart({ name, review: { rows, solver } }) {
  const start = rows[0].likely_before;
  const [top, last] = [Math.log10(start) + 1, Math.max(rows.length, solver?.rows.length ?? 0)];
  const isLabelled = last <= MOST_COLUMNS;
  /** @param {number} count */
  const height = (count) => (count ? (Math.log10(count) + 1) / top : 0);
  /** @param {{likely_after: number}[]} steps */
  const counts = (steps) => [start, ...steps.map((step) => step.likely_after)];
  /** @param {{likely_after: number}[]} steps */
  const points = (steps) => counts(steps).map((count, row) => ({ x: row / last, y: height(count) }));
  /** @type {import("../../ui/chart.js").Series[]} */
  const series = [{ name, look: "main", points: points(rows) }];
  if (solver) series.push({ name: say("The solver"), look: "other", points: points(solver.rows) });
  const powers = range(Math.floor(top)).map((power) => 10 ** power);
  return (
    <LineChart
      title={say("{term.Words} left")}
      spoken={say("{term.Words} left at the start and after each row: {counts}.", {
        counts: counts(rows)
          .map((count) => formatNumber(count))
          .join("; "),
      })}
      series={series}
      columns={range(last + 1)
        .filter((row) => isLabelled || row % 5 === 0)
        .map((row) => ({ at: row / last, text: row ? String(row) : say("At first") }))}
      levels={[
        { at: 0, text: say("Solved") },
        ...powers.map((count) => ({ at: height(count), text: formatNumber(count) })),
      ]}
    />
  );
}

/** @param {{game: Reviewed["game"], review: Review}} props */
function Method({ game: { absurdle, boards }, review: { typical, rows } }) {
  const estimated = rows.flatMap(({ estimate, skill }, row) => (estimate && skill !== null ? [row + 1] : []));
  const lines = absurdle
    ? [
        say(
          "Skill compares the words that your guess leaves with the fewest that any guess can leave. The adversary leaves nothing to luck.",
        ),
      ]
    : [
        say(
          "Skill is 99 for the best move, and 0 for one that costs a whole guess on average. Risking a loss counts against it too.",
        ),
        say(
          "A move is judged by what a person could know. You are never marked down for forgetting past answers, for remembering them, or for not knowing an obscure {term.word}.",
        ),
        estimated.length > 0 &&
          sayCount(
            "The skill of row {rows} is an estimate: there were too many ways of playing on to try them all.",
            "The skill of rows {rows} is an estimate: there were too many ways of playing on to try them all.",
            estimated.length,
            { rows: listOf(estimated.map(String)) },
          ),
        say("Luck ranks the colours that you got among all that your guess could have got. It averages 50."),
        say("The counts leave out {term.words} that are unlikely to be the answer."),
        boards > 1 && say("{term.Words} are counted over all the open boards."),
        typical &&
          say(
            "People’s scores are an estimate, from a model of a typical player. It is fitted to scores that players posted on Twitter in 2022, which COMAP published.",
          ),
      ];
  return (
    <details>
      <summary>{say("How this is scored")}</summary>
      <div class="stack muted small">{lines.map((line) => line && <p>{line}</p>)}</div>
    </details>
  );
}
