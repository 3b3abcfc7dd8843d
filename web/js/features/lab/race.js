/** The Race tab: start a run, follow it, and compare it with the earlier ones. */

import { isOwnList } from "../../game/language.js";
import { number, plural } from "../../ui/format.js";
import { field, select } from "../../ui/old/controls.js";
import { button, el, fill, set } from "../../ui/old/dom.js";
import { resultsOf } from "./results.js";
import { events, lab, startRun } from "./runs.js";
import { currentSetup } from "./setup.js";

/** The same sample is drawn every time, so that runs can be compared. */
const ANSWERS = [
  { title: "A sample of 100", request: { games: 100 } },
  { title: "A sample of 1,000", request: { games: 1000 } },
  { title: "Every answer", request: {} },
  { title: "The 2,315 original answers", request: { original: true } },
];

/** The adversary always answers in the same way, so one game says it all. */
const ADVERSARY = { title: "The adversary", request: {} };

let choice = 0;

/** @param {AbortSignal} signal */
export function raceView(signal) {
  // Run and Cancel are apart, so that a double tap cannot cancel the run that it started.
  const run = button(
    "Run",
    () => lab.running || startRun(currentSetup(), opponents()[choice].request),
    "primary",
  );
  const cancel = button("Cancel", () => lab.running?.cancel(), "small");
  const [bar, count] = [el("progress", { "aria-label": "Games played" }), el("p", { class: "muted small" })];
  const [progress, results] = [
    el("div", { class: "lab-progress" }, bar, el("div", { class: "lab-start" }, count, cancel)),
    el("div", { class: "stack" }),
  ];
  let shown = /** @type {typeof lab.runs | null} */ (null);
  const showProgress = () => {
    const { done = 0, games = 0 } = lab.running ?? {};
    set(bar, { max: games || 1, value: done || null });
    count.textContent = `${games ? `${number(done)} of ${plural(games, "game")}` : "Starting"}. You can close the lab and play meanwhile.`;
  };
  const showAll = () => {
    set(run, { "aria-disabled": lab.running ? true : null });
    progress.hidden = !lab.running;
    results.hidden = Boolean(lab.running) && !lab.runs.length;
    showProgress();
    if (shown === lab.runs) return;
    fill(results, resultsOf(lab.runs));
    if (shown) results.firstElementChild?.scrollIntoView({ block: "nearest" });
    shown = lab.runs;
  };
  events.addEventListener("progress", showProgress, { signal });
  events.addEventListener("change", showAll, { signal });
  showAll();
  return [el("div", { class: "lab-start" }, answersField(), run), progress, results];
}

/** Several boards have too many sets of answers to play them all, and the original answers are English words of five letters. */
function opponents() {
  const { absurdle, boards, length, list, language } = currentSetup();
  if (absurdle) return [ADVERSARY];
  const hasOriginals = length === 5 && language === "en" && !isOwnList(list);
  return ANSWERS.slice(0, boards > 1 ? 2 : hasOriginals ? 4 : 3);
}

function answersField() {
  const offered = opponents();
  choice = choice < offered.length ? choice : 0;
  const control = select(
    offered.map(({ title }, index) => [index, title]),
    choice,
    (index) => {
      choice = index;
    },
  );
  return field("Play against", control);
}
