/** The Race tab: play a strategy against many answers, and see each run beside the earlier ones. */

import { formatNumber, say } from "../../messages.js";
import { Button, IconButton } from "../../ui/buttons.js";
import { Table } from "../../ui/figures.js";
import { downloadGames, downloadRuns } from "./csv.js";
import { conditionsOf, meanOf, RunFigures } from "./figures.js";
import { removeRun, running, runs, startRun } from "./runs.js";
import { currentSetup, titleOf } from "./setup.js";
import { Revealed, Start } from "./start.js";

/** @typedef {import("./runs.js").Run} Run */

export const Race = () => (
  <>
    <Start label={say("Run")} onStart={() => startRun(currentSetup())} />
    <Runs />
  </>
);

function Runs() {
  const all = runs.value;
  return (
    <Revealed result={all[0]}>
      {all.length === 0 && <Invitation />}
      {all.length > 1 && <Summary all={all} />}
      {all.length > 0 && (
        <>
          <div class="lab-runs">
            {all.map((run) => (
              <section key={run.id} class="card stack lab-run">
                <div class="spread">
                  <h3>{nameOf(run)}</h3>
                  <IconButton
                    icon="close"
                    label={say("Remove run {number}", { number: run.id })}
                    onClick={() => removeRun(run)}
                  />
                </div>
                <RunFigures run={run} setup={run.setup} beside={all} />
              </section>
            ))}
          </div>
          <div class="cluster">
            <Button kind="small" onClick={() => downloadRuns(all)}>
              {say("Download runs (CSV)")}
            </Button>
            <Button kind="small" onClick={() => downloadGames(all)}>
              {say("Download games (CSV)")}
            </Button>
          </div>
        </>
      )}
    </Revealed>
  );
}

const Invitation = () =>
  running.value ? null : (
    <p class="muted">{say("Run a strategy, change something, and run again to see both side by side.")}</p>
  );

/** @param {Run} run */
const nameOf = ({ id, setup }) => say("{number}. {strategy}", { number: id, strategy: titleOf(setup) });

/** @param {{all: Run[]}} props */
const Summary = ({ all }) => (
  <Table
    caption={say("Guesses a game")}
    headings={[say("Strategy"), say("Mean"), say("Worst"), say("Lost")]}
    rows={all.map((run) => [
      <span class="lab-name">
        {nameOf(run)}
        <span class="muted small">{conditionsOf(run, run.setup)}</span>
      </span>,
      meanOf(run),
      run.worst,
      formatNumber(run.lost),
    ])}
  />
);
