/** The results among the stored games. */

import { DEFAULT_GAME } from "../../game/game.js";
import { isCounted } from "../../model/games.js";
import { answersOf } from "../links/secrets.js";
import { merged, savedForm } from "./records.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */

/** Oldest first. @param {import("../../model/types.js").Model} model */
export function resultsOf({ games }) {
  const counted = Object.values(games).filter(isCounted);
  // A game's place within its day is that of its start, which its id tells.
  counted.sort((one, other) => Number(one.id > other.id) - Number(one.id < other.id));
  return merged(
    [],
    counted.map((stored) => savedForm({ ...stored, answers: knownAnswers(stored) })),
  );
}

/** @param {StoredGame} stored */
function knownAnswers({ referee, rules, answers }) {
  try {
    return referee ? answersOf({ ...DEFAULT_GAME, ...rules, referee }) : answers;
  } catch {
    // A link can bring a damaged word, which must not cost the statistics.
    return answers;
  }
}
