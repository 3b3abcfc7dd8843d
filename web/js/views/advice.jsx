/** The card of advice: the count, the word to play, the likely answers and the other choices. */

import { useLayoutEffect, useRef } from "../../vendor/preact.js";
import { runFeature } from "../features/loader.js";
import { miscoloured } from "../game/colours.js";
import { guessesTaken, isSolved } from "../game/game.js";
import { hasMeanings } from "../game/presets.js";
import { say } from "../messages.js";
import { changeSettings } from "../state/actions.js";
import { awaitsColours, isWinInDoubt } from "../state/entry.js";
import { getState, isConcealed, live } from "../state/store.js";
import { Button, Icon } from "../ui/buttons.js";
import { number } from "../ui/format.js";
import { Slot } from "../ui/slots.js";
import { classes } from "../ui/styles.js";
import { Candidates } from "./candidates.js";
import { Details } from "./details.js";
import { Message } from "./message.js";
import { countLine, expanded, rankingOpen, setExpanded, shownStatus, wordsLeft } from "./results.js";
import { Choices, Suggestions } from "./suggestions.js";

export function Advice() {
  const { game, look } = live;
  const results = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (results.current?.scrollTop) results.current.scrollTop = 0;
  }, [expanded.value, rankingOpen.value]);
  return (
    <section
      id="advice"
      aria-label={say("Results")}
      data-concealed={isConcealed({ game }) ? "" : undefined}
      data-solved={isSolved(game) && !isWinInDoubt(live) ? "" : undefined}
      onKeyDown={({ key }) => key === "Escape" && setExpanded(false)}
    >
      <Progress />
      <div class="advice-top">
        <Headline />
        <Expand />
        <Button id="hint" kind="small quiet" onClick={() => runFeature("hints", "open")}>
          <Icon name="hint" />
          {say("All hints")}
        </Button>
        <Spoilers />
      </div>
      <div
        id="results"
        ref={results}
        class={classes(rankingOpen.value && "ranked")}
        onContextMenu={showMeaning}
      >
        <div id="slot-ending">
          <Slot name="ending" />
        </div>
        <Message />
        <div id="slot-repair">
          <Slot name="repair" />
        </div>
        {look.Setup && !game.rows.length && <look.Setup />}
        <div id="slot-opener">
          <Slot name="opener" />
        </div>
        <div id="slot-hints">
          <Slot name="hints" />
        </div>
        <Suggestions />
        <Candidates />
        <Choices />
        <Details />
      </div>
    </section>
  );
}

function Progress() {
  const { phase, loaded = 0, total } = live.solver;
  // A bar with no value is one whose end is not known yet.
  const share = total ? { value: loaded / total } : {};
  return (
    <progress id="progress" aria-label={say("Loading the solver")} hidden={phase !== "loading"} {...share} />
  );
}

/** `#count` is always there, for scripts. */
function Headline() {
  const [title, status] = [titleOf(live), shownStatus.value];
  const exact = live.status && !isConcealed(live) ? wordsLeft(live.status) : undefined;
  /** @param {number} [count] */
  const figure = (count) => (
    <span key="count" id="count" data-count={exact}>
      {count !== undefined && number(count)}
    </span>
  );
  return (
    <h2
      id="headline"
      class={classes(!title && status && !live.status && "stale")}
      onClick={() => status && !title && setExpanded(true)}
    >
      {title || !status ? [figure(), title || say("{term.Words} left")] : countLine(status, figure)}
    </h2>
  );
}

/**
 * What stands in place of the count.
 * @param {import("../state/types.js").State} state
 */
function titleOf(state) {
  const { game, colouring } = state;
  if (isWinInDoubt(state)) return state.look.winQuestion?.title ?? "";
  if (isSolved(game))
    return miscoloured(game) || state.status?.rows_disagree
      ? say("Check the rows")
      : say("Solved in {guesses}", { guesses: guessesTaken(game) });
  if (game.referee) return say("Practice");
  if (isConcealed({ game })) return say("Hints only");
  if (awaitsColours(state)) return say("Colours first");
  return colouring && shownStatus.value && !wordsLeft(shownStatus.value) ? say("No match yet") : "";
}

function Expand() {
  const isOpen = expanded.value;
  return (
    <Button
      id="expand"
      kind="small quiet"
      aria-expanded={isOpen}
      aria-controls="results"
      aria-label={isOpen ? say("Less of the results") : say("More results")}
      onClick={() => setExpanded(!isOpen)}
    >
      {isOpen ? say("Less") : say("More")}
      <Icon name="up" />
    </Button>
  );
}

function Spoilers() {
  const { game } = live;
  return (
    <div
      id="spoilers"
      role="group"
      aria-label={say("What to show")}
      hidden={Boolean(game.referee || game.secret)}
    >
      <button
        type="button"
        id="show-hints"
        aria-pressed={game.hintsOnly}
        onClick={() => changeSettings({ hintsOnly: true })}
      >
        {say("Hints")}
      </button>
      <button
        type="button"
        id="show-words"
        aria-pressed={!game.hintsOnly}
        onClick={() => changeSettings({ hintsOnly: false })}
      >
        {say("Words")}
      </button>
    </div>
  );
}

/**
 * A right-click or a long press on any word gives its meaning.
 * @param {MouseEvent} event
 */
function showMeaning(event) {
  const word = /** @type {Element} */ (event.target).closest("[data-word]")?.getAttribute("data-word");
  if (!word || !hasMeanings(getState().game)) return;
  event.preventDefault();
  void runFeature("words", "lookUp", word);
}
