/** The tab with the player's own share text. */

import { useState } from "../../../vendor/preact.js";
import { gameRequest } from "../../game/request.js";
import { say } from "../../messages.js";
import { outcomeOf } from "../../model/games.js";
import { ask } from "../../state/python.js";
import { getState, live } from "../../state/store.js";
import { Result, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, Toggle } from "../../ui/controls.js";
import { copyText } from "../../ui/files.js";
import { reviewOf } from "../review/request.js";
import { puzzleNumber } from "./use.js";

export function ResultView() {
  const { game, stored } = live;
  const [puzzle, setPuzzle] = useState(String(puzzleNumber() ?? ""));
  const [wordsLeft, setWordsLeft] = useState(false);
  const [scores, setScores] = useState(false);
  const digits = puzzle.replace(/\D/g, "");
  const request = { game: gameRequest(game), number: digits ? Number(digits) : null, words_left: wordsLeft };
  /** @param {AbortSignal} signal */
  const write = async (signal) =>
    ask(
      "share_text.write",
      { ...request, ...(scores && (await scoresOf(signal))), theme: theme() },
      { signal },
    );
  const work = useWork(game.rows.length > 0 && write, [request, scores]);
  if (!game.rows.length)
    return <p class="muted">{say("Your grid will be here once you have played a row.")}</p>;
  return (
    <>
      <Result work={work}>{(text) => <ShareText text={text} />}</Result>
      {outcomeOf(stored) !== "playing" && (
        <Toggle label={say("Skill and luck")} value={scores} onChange={setScores} />
      )}
      <Toggle label={say("{term.Words} left after each row")} value={wordsLeft} onChange={setWordsLeft} />
      <Field label={say("Puzzle number")}>
        {(link) => (
          <input
            {...link}
            inputMode="numeric"
            maxLength={7}
            placeholder={say("None")}
            value={puzzle}
            onInput={({ currentTarget }) => setPuzzle(currentTarget.value)}
          />
        )}
      </Field>
    </>
  );
}

/**
 * A game that has no scores yet is reviewed, unseen.
 * @param {AbortSignal} signal
 */
async function scoresOf(signal) {
  const { stored } = getState();
  const { skill, luck } = stored.skill === null ? await reviewOf(stored, stored.answers, { signal }) : stored;
  return { skill, luck };
}

/** The game itself shares the squares of the theme in use. */
function theme() {
  const root = document.documentElement;
  if (root.dataset.contrast === "high") return "contrast";
  return getComputedStyle(root).colorScheme === "dark" ? "dark" : "light";
}

/** @param {{text: string}} props */
function ShareText({ text }) {
  const canShare = "share" in navigator;
  const share = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copyText(text)));
  return (
    <>
      <div class="cluster">
        {canShare && (
          <Button kind="primary" onClick={share}>
            {say("Share")}
          </Button>
        )}
        <Button kind={canShare ? "" : "primary"} onClick={() => copyText(text)}>
          {say("Copy")}
        </Button>
      </div>
      <pre class="card share-text">{text}</pre>
    </>
  );
}
