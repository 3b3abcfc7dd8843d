/** Skill and luck over time, and the reviews that work them out. */

import { useState } from "../../../vendor/preact.js";
import { say, sayCount } from "../../messages.js";
import { Button } from "../../ui/buttons.js";
import { LineChart, TOP_SCORE } from "../../ui/chart.js";
import { shortDate } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { useSheet } from "../../ui/sheet.js";
import { reviewOf } from "../review/request.js";
import { mean, TREND_GAMES } from "./figures.js";
import { Habit } from "./habit.js";

/** @typedef {import("./records.js").Saved} Saved */
/** @typedef {import("./results.js").Puzzle} Puzzle */

const LEVELS = [0, 50, TOP_SCORE];

/** @param {{puzzles: Puzzle[]}} props */
export function Scores({ puzzles }) {
  const scored = puzzles.map(({ result }) => result).filter(({ skill }) => skill !== null);
  const latest = puzzles.slice(-TREND_GAMES);
  const waiting = latest.filter(({ result }) => !result.costs);
  return (
    <>
      {scored.length > 1 && <ScoreChart scored={scored.slice(-TREND_GAMES)} />}
      {scored.length > 0 && <p class="muted small">{means(scored)}</p>}
      <Habit games={latest.map(({ result }) => result)} />
      <ScoreButton waiting={waiting} />
    </>
  );
}

/** @param {Saved[]} scored */
function means(scored) {
  const skill = Math.round(mean(scored.flatMap((game) => game.skill ?? [])) ?? 0);
  const luck = mean(scored.flatMap((game) => game.luck ?? []));
  if (luck === null)
    return sayCount(
      "Skill {skill}, over {count} reviewed game.",
      "Skill {skill}, over {count} reviewed games.",
      scored.length,
      { skill },
    );
  return sayCount(
    "Skill {skill} and luck {luck}, over {count} reviewed game.",
    "Skill {skill} and luck {luck}, over {count} reviewed games.",
    scored.length,
    { skill, luck: Math.round(luck) },
  );
}

/** @param {{scored: Saved[]}} props */
function ScoreChart({ scored }) {
  /** @param {"skill" | "luck"} key */
  const points = (key) =>
    scored.flatMap(({ [key]: score }, place) =>
      score === null ? [] : [{ x: place / (scored.length - 1), y: score / TOP_SCORE }],
    );
  const [first, last] = [scored[0], scored[scored.length - 1]];
  return (
    <LineChart
      title={say("Skill and luck")}
      spoken={sayCount(
        "Over {count} reviewed game, skill went from {first} to {last}.",
        "Over {count} reviewed games, skill went from {first} to {last}.",
        scored.length,
        { first: first.skill, last: last.skill },
      )}
      series={[
        { name: say("Skill"), look: "mean", points: points("skill") },
        { name: say("Luck"), look: "other", points: points("luck") },
      ]}
      columns={[
        { at: 0, text: shortDate(first.day) },
        { at: 1, text: say("Latest") },
      ]}
      levels={LEVELS.map((level) => ({ at: level / TOP_SCORE, text: String(level) }))}
    />
  );
}

/** @param {{waiting: Puzzle[]}} props */
function ScoreButton({ waiting }) {
  const { signal } = useSheet();
  const [progress, setProgress] = useState(/** @type {{value: number, max: number} | null} */ (null));
  const score = async () => {
    let failed = 0;
    for (const [value, { tries, result }] of waiting.entries()) {
      setProgress({ value, max: waiting.length });
      await reviewOf(tries[0], result.answers, { signal }).catch(() => failed++);
      if (signal.aborted) return;
    }
    setProgress(null);
    if (failed)
      notify(
        sayCount(
          "{count} game could not be scored. Its Review says why.",
          "{count} games could not be scored. A game’s Review says why.",
          failed,
        ),
      );
  };
  if (progress) return <progress {...progress} aria-label={say("Scoring your games")} />;
  if (!waiting.length) return null;
  return (
    <Button kind="small" onClick={score}>
      {sayCount(
        "Work out skill, luck and habits for {count} game",
        "Work out skill, luck and habits for {count} games",
        waiting.length,
      )}
    </Button>
  );
}
