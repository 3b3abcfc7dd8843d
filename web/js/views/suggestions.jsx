/** The word to play and why, the few other real choices, and the full ranking one tap further. */

import { useState } from "../../vendor/preact.js";
import { runFeature } from "../features/loader.js";
import { isExactList } from "../game/lists.js";
import { supports } from "../game/presets.js";
import { listOf, say } from "../messages.js";
import { setRefused, strike, unstrike } from "../state/actions.js";
import { playWord } from "../state/entry.js";
import { getState, live } from "../state/store.js";
import { Button, Icon, IconButton } from "../ui/buttons.js";
import { capital, face } from "../ui/capitals.js";
import { percent } from "../ui/format.js";
import { notify } from "../ui/notices.js";
import { Slot } from "../ui/slots.js";
import { classes } from "../ui/styles.js";
import { Word } from "../ui/tiles.js";
import { rankingOpen, shownAdvice, wordsLeft } from "./results.js";
import { risk, scoreText, standing } from "./scores.js";

/** @typedef {import("../state/types.js").Advice} Advice */
/** @typedef {import("../state/types.js").Suggestion} Suggestion */

const [FIRST_PAGE, PAGE] = [100, 300];
const ALL_BUT_CERTAIN = 0.99;
const ALMOST_NO_CHANCE = 0.001;
/** How long after the last touch or movement the advice stays as it is. */
const STEADY_MS = 500;

let [pressed, touchedAt] = [false, -Infinity];

for (const event of ["pointerup", "pointercancel", "blur"])
  addEventListener(event, () => {
    if (pressed) touchedAt = performance.now();
    pressed = false;
  });

/** @type {import("preact").DOMAttributes<any>} */
const HOLD_STILL = {
  onPointerDown: () => (pressed = true),
  onPointerMove: ({ movementX, movementY }) => {
    if (movementX || movementY) touchedAt = performance.now();
  },
  // A tap that plays or strikes a word is over, and its results are wanted at once.
  onClick: () => (touchedAt = -Infinity),
};

/** Resolves when the advice can change without a word moving from under the player's finger. */
export async function handsOff() {
  while (pressed || performance.now() - touchedAt < STEADY_MS)
    await new Promise((wake) => setTimeout(wake, 50));
}

/**
 * Old advice stays on screen for a moment, and a tap on it must do nothing.
 * @param {(word: string) => unknown} action
 * @param {string} word
 */
const ifCurrent = (action, word) => () => getState().advice && action(word);

/**
 * Once the answer is all but certain, there is nothing to rank.
 * @param {Advice | null} advice
 */
function ranked(advice) {
  const all = advice?.suggestions ?? [];
  return live.game.boards === 1 && all[0]?.chance >= ALL_BUT_CERTAIN ? all.slice(0, 1) : all;
}

/** The whole ranking is always in the page, for scripts. A player sees its first word until they ask for more. */
export function Suggestions() {
  const advice = shownAdvice.value;
  const [most, setMost] = useState(FIRST_PAGE);
  const [best, ...rest] = ranked(advice);
  const isStale = Boolean(advice && !live.advice);
  return (
    <ol
      id="suggestions"
      class={classes(isStale && "stale")}
      aria-label={say("Suggestions")}
      aria-busy={isStale}
      {...HOLD_STILL}
    >
      {advice && best && (
        <>
          <Best suggestion={best} advice={advice} />
          <Slot name="underBest" />
          {rest.slice(0, most - 1).map((suggestion) => (
            <RunnerUp suggestion={suggestion} advice={advice} />
          ))}
          {rest.length >= most && (
            <li class="runner-up">
              <Button kind="small quiet" onClick={() => setMost(most + PAGE)}>
                {say("Show more of the {total}", { total: rest.length + 1 })}
              </Button>
            </li>
          )}
        </>
      )}
    </ol>
  );
}

/** @param {{suggestion: Suggestion, advice: Advice}} props */
function Best({ suggestion, advice }) {
  const { text, isUsual } = standing({ ...live, advice });
  const chance = risk(advice, live.game);
  return (
    <li class={classes("best", advice.guidance?.doubtful && !live.coloursVerified && "doubtful")}>
      <PlayButton suggestion={suggestion}>
        <span class="facts">
          <span class={classes("eyebrow", isUsual && "usual")}>{text}</span>{" "}
          <span class="why">{advice.guidance?.text}</span>{" "}
          {chance && <b class={classes("risk", chance.isUsual && "usual")}>{chance.text}</b>}{" "}
          <Score suggestion={suggestion} advice={advice} />
        </span>
      </PlayButton>
      <WordActions word={suggestion.word} />
    </li>
  );
}

/** @param {{suggestion: Suggestion, advice: Advice}} props */
function RunnerUp({ suggestion, advice }) {
  const { rank, chance, word, board } = suggestion;
  const { boards, absurdle } = live.game;
  const values = { chance: percent(chance) };
  const meaning =
    boards > 1
      ? say("{chance} chance that it solves a board", values)
      : say("{chance} chance that it is the answer", values);
  return (
    <li class="runner-up">
      <span class="rank">{rank}</span>
      <PlayButton suggestion={suggestion}>
        <span class="facts">
          <Score suggestion={suggestion} advice={advice} />{" "}
          {chance >= ALMOST_NO_CHANCE && !absurdle && (
            <span class="chance" role="img" aria-label={meaning} title={meaning}>
              {typeof board === "number"
                ? say("{chance}, board {board}", { ...values, board: board + 1 })
                : values.chance}
            </span>
          )}
        </span>
      </PlayButton>
      <WordActions word={word} />
    </li>
  );
}

/** @param {{suggestion: Suggestion, children: import("preact").ComponentChildren}} props */
const PlayButton = ({ suggestion: { word, possible, original }, children }) => (
  <button
    type="button"
    class="suggestion"
    data-word={word}
    data-possible={possible ? "" : undefined}
    aria-disabled={live.advice ? undefined : true}
    onClick={ifCurrent(playWord, word)}
  >
    <span class="word">
      {face(word)}
      {original && live.game.strategy === "letters" && (
        <span class="tick" role="img" aria-label={say("an original answer")}>
          <Icon name="check" />
        </span>
      )}
    </span>{" "}
    {children}
  </button>
);

/** @param {{suggestion: Suggestion, advice: Advice}} props */
const Score = ({ suggestion, advice }) => (
  <span class="score">
    {scoreText(suggestion, advice, live.game, live.status ? wordsLeft(live.status) : 0)}
  </span>
);

/** @param {{word: string}} props */
const WordActions = ({ word }) => (
  <>
    {supports(live.game, "clues") && (
      <IconButton
        icon="why"
        label={say("Why {word}?", { word: capital(word) })}
        onClick={ifCurrent(() => runFeature("explore", "why", word), word)}
      />
    )}
    {isExactList(live.game.list) ? (
      <IconButton
        icon="strike"
        label={say("Strike out {word}", { word: capital(word) })}
        onClick={ifCurrent(strikeOut, word)}
      />
    ) : (
      <IconButton
        icon="strike"
        kind="refuse"
        label={say("My game refuses {word}", { word: capital(word) })}
        onClick={ifCurrent(refuse, word)}
      />
    )}
  </>
);

/** @param {string} word */
function strikeOut(word) {
  strike(word);
  notify(say("Struck out. It can still be the answer."), {
    action: { label: say("Bring back"), run: () => unstrike(word) },
  });
}

/** @param {string} word */
function refuse(word) {
  setRefused(word, true);
  notify(say("{word} will not be suggested again.", { word: capital(word) }), {
    action: { label: say("Bring back"), run: () => setRefused(word, false) },
  });
}

/** The words that beat ours in some way that a player may care about, and the way to the full ranking. */
export function Choices() {
  const [advice, isRanked] = [shownAdvice.value, rankingOpen.value];
  const choices = isRanked ? [] : (advice?.guidance?.choices ?? []);
  const kindNames = { likeliest: say("Likeliest"), safest: say("Safest"), most_telling: say("Most telling") };
  return (
    <div id="choices" class={classes("detail", advice && !live.advice && "stale")} {...HOLD_STILL}>
      {choices.length > 0 && <h3>{say("Or play")}</h3>}
      {choices.map(({ word, kinds, text }) => (
        <button
          type="button"
          class="suggestion other"
          data-choice={word}
          aria-disabled={live.advice ? undefined : true}
          onClick={ifCurrent(playWord, word)}
        >
          <Word word={word} />{" "}
          <span class="facts">
            <b>
              {listOf(
                kinds.map((kind) => kindNames[kind]),
                "commas",
              )}
            </b>{" "}
            <span>{text}</span>
          </span>
        </button>
      ))}
      {ranked(advice).length > 1 && (
        <Button
          id="ranking"
          kind="small quiet"
          aria-expanded={isRanked}
          aria-controls="suggestions"
          onClick={() => (rankingOpen.value = !isRanked)}
        >
          {isRanked ? say("Hide the ranking") : say("Full ranking")}
        </Button>
      )}
    </div>
  );
}
