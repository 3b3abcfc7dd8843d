/** What Race and Compare share: the choice of games, the button that starts them, and their progress. */

import { useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { say, sayCount, sentences } from "../../messages.js";
import { Button } from "../../ui/buttons.js";
import { Select } from "../../ui/controls.js";
import { running } from "./runs.js";
import { answerSets, chosenAnswers, currentSetup } from "./setup.js";

/**
 * The button to start and the one to cancel are apart, so that a double tap cannot cancel the job that it started.
 * @param {{label: string, onStart: () => unknown}} props
 */
export function Start({ label, onStart }) {
  const [job, sets] = [running.value, answerSets(currentSetup())];
  return (
    <>
      <div class="lab-start">
        <Select
          label={say("Play against")}
          options={sets.map(({ title }, place) => [place, title])}
          value={sets[chosenAnswers.value] ? chosenAnswers.value : 0}
          onChange={(place) => (chosenAnswers.value = place)}
        />
        <Button kind="primary" aria-disabled={job ? true : undefined} onClick={onStart}>
          {label}
        </Button>
      </div>
      {job && (
        <div class="lab-progress">
          <Progress label={say("Games played")} share={job.games && job.done / job.games} />
          <div class="lab-start">
            <p class="muted small">
              {sentences(
                job.games
                  ? sayCount("{done} of {count} game.", "{done} of {count} games.", job.games, {
                      done: job.done,
                    })
                  : say("Starting."),
                say("You can close the lab and play meanwhile."),
              )}
            </p>
            <Button kind="small" onClick={job.cancel}>
              {say("Cancel")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

/**
 * A bar without a value moves by itself, and one that has had a value cannot lose it, hence the two keys.
 * @param {{label: string, share?: number}} props
 */
export const Progress = ({ label, share }) =>
  share ? (
    <progress key="known" aria-label={label} value={share} />
  ) : (
    <progress key="unknown" aria-label={label} />
  );

/**
 * Scrolls its first child into view when a new `result` arrives, but not when the tab is opened.
 * @param {{result: unknown, children: import("preact").ComponentChildren}} props
 */
export function Revealed({ result, children }) {
  const [frame, first] = [useRef(/** @type {HTMLDivElement | null} */ (null)), useRef(result)];
  useLayoutEffect(() => {
    if (result !== first.current) frame.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [result]);
  return (
    <div class="stack" ref={frame}>
      {children}
    </div>
  );
}
