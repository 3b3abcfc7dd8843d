/** The lab: race and compare strategies over many games, rank openers, and watch the solver play. */

import { say } from "../../messages.js";
import { StrategyChoice } from "../../panels/strategy.js";
import { live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { Tabs } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { Compare } from "./compare.js";
import { SetupForm } from "./form.js";
import { Openers } from "./openers.js";
import { Race } from "./race.js";
import { lastFinished } from "./runs.js";
import { forgetOtherGamesChoices } from "./setup.js";
import { Watch } from "./watch.js";

await loadStyles(new URL("lab.css", import.meta.url));

export function open() {
  forgetOtherGamesChoices();
  openSheet({ title: say("The lab"), wide: true }, <Lab />);
}

function Lab() {
  // The main screen fetches the catalog as soon as Python starts. Asking here too shows the wait, or why it failed.
  const waiting = useAsk("game.catalog", !live.catalog && {});
  if (!live.catalog) return <Result work={waiting}>{() => <p class="muted">{say("Working…")}</p>}</Result>;
  const pages = [
    { title: say("Race"), view: <Race /> },
    { title: say("Compare"), view: <Compare /> },
    { title: say("Openers"), view: <Openers /> },
    { title: say("Watch"), view: <Watch /> },
    {
      title: say("Strategies"),
      view: (
        <div class="stack lab-strategies">
          <StrategyChoice />
        </div>
      ),
    },
  ];
  return (
    <div class="lab">
      <SetupForm />
      <Tabs pages={pages} first={lastFinished.peek() === "comparison" ? 1 : 0} />
    </div>
  );
}
