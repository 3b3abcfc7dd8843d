/** The answers that still fit, likeliest first, each with its reason where its odds would surprise. */

import { signal } from "../../vendor/preact.js";
import { runFeature } from "../features/loader.js";
import { hasMeanings } from "../game/presets.js";
import { say } from "../messages.js";
import { showMoreCandidates } from "../state/advisor.js";
import { playWord } from "../state/entry.js";
import { getState, live } from "../state/store.js";
import { Button } from "../ui/buttons.js";
import { monthOf, percent } from "../ui/format.js";
import { report } from "../ui/notices.js";
import { classes } from "../ui/styles.js";
import { Word } from "../ui/tiles.js";
import { boardsInPlay, shownStatus } from "./results.js";

/** @typedef {import("../state/types.js").Candidate} Candidate */

/** How many of a board's likely answers are seen at first, in a column of their own or not. words.css hides the rest. */
const FIRST_SEEN = { narrow: 6, wide: 20 };
/** Below this chance for the likeliest word, a phone's three answers would be three of hundreds. */
const WORTH_A_GLANCE = 0.02;

/** What the player has opened stays open for the next list. */
const [showsAll, showsRare] = [signal(false), signal(false)];

export function Candidates() {
  const status = shownStatus.value;
  const [first] = status?.boards.length === 1 ? status.boards : [];
  const atAGlance = first && first.count > 1 && first.candidates[0].chance >= WORTH_A_GLANCE;
  return (
    <div
      id="candidates"
      class={classes(!atAGlance && "detail", showsAll.value && "all", status && !live.status && "stale")}
      onClick={choose}
      onKeyDown={moveFocus}
    >
      {status &&
        boardsInPlay(status).map((board) => (
          <BoardAnswers board={board} place={first ? undefined : status.boards.indexOf(board) + 1} />
        ))}
    </div>
  );
}

/** @param {{board: import("../state/types.js").BoardStatus, place?: number}} props */
function BoardAnswers({ board: { count, likely, candidates, only_rare }, place }) {
  if (!count) return null;
  const [usual, rare] = [false, true].map((isRare) => candidates.filter((each) => each.rare === isRare));
  // Absurdle has no odds, and those of rare words alone rest on colours that are probably wrong.
  const withOdds = !live.game.absurdle && !only_rare;
  const title = likely < count ? say("Likely answers") : say("Possible answers");
  return (
    <>
      <h3>{place ? say("Likely answers of board {board}", { board: place }) : title}</h3>
      <Chips candidates={usual} withOdds={withOdds} />
      {likely > FIRST_SEEN.narrow && (
        <Button
          kind={classes("small quiet", likely <= FIRST_SEEN.wide && "narrow-only")}
          aria-expanded={showsAll.value}
          onClick={() => (showsAll.value = !showsAll.value)}
        >
          {showsAll.value ? say("Show fewer") : say("Show all {total}", { total: likely })}
        </Button>
      )}
      {showsAll.value && usual.length < likely && <ShowMore />}
      {likely < count && (
        <details
          open={showsRare.value}
          onToggle={({ currentTarget }) => (showsRare.value = currentTarget.open)}
        >
          <summary>{say("Unlikely {term.words} that also fit")}</summary>
          <Chips candidates={rare} kind="rare" withOdds={withOdds} />
          {candidates.length < count && <ShowMore />}
        </details>
      )}
    </>
  );
}

const ShowMore = () => (
  <Button kind="small quiet" onClick={() => showMoreCandidates().catch(report)}>
    {say("Show more")}
  </Button>
);

/** @param {{candidates: Candidate[], kind?: string, withOdds: boolean}} props */
const Chips = ({ candidates, kind, withOdds }) => (
  <div class={classes("candidates", kind)}>
    {candidates.map((candidate, place) => (
      <button type="button" class="candidate" data-word={candidate.word} tabIndex={place ? -1 : 0}>
        <Word word={candidate.word} /> {withOdds && percent(candidate.chance)}{" "}
        {candidate.reason && <span class="reason">{reasonText(candidate)}</span>}
      </button>
    ))}
  </div>
);

/** @param {Candidate} candidate */
function reasonText({ reason, used }) {
  if (used) return say("the answer in {month}", { month: monthOf(used) });
  return reason === "ends_in_s" ? say("few answers end in S") : say("few answers end in ED");
}

/**
 * A tap gives the word's meaning, with a button that plays it. With no dictionary, the tap itself plays it.
 * @param {MouseEvent} event
 */
function choose({ target }) {
  const word = /** @type {Element} */ (target).closest("[data-word]")?.getAttribute("data-word");
  const { status, game } = getState();
  if (word && status) void (hasMeanings(game) ? runFeature("words", "lookUp", word) : playWord(word));
}

/**
 * A group is one stop for Tab, and arrows move along it.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const chip = /** @type {HTMLElement} */ (event.target);
  const next = /^Arrow(Right|Down)/.test(event.key) ? chip.nextElementSibling : chip.previousElementSibling;
  if (!event.key.startsWith("Arrow") || !chip.dataset.word || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
