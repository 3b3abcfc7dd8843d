/** The buttons that act on the whole game, and the line that names its puzzle and its unusual settings. */

import { runFeature } from "../features/loader.js";
import { isDaily, numberOf } from "../game/days.js";
import { hasClues } from "../game/game.js";
import { isOwnList } from "../game/language.js";
import { nameOf, supports } from "../game/presets.js";
import { GAMES, LANGUAGES, RULES, SETTINGS } from "../game/settings.js";
import { say, sayCount, worded } from "../messages.js";
import { isVisit } from "../model/games.js";
import { canUndo, nextStep } from "../model/steps.js";
import { newGame, redo, returnHome, undo } from "../state/actions.js";
import { live } from "../state/store.js";
import { Button, IconButton } from "../ui/buttons.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../game/game.js").Game} Game */

export function Header() {
  const { model, stored, game } = live;
  const names = modes(game);
  return (
    <header class="top">
      <img src="icons/icon.svg" alt="" width="28" height="28" />
      <div class="name" data-modes={Math.min(names.length, 3)}>
        <Button id="home" kind="small" hidden={!isVisit(stored)} onClick={returnHome}>
          {say("Back to my game")}
        </Button>
        <h1>Tilewise</h1>
        <p id="modes">{names.map((name, place) => [place > 0 && " · ", <span>{name}</span>])}</p>
      </div>
      <IconButton
        id="redo"
        icon="undo"
        label={say("Redo")}
        hidden={!nextStep(model, "redo")}
        onClick={redo}
      />
      <IconButton
        id="undo"
        icon="undo"
        label={say("Undo")}
        kind={canUndo(model) ? "" : "idle"}
        onClick={undo}
      />
      <IconButton id="new-game" icon="new" label={say("New game")} onClick={newGame} />
      <IconButton
        id="picture"
        icon="picture"
        label={say("Read a screenshot")}
        hidden={!supports(game, "pictures")}
        onClick={() => runFeature("picture", "open")}
      />
      <IconButton
        id="menu"
        icon="menu"
        label={say("Menu")}
        aria-haspopup="dialog"
        onClick={() => openPanel("menu")}
      />
    </header>
  );
}

/**
 * The puzzle, and the settings that change the results when they are not the usual ones.
 * @param {Game} game
 */
function modes(game) {
  const switches = /** @type {(keyof typeof RULES)[]} */ (Object.keys(RULES));
  const name = nameOf(game);
  const strategy = live.catalog?.strategies.find((each) => each.name === game.strategy);
  const all = [
    !["wordle", "absurdle"].includes(name) && GAMES[name]?.title,
    isDaily(game) && game.day && puzzleName(game),
    ...switches.map((key) => game[key] === true && worded(SETTINGS[key].label)),
    game.guesses && !game.absurdle && sayCount("{count} guess", "{count} guesses", game.guesses),
    ![RULES.list, GAMES[name]?.fixed.list ?? GAMES[name]?.list].includes(game.list) && listTitle(game.list),
    game.language !== "en" &&
      { keep: say("Accents count"), fold: say("No accents"), spell: say("Ä as AE") }[game.accents],
    game.strategy !== "best" && (strategy?.title ?? game.strategy),
    game.topN > 0 && sayCount("Top {count} word", "Top {count} words", game.topN),
    game.pool === "candidates" && say("Possible answers only"),
    game.objective === "worst" && game.strategy === "best" && say("Protecting your streak"),
    hasClues(game) && say("With clues"),
    game.friends.length > 0 &&
      sayCount("With {count} friend’s row", "With {count} friends’ rows", game.friends.length),
  ];
  return all.filter((mode) => typeof mode === "string");
}

/** @param {Game} game */
function puzzleName({ date, day }) {
  const number = numberOf(String(day));
  return date ? say("Archive puzzle {number}", { number }) : say("Puzzle {number}", { number });
}

/** @param {string} list */
export function listTitle(list) {
  /** @type {Record<string, string>} */
  const titles = {
    nyt: say("The daily Wordle"),
    open: say("Other Wordle sites"),
    original: say("The original answers"),
    all: say("Every word alike"),
  };
  return isOwnList(list) ? say("Your own words") : (LANGUAGES[list]?.title ?? titles[list] ?? list);
}
