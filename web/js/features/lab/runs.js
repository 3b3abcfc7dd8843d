/** The lab's runs. One goes on at a time, also while the lab is closed, and all are kept until the page is left. */

import { ask } from "../../state/python.js";
import { plural } from "../../ui/format.js";
import { announce, notify, report } from "../../ui/notices.js";
import { runFeature } from "../loader.js";
import { requestFor, titleOf } from "./setup.js";

/**
 * @typedef {import("../../solver/replies.js").Benchmark} Results
 *
 * @typedef {Results & {id: number, setup: import("./setup.js").Setup}} Run
 */

export const lab = {
  /** Newest first. @type {Run[]} */
  runs: [],
  /** @type {{done: number, games: number, cancel: () => void} | null} */
  running: null,
};

/** Fires `progress` as a run goes on, and `change` when one starts, ends or is removed. */
export const events = new EventTarget();
let started = 0;

/** @param {import("./setup.js").Setup} setup @param {{games?: number, original?: boolean}} answers */
export async function startRun(setup, answers) {
  const job = new AbortController();
  const running = { done: 0, games: 0, cancel: () => job.abort() };
  /** @param {{done?: number, games: number}} step */
  const onSlice = ({ games, done = games }) => {
    Object.assign(running, { done, games });
    events.dispatchEvent(new Event("progress"));
  };
  change({ running });
  try {
    /** @type {Results} */
    const results = await ask(
      "lab.bench",
      { ...requestFor(setup), ...answers },
      { signal: job.signal, onSlice },
    );
    change({ running: null, runs: [{ ...results, setup, id: ++started }, ...lab.runs] });
    tellOf(lab.runs[0]);
  } catch (error) {
    change({ running: null });
    report(error);
  }
}

/** @param {Run} run */
export const removeRun = (run) => change({ runs: lab.runs.filter((other) => other !== run) });

/** @param {Partial<typeof lab>} changes */
function change(changes) {
  Object.assign(lab, changes);
  events.dispatchEvent(new Event("change"));
}

/** @param {Run} run */
function tellOf({ setup, mean }) {
  const text = `${titleOf(setup)} took ${setup.absurdle ? plural(mean, "guess") : `${mean.toFixed(3)} guesses on average`}.`;
  if (document.querySelector(".lab")) announce(text);
  else notify(text, { action: { label: "Open the lab", run: () => runFeature("lab", "open") } });
}
