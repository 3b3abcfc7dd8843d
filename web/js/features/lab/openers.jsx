/** The Openers tab: the best and the worst first guesses of a strategy. */

import { useState } from "../../../vendor/preact.js";
import { formatNumber, say } from "../../messages.js";
import { Problem, useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Table } from "../../ui/figures.js";
import { Word } from "../../ui/tiles.js";
import { currentSetup, describe, requestFor, titleOf } from "./setup.js";
import { Progress, Revealed } from "./start.js";

/** @typedef {{setup: import("./setup.js").Setup, worst: boolean}} Question */

const SHOWN = 20;

export function Openers() {
  const [asked, setAsked] = useState(/** @type {Question | null} */ (null));
  const request = asked && { ...requestFor(asked.setup), worst: asked.worst };
  const { result, error, waiting } = useAsk("lab.openers", request, { early: true });
  /** @param {boolean} worst */
  const rank = (worst) => setAsked({ setup: { ...currentSetup(), limit: SHOWN }, worst });
  return (
    <>
      <div class="cluster">
        <Button kind="primary" onClick={() => rank(false)}>
          {say("Rank the best")}
        </Button>
        <Button onClick={() => rank(true)}>{say("Rank the worst")}</Button>
      </div>
      {waiting && (
        <div class="lab-progress">
          <Progress label={say("Openers searched")} share={result?.progress} />
        </div>
      )}
      <Revealed result={waiting || result}>
        {error && <Problem error={error} />}
        {asked && result && !waiting && <Ranking advice={result} {...asked} />}
      </Revealed>
    </>
  );
}

/** @param {Question & {advice: import("../../solver/replies.js").Replies["lab.openers"]}} props */
function Ranking({ advice: { unit, suggestions }, setup, worst }) {
  const [heading, meaning, write] = scoreIn(unit);
  const [strategy, settings] = [titleOf(setup), describe(setup)];
  return (
    <>
      <p class="muted small">{meaning}</p>
      <Table
        caption={
          worst
            ? say("Worst openers: {strategy}, {settings}", { strategy, settings })
            : say("Best openers: {strategy}, {settings}", { strategy, settings })
        }
        headings={[say("{term.Word}"), say("Rank"), heading]}
        rows={suggestions.map(({ word, rank, score, estimate }) => [
          <Word word={word} />,
          rank,
          estimate ? say("about {score}", { score: write(score) }) : write(score),
        ])}
      />
    </>
  );
}

/**
 * @param {string} unit
 * @returns {[heading: string, meaning: string, write: (score: number) => string]}
 */
function scoreIn(unit) {
  switch (unit) {
    case "guesses":
      return [
        say("Expected guesses"),
        say("Expected guesses are those of a whole game on average, the opener included."),
        (score) => formatNumber(score, ".3f"),
      ];
    case "bits":
      return [
        say("Bits"),
        say("Bits measure what the colours tell you on average. Each bit halves the {term.words} left."),
        (score) => formatNumber(score, ".3f"),
      ];
    case "share":
      return [
        say("Ruled out"),
        say("This is the share of the possible answers that the colours rule out, on average."),
        (score) => formatNumber(score, ".2%"),
      ];
    case "words":
      return [
        say("Largest group"),
        say("The largest group is the number of {term.words} left after the unluckiest colours."),
        formatNumber,
      ];
    default:
      return [
        say("Score"),
        say("The score is this strategy’s own. Higher is better."),
        unit === "percent" ? (score) => formatNumber(score / 100, ".4%") : formatNumber,
      ];
  }
}
