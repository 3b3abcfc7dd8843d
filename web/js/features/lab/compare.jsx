/** The Compare tab: two strategies on the same games, and how sure the difference between them is. */

import { formatNumber, say } from "../../messages.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { Figures, Table } from "../../ui/figures.js";
import { downloadComparison } from "./csv.js";
import { RunFigures } from "./figures.js";
import { PlayerFields } from "./form.js";
import { comparison, startComparison } from "./runs.js";
import { chooseForB, currentSetup, setupOfB, titleOf } from "./setup.js";
import { Revealed, Start } from "./start.js";

/** @typedef {import("./runs.js").Comparison} Comparison */

export const Compare = () => (
  <>
    <p class="muted small">
      {say("A is the strategy that you chose first: {strategy}. B plays the same games by the same rules.", {
        strategy: titleOf(currentSetup()),
      })}
    </p>
    <div class="lab-setup">
      <PlayerFields
        setup={setupOfB()}
        labels={[say("B plays by"), say("B opens with")]}
        onChange={chooseForB}
      />
    </div>
    <Start label={say("Compare")} onStart={() => startComparison(currentSetup(), setupOfB())} />
    <Revealed result={comparison.value}>{comparison.value && <Outcome result={comparison.value} />}</Revealed>
  </>
);

/** @param {{result: Comparison}} props */
function Outcome({ result }) {
  const { benchmark, setups, difference, interval } = result;
  const names = [
    say("A: {strategy}", { strategy: titleOf(setups[0]) }),
    say("B: {strategy}", { strategy: titleOf(setups[1]) }),
  ];
  return (
    <>
      <section class="card stack lab-verdict">
        <h3>{say("{a} against {b}", { a: names[0], b: names[1] })}</h3>
        <p>{result.verdict}</p>
        {interval && difference !== null && <Interval difference={difference} interval={interval} />}
        <Figures
          pairs={[
            [say("A was quicker"), formatNumber(result.wins)],
            [say("Ties"), formatNumber(result.ties)],
            [say("B was quicker"), formatNumber(result.losses)],
          ]}
        />
      </section>
      {result.most_different.length > 0 && (
        <Table
          caption={say("Where they differ most")}
          headings={[say("Answer"), "A", "B"]}
          rows={result.most_different.map(({ answers, a, b }) => [
            capital(answers.join(" ")) || say("The adversary"),
            <Guesses game={a} />,
            <Guesses game={b} />,
          ])}
        />
      )}
      <div class="lab-runs">
        {benchmark.map((run, side) => (
          <section class="card stack lab-run">
            <h3>{names[side]}</h3>
            <RunFigures run={run} setup={setups[side]} beside={benchmark} />
          </section>
        ))}
      </div>
      <div class="cluster">
        <Button kind="small" onClick={() => downloadComparison(result)}>
          {say("Download games (CSV)")}
        </Button>
      </div>
    </>
  );
}

/**
 * The interval on a line that has 0 in its middle.
 * @param {{difference: number, interval: number[]}} props
 */
function Interval({ difference, interval: [low, high] }) {
  const reach = 1.25 * Math.max(-low, high) || 1;
  /** @param {number} value */
  const place = (value) => `${50 + (50 * value) / reach}%`;
  return (
    <>
      <div aria-hidden="true">
        <div
          class="lab-interval"
          style={{ "--low": place(low), "--mean": place(difference), "--high": place(high) }}
        >
          <span />
        </div>
        <div class="lab-axis muted small">
          <span>{say("A is better")}</span>
          <span>0</span>
          <span>{say("B is better")}</span>
        </div>
      </div>
      <p class="small">
        {say("A minus B: {difference} guesses a game, with a 95% interval from {low} to {high}.", {
          difference: <b>{signed(difference)}</b>,
          low: signed(low),
          high: signed(high),
        })}
      </p>
      <p class="muted small">
        {say(
          "Other answers would give another difference. The interval is the range in which the long-run difference most likely lies, and more games make it narrower.",
        )}
      </p>
    </>
  );
}

/** @param {number} value */
const signed = (value) => formatNumber(value, "+.4f");

/** @param {{game: import("../../solver/replies.js").Played}} props */
const Guesses = ({ game: { guesses, solved } }) =>
  solved ? (
    <span class="lab-name">
      <b>{guesses.length}</b>
      <span class="muted small">{capital(guesses.join(" "))}</span>
    </span>
  ) : (
    say("unsolved")
  );
