/** The rows against the known answer: colouring them, offering to, and saying when they do not fit. */

import { computed, signal } from "../../../vendor/preact.js";
import { numberOf } from "../../game/days.js";
import { guessOf } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { say } from "../../messages.js";
import { outcomeOf } from "../../model/games.js";
import { wantsColours } from "../../model/hints.js";
import { same } from "../../model/objects.js";
import { changeSettings, replaceGame, setBanner } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { dispatch, getState, isConcealed, live, update } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { announce } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { followsPuzzle, knownAnswers, puzzleDay, puzzleWord, setOtherPuzzle } from "./word.js";

/** @typedef {import("../../solver/replies.js").Coloured} Coloured */

/** What Python last said of a game's rows. */
const compared = signal(/** @type {(Coloured & {question: string}) | null} */ (null));

/** The request for the true colours of the rows on screen, or "" if there is nothing to compare. Practice has a referee. */
const question = computed(() => {
  const [{ game }, answers] = [live, knownAnswers.value];
  return answers.length && game.rows.length && !game.referee
    ? JSON.stringify({ game: gameRequest(game), answers })
    : "";
});

const truth = computed(() => (compared.value?.question === question.value ? compared.value : null));
const isColouringIn = computed(() => Boolean(question.value) && wantsColours(live.model));

export function followColours() {
  question.subscribe(async (asked) => {
    const reply = asked && (await ask("hints.colour", JSON.parse(asked)).catch(() => null));
    if (reply && asked === question.peek()) compared.value = { ...reply, question: asked };
  });
  const rowsToColour = computed(
    () => isColouringIn.value && live.stored.unconfirmed.length > 0 && truth.value?.rows,
  );
  rowsToColour.subscribe((rows) => rows && truth.peek()?.exact && dispatch({ type: "colourIn", rows }));
  // To vouch for a row that is still to be coloured would be a hint that nobody asked for.
  const isVerified = computed(() => truth.value?.misfit === null && !live.stored.unconfirmed.length);
  computed(() => isVerified.value !== live.coloursVerified).subscribe(
    (differs) => differs && update({ coloursVerified: isVerified.peek() }),
  );
  computed(() => JSON.stringify(banner.value)).subscribe(() => setBanner("hints", banner.peek()));
}

/**
 * Whether the player has finished colouring a row.
 * @param {number} row
 */
export const isSettledRow = (row) =>
  !live.colouring && (row < live.game.rows.length - 1 || !live.stored.unconfirmed.length);

/** @type {import("@preact/signals").ReadonlySignal<import("../../state/types.js").Banner | null>} */
const banner = computed(() => {
  const { game, stored, draft, colouring, model } = live;
  const isMissing = puzzleDay.value && puzzleWord.value === "" && !stored.otherPuzzle;
  if (isMissing && wantsColours(model) && stored.unconfirmed.length && !draft)
    return { text: say("This site doesn’t have this puzzle’s word: please tap the tiles.") };
  if (!isColouringIn.value) return null;
  const misfit = truth.value?.misfit ?? null;
  // In place of the hints, the same is said at more length.
  if (misfit !== null && isSettledRow(misfit))
    return isConcealed({ game }) ? null : misfitBanner(guessOf(game.rows[misfit]));
  if (draft || colouring || outcomeOf(stored) !== "playing" || truth.value?.exact === false) return null;
  if (stored.unconfirmed.length) return truth.value ? null : { text: say("Colouring…") };
  // Where words are shown, later rows need the line for the likeliest of them.
  return isConcealed({ game }) || game.rows.length === 1
    ? { text: say("Tilewise colours your rows. Type on.") }
    : null;
});

/**
 * @param {string} word
 * @returns {import("../../state/types.js").Banner}
 */
function misfitBanner(word) {
  const explain = () => {
    const sheet = openSheet(
      { title: say("Another puzzle?") },
      <Misfit word={word} onChoice={() => sheet.close()} />,
    );
  };
  return { text: misfitText(word), tone: "warn", action: { label: say("Check"), run: explain } };
}

/** @param {string} word */
const misfitText = (word) =>
  followsPuzzle.value
    ? say("{word}’s colours don’t fit Wordle {number}.", {
        word: capital(word),
        number: numberOf(puzzleDay.value),
      })
    : say("{word}’s colours don’t fit your friend’s {term.word}.", { word: capital(word) });

/**
 * The two ways out: a tile was wrong, or this is not that puzzle.
 * @param {{word: string, onChoice?: () => void}} props
 */
export function Misfit({ word, onChoice }) {
  /** @param {() => unknown} act */
  const choosing = (act) => () => {
    onChoice?.();
    act();
  };
  return (
    <div class="hints-misfit">
      <p role="alert">{misfitText(word)}</p>
      <div class="cluster">
        {truth.value?.exact && (
          <Button kind="small" onClick={choosing(recolour)}>
            {say("Correct my colours")}
          </Button>
        )}
        {followsPuzzle.value && (
          <Button kind="small" onClick={choosing(() => setOtherPuzzle(true))}>
            {say("I play another site")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Give every row the answer's colours, in a step that Undo takes back. */
function recolour() {
  const rows = truth.peek()?.rows;
  if (!rows || same(rows, getState().game.rows)) return;
  replaceGame({ rows });
  announce(say("The rows are recoloured."));
}

/**
 * Under a row that waits for its colours, until the player has said yes or no once.
 * @param {{row: number}} props
 */
export function ColourOffer({ row }) {
  const { game, stored, model, draft } = live;
  const isWaiting = row === game.rows.length - 1 && stored.unconfirmed.length > 0 && !draft;
  if (
    !isWaiting ||
    !followsPuzzle.value ||
    "autoColour" in model.preferences ||
    outcomeOf(stored) !== "playing"
  )
    return null;
  return (
    <div class="hints-offer" role="group" aria-label={say("Colour my rows")}>
      <p>{say("Colour rows for you, from Wordle {number}?", { number: numberOf(puzzleDay.value) })}</p>
      <Button kind="small primary" onClick={() => changeSettings({ autoColour: true })}>
        {say("Colour them")}
      </Button>
      <Button kind="small quiet" onClick={() => changeSettings({ autoColour: false })}>
        {say("No thanks")}
      </Button>
    </div>
  );
}
