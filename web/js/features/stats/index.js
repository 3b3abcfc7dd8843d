/** Keeps finished games. The statistics themselves load only when they are opened. */

import { guessOf, isSolved } from "../../game/game.js";
import { getState, watch } from "../../state/store.js";
import { notify } from "../../ui/notices.js";
import { answersOf } from "../share/secrets.js";
import { checked, localDay, merged } from "./records.js";
import { changeGames, isUnsaved, savedGames } from "./saved.js";

/** @typedef {import("../../game/game.js").Game} Game */

let stopWatching = () => {};

export const open = async () => (await import("./view.js")).open();

/** Save a game that has ended, in place of any earlier ending of it. @param {Game} game @param {import("../../state/types.js").Status} status */
export function finished(game, { outcome }) {
  const { gameId: id, game: current } = getState();
  // This file may have loaded after the player moved on, and then the id is that of another game.
  const own = current.rows === game.rows ? id : "";
  const earlier = savedGames().find((saved) => saved.id === own);
  if (String(earlier?.rows) === String(game.rows)) return;
  const [day, practice] = [earlier?.day ?? localDay(new Date()), Boolean(game.referee)];
  const record = checked({
    ...game,
    id: own,
    day,
    outcome,
    practice,
    answers: practice ? answersOf(game) : [],
  });
  if (!record) return;
  const warned = isUnsaved();
  const kept = changeGames((games) =>
    merged(
      games.filter((saved) => saved.id !== record.id),
      [record],
    ),
  );
  if (!kept && !warned)
    notify("This browser would not save the game.", { action: { label: "Export", run: open } });
  forgetIfReopened(record);
}

/** A win that was only a slip of the finger is no result: the same guesses are on the board, and play goes on. @param {import("./records.js").Saved} record */
function forgetIfReopened({ id, rows }) {
  stopWatching();
  stopWatching = watch(
    ({ status, colouring }) => [status, colouring],
    ({ game, gameId, status, colouring, played }) => {
      const sameGuesses = rows.every((row, number) => guessOf(row) === guessOf(game.rows[number] ?? ""));
      if (
        gameId !== id ||
        !played ||
        colouring ||
        status?.outcome !== "playing" ||
        isSolved(game) ||
        !sameGuesses
      )
        return;
      changeGames((games) => games.filter((saved) => saved.id !== id));
      stopWatching();
    },
  );
}
