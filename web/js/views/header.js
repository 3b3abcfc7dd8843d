/** The buttons that act on the whole game, and the line that names its unusual settings. */

import { runFeature } from "../features/loader.js";
import { hasClues } from "../game/game.js";
import { canUndo, newGame, returnHome, undo } from "../state/actions.js";
import { isConcealed, watch } from "../state/store.js";
import { byId, fill, icon, set } from "../ui/dom.js";
import { number, plural } from "../ui/format.js";
import { openPanel } from "./panels.js";

export function showHeader() {
  set(byId("undo"), { onclick: undo });
  set(byId("new-game"), { onclick: newGame });
  set(byId("home"), { onclick: returnHome });
  watch(
    ({ home }) => [home],
    ({ home }) => set(byId("home"), { hidden: !home }),
  );
  set(byId("picture"), { onclick: () => runFeature("picture", "open") });
  set(byId("hint"), { onclick: () => runFeature("hints", "open") });
  set(byId("menu"), { onclick: () => openPanel("menu") });
  watch(
    ({ game }) => [modes(game).join(), isConcealed({ game })],
    ({ game }) => {
      byId("modes").textContent = modes(game).join(" · ");
      fill(byId("hint"), icon("hint"), isConcealed({ game }) ? "All hints" : "Hint");
    },
  );
  watch(
    (state) => [canUndo(state)],
    (state) => byId("undo").classList.toggle("idle", !canUndo(state)),
  );
}

/** The settings that change the results, when they are not the usual ones. @param {import("../game/game.js").Game} game */
function modes(game) {
  const list = game.list.startsWith("own-") ? "Your own words" : `List: ${game.list}`;
  const all = [
    game.hard && "Hard mode",
    game.absurdle && "Absurdle",
    game.list !== "nyt" && list,
    game.strategy !== "best" && `By ${game.strategy}`,
    game.topN > 0 && `Top ${number(game.topN)} words`,
    game.pool === "candidates" && "Candidates only",
    game.objective === "worst" && game.strategy === "best" && "Protecting your streak",
    hasClues(game) && "With clues",
    game.friends.length > 0 && `With ${plural(game.friends.length, "friend’s row", "friends’ rows")}`,
  ];
  return all.filter((mode) => typeof mode === "string");
}
