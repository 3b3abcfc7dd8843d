/** Tells a screen reader what the eye sees change. */

import { computed, effect } from "../../vendor/preact.js";
import { guessesTaken, guessOf, isSolved, patternsOf } from "../game/game.js";
import { listOf, say, sayCount, sentences } from "../messages.js";
import { awaitsColours } from "../state/entry.js";
import { getState, isConcealed, live } from "../state/store.js";
import { capital } from "../ui/capitals.js";
import { number } from "../ui/format.js";
import { announce, forgetAnnouncements } from "../ui/notices.js";
import { colourName } from "../ui/tiles.js";
import { countLine } from "./results.js";
import { risk, standing } from "./scores.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {{rows: string[], draft: string}} Typed */

/** Results are spoken once the taps have paused. */
const PAUSE_MS = 600;

export function speakChanges() {
  const typed = computed(() => ({ rows: live.game.rows, draft: live.draft }));
  let before = typed.value;
  typed.subscribe((now) => {
    const change = boardChange(before, now);
    if (change) announce(change);
    before = now;
  });
  computed(() => isConcealed(live)).subscribe(forgetAnnouncements);
  const results = computed(() => resultsText(live));
  effect(() => {
    const text = results.value;
    const timer = text ? setTimeout(() => announce(text), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  });
}

/**
 * @param {Typed} before
 * @param {Typed} after
 */
function boardChange(before, { rows, draft }) {
  const changed = rows.findIndex((row, place) => row !== before.rows[place]);
  if (changed >= 0) {
    const colours = patternsOf(rows[changed]).map(spokenColours).join("; ");
    return say("Row {row}, {word}: {colours}", {
      row: changed + 1,
      word: capital(guessOf(rows[changed])),
      colours,
    });
  }
  if (rows.length < before.rows.length)
    return rows.length
      ? sayCount("{count} row left", "{count} rows left", rows.length)
      : say("The board is empty");
  return draft.length > before.draft.length ? capital([...draft].at(-1) ?? "") : "";
}

/** @param {string} pattern Empty on a board that was already solved. */
function spokenColours(pattern) {
  const { look } = getState();
  if (!pattern) return say("solved");
  return (
    look.spoken?.(pattern) ?? listOf([...pattern].map(Number).map(look.colourName ?? colourName), "commas")
  );
}

/** @param {State} state */
function resultsText(state) {
  const { game, status, advice, settled, solver } = state;
  if (awaitsColours(state)) return say("Colour the row, or say that it is right as shown.");
  if (!status || (!settled && solver.phase === "ready")) return "";
  if (isSolved(game))
    return sayCount("The game took {count} guess.", "The game took {count} guesses.", guessesTaken(game));
  if (!advice?.suggestions.length) return "";
  const lead = say("{left}. {standing}: {word}.", {
    left: countLine(status, number),
    standing: standing({ ...state, advice }).text,
    word: capital(advice.suggestions[0].word),
  });
  return sentences(lead, advice.guidance?.text, risk(advice, game)?.text, advice.guidance?.trap?.text);
}
