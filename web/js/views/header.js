/** The buttons that act on the whole game, and the line that names its unusual settings. */

import { runFeature } from "../features/loader.js";
import { isDaily, numberOf } from "../game/days.js";
import { hasClues } from "../game/game.js";
import { isOwnList } from "../game/language.js";
import { nameOf, supports } from "../game/presets.js";
import { GAMES, LANGUAGES, RULES, SETTINGS } from "../game/settings.js";
import { isVisit } from "../model/games.js";
import { canUndo, nextStep } from "../model/steps.js";
import { changeSettings, newGame, redo, returnHome, undo } from "../state/actions.js";
import { watch } from "../state/store.js";
import { number, plural } from "../ui/format.js";
import { byId, set } from "../ui/old/dom.js";
import { openPanel } from "./panels.js";

const BUTTONS = {
  undo,
  redo,
  "new-game": newGame,
  home: returnHome,
  picture: () => runFeature("picture", "open"),
  hint: () => runFeature("hints", "open"),
  menu: () => openPanel("menu"),
  "show-hints": () => changeSettings({ hintsOnly: true }),
  "show-words": () => changeSettings({ hintsOnly: false }),
};

export function showHeader() {
  for (const [id, onclick] of Object.entries(BUTTONS)) set(byId(id), { onclick });
  watch(({ model }) => [model], paint);
}

/** @param {import("../state/types.js").State} state */
function paint({ model, stored, game }) {
  byId("modes").textContent = modes(game).join(" · ");
  byId("undo").classList.toggle("idle", !canUndo(model));
  byId("redo").hidden = !nextStep(model, "redo");
  byId("home").hidden = !isVisit(stored);
  byId("picture").hidden = !supports(game, "pictures");
  byId("hint").hidden = !supports(game, "hints");
  byId("show-hints").textContent = supports(game, "hints") ? "Hints" : "Hide";
  byId("show-words").textContent = supports(game, "hints") ? "Words" : "Show";
  byId("spoilers").hidden = Boolean(game.referee || game.secret);
  set(byId("show-hints"), { "aria-pressed": game.hintsOnly });
  set(byId("show-words"), { "aria-pressed": !game.hintsOnly });
}

/** The puzzle, and the settings that change the results when they are not the usual ones. @param {import("../game/game.js").Game} game */
function modes(game) {
  const list = isOwnList(game.list)
    ? "Your own words"
    : (LANGUAGES[game.list]?.title ?? `List: ${game.list}`);
  const switches = /** @type {(keyof typeof RULES)[]} */ (Object.keys(RULES));
  const name = nameOf(game);
  const all = [
    !["wordle", "absurdle"].includes(name) && GAMES[name]?.title,
    isDaily(game) && game.day && `${game.date ? "Archive puzzle" : "Puzzle"} ${number(numberOf(game.day))}`,
    ...switches.map((key) => game[key] === true && SETTINGS[key].label),
    game.guesses && !game.absurdle && plural(game.guesses, "guess"),
    game.list !== "nyt" && game.list !== (GAMES[name]?.fixed.list ?? GAMES[name]?.list) && list,
    game.language !== "en" && { keep: "Accents count", fold: "No accents" }[game.accents],
    game.strategy !== "best" && `By ${game.strategy}`,
    game.topN > 0 && `Top ${plural(game.topN, "word")}`,
    game.pool === "candidates" && "Candidates only",
    game.objective === "worst" && game.strategy === "best" && "Protecting your streak",
    hasClues(game) && "With clues",
    game.friends.length > 0 && `With ${plural(game.friends.length, "friend’s row", "friends’ rows")}`,
  ];
  return all.filter((mode) => typeof mode === "string");
}
