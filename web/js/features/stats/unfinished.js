/** The games that were left before their end, to take up again or to delete. */

import { guessOf } from "../../game/game.js";
import { isUnfinished } from "../../model/games.js";
import { act } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { capitalOn } from "../../ui/capitals.js";
import { longDate, plural } from "../../ui/format.js";
import { button, el, iconButton } from "../../ui/old/dom.js";
import { kindOfStored } from "./figures.js";
import { storedGames } from "./saved.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

const LISTED = 10;
const KINDS = { own: "", practice: "Practice", friend: "A friend’s position" };

/** @param {() => void} close @param {(game: StoredGame) => void} remove */
export function unfinishedGames(close, remove) {
  const left = storedGames()
    .filter((game) => game.id !== getState().stored.id && isUnfinished(game))
    .filter(({ kind, rows }) => kind !== "practice" || rows.length);
  const lines = left
    .sort((one, other) => other.turn - one.turn)
    .slice(0, LISTED)
    .map((game) => line(game, close, remove));
  return (
    lines.length > 0 && [
      el("h3", {}, "Unfinished"),
      el("ul", { class: "stats-games stats-unfinished" }, lines),
    ]
  );
}

/** Only the first word is named, since a later one may give today's away. @param {StoredGame} game @param {() => void} close @param {(game: StoredGame) => void} remove */
function line(game, close, remove) {
  const { id, rows, day, kind } = game;
  const name = KINDS[kind] || (rows.length ? capitalOn(guessOf(rows[0]), game.rules?.list) : "No guess yet");
  const resume = () => {
    close();
    act({ type: "resume", id });
  };
  return el(
    "li",
    {},
    el(
      "p",
      {},
      `${name} · ${plural(rows.length, "row")}`,
      el(
        "span",
        { class: "muted small" },
        [kindOfStored({ ...game, kind: "own" }), day && longDate(day)].filter(Boolean).join(" · "),
      ),
    ),
    button("Resume", resume, "small"),
    iconButton("close", `Delete the unfinished game ${name}`, () => remove(game)),
  );
}
