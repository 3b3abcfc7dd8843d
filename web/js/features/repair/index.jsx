/** Repair: when no word fits, or only very rare ones, point at the suspect tile and offer to mend it. */

import { useEffect, useLayoutEffect, useMemo, useState } from "../../../vendor/preact.js";
import { miscoloured } from "../../game/colours.js";
import { guessOf, isSolved } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { say, sentences } from "../../messages.js";
import { markTiles, setBanner } from "../../state/actions.js";
import { hasMovedOn, isColouring, isWinInDoubt } from "../../state/entry.js";
import { isConcealed, live } from "../../state/store.js";
import { useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { announce } from "../../ui/notices.js";
import { confirmSheet } from "../../ui/sheet.js";
import { fillSlot } from "../../ui/slots.js";
import { loadStyles } from "../../ui/styles.js";
import { answersOf } from "../links/secrets.js";
import { openRepairs, Summary, suspects } from "./fixes.js";

/** @typedef {import("../../solver/replies.js").Diagnosis} Diagnosis */
/** @typedef {import("../../state/types.js").State} State */

await loadStyles(new URL("repair.css", import.meta.url));

export const start = () => fillSlot("repair", Repair);

function Repair() {
  const { game } = live;
  // Ask at once, even while the player is colouring, so that the answer is ready when they pause.
  // If that fails, the page's own line still says that nothing fits.
  const request = isDoubtful(live) && { game: gameRequest(game), answers: answersOf(game) };
  const { result } = useAsk("repair.find", request);
  const [revealed, reveal] = useState(/** @type {Diagnosis | null} */ (null));
  const found = (!isEarly(live) && result) || null;
  const hidesWords = isConcealed(live) && revealed !== found;
  const shown = useMemo(
    () => (found && hidesWords ? withoutWords(found, game.rows) : found),
    [found, hidesWords],
  );
  useLayoutEffect(() => pointOut(shown), [shown, isConcealed(live)]);
  useEffect(() => {
    if (shown?.problem !== "contradiction") return;
    announce(sentences(shown.message, shown.question ?? shown.repairs[0].message));
  }, [shown]);
  if (found?.problem !== "contradiction") return null;
  return shown ? <Summary diagnosis={shown} /> : <TypoQuestion onReveal={() => reveal(found)} />;
}

/**
 * Whether a game's words call for a look.
 * @param {State} state
 */
function isDoubtful(state) {
  const { game, status, coloursVerified } = state;
  if (!status || coloursVerified || game.referee || isWinInDoubt(state)) return false;
  // Where the page can fill in a solved game's colours by itself, only a mistyped word is left to look for.
  if (isSolved(game)) return miscoloured(game) ? status.unknown.length > 0 : status.rows_disagree;
  return status.boards.some((board) => !board.count || (board.only_rare && !board.solved));
}

/**
 * A row that is not yet coloured is no mistake, unless the rows before it already disagree.
 * @param {State} state
 */
const isEarly = (state) =>
  isColouring(state) ||
  (!hasMovedOn(state) &&
    state.stored.unconfirmed.some((board) => state.status?.boards[board]?.earlier_rows_fit ?? true));

/**
 * The fix for a mistyped word may be the answer. Null if that is the likeliest fix.
 * @param {Diagnosis} found
 * @param {string[]} typedRows
 */
function withoutWords(found, typedRows) {
  const typed = typedRows.map(guessOf);
  const repairs = found.repairs.filter(({ rows }) => rows.every((row) => typed.includes(guessOf(row))));
  return repairs[0] === found.repairs[0] ? { ...found, repairs } : null;
}

/**
 * Ring the suspect tiles or, if only rare words fit, put a note under the board.
 * @param {Diagnosis | null} diagnosis
 */
function pointOut(diagnosis) {
  const tiles = diagnosis?.problem === "contradiction" ? suspects(diagnosis) : [];
  markTiles(
    "repair",
    tiles.map((tile) => ({ ...tile, label: say("suspect") })),
  );
  if (diagnosis?.problem !== "rare") return setBanner("repair", null);
  setBanner("repair", {
    text: isConcealed(live)
      ? say("One tile may be worth a second look.")
      : say("Only very rare {term.words} fit. Is every tile right?"),
    action: { label: say("Check"), run: () => openRepairs(diagnosis) },
  });
}

/** @param {{onReveal: () => void}} props */
function TypoQuestion({ onReveal }) {
  async function confirm() {
    const text = say("The fix names {term.a_word}, which may be the answer.");
    if (await confirmSheet({ title: say("Show the fix?"), text, yes: say("Show it") })) onReveal();
  }
  return (
    <div class="repair-line">
      <p role="alert">{say("No {term.word} fits. Is each {term.word} spelt as in your game?")}</p>
      <Button kind="small" onClick={confirm}>
        {say("Show the fix")}
      </Button>
    </div>
  );
}
