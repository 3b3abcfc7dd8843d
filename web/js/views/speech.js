/** Tells a screen reader what the eye sees change. */

import { guessesTaken, guessOf, isSolved, patternsOf } from "../game/game.js";
import { awaitsColours } from "../state/entry.js";
import { getState, isConcealed, watch } from "../state/store.js";
import { capital } from "../ui/capitals.js";
import { plural } from "../ui/format.js";
import { announce, forgetAnnouncements } from "../ui/notices.js";
import { colourName } from "../ui/tiles.js";

import { standing } from "./scores.js";
import { countInWords } from "./summary.js";

/** @typedef {import("../state/types.js").State} State */

/** Results are spoken once the taps have paused. */
const PAUSE_MS = 600;

export function speakChanges() {
  let [before, timer] = [getState(), 0];
  watch(
    ({ game, draft }) => [game.rows, draft],
    (state) => {
      const change = boardChange(before, state);
      if (change) announce(change);
      before = state;
    },
  );
  watch((state) => [isConcealed(state)], forgetAnnouncements);
  watch(
    (state) => [results(state)],
    (state) => {
      clearTimeout(timer);
      if (results(state)) timer = window.setTimeout(() => announce(results(state)), PAUSE_MS);
    },
  );
}

/** @param {State} before @param {State} after */
function boardChange(before, { game: { rows }, draft }) {
  const changed = rows.findIndex((row, number) => row !== before.game.rows[number]);
  if (changed >= 0) return `Row ${changed + 1}, ${spoken(rows[changed])}`;
  if (rows.length < before.game.rows.length)
    return rows.length ? `${plural(rows.length, "row")} left` : "The board is empty";
  return draft.length > before.draft.length ? capital([...draft].at(-1) ?? "") : "";
}

/** @param {string} row */
function spoken(row) {
  const { look } = getState();
  const colours = patternsOf(row).map(
    (pattern) =>
      look.spoken?.(pattern) ??
      ([...pattern]
        .map(Number)
        .map(look.colourName ?? colourName)
        .join(", ") ||
        "solved"),
  );
  return `${capital(guessOf(row))}: ${colours.join("; ")}`;
}

/** @param {State} state */
function results(state) {
  const { game, status, advice, settled, solver } = state;
  if (awaitsColours(state)) return "Colour the row, or say that it is right as shown.";
  if (!status || (!settled && solver.phase === "ready")) return "";
  const best = advice?.suggestions[0];
  if (isSolved(game)) return `The game took ${plural(guessesTaken(game), "guess")}.`;

  return best ? `${countInWords(status).join(" ")}. ${standing(state)}: ${capital(best.word)}.` : "";
}
