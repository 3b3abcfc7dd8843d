/** The player's choices about hints, for the sheet of hints and for Settings. */

import { jsx } from "../../../vendor/preact.js";
import { isDaily } from "../../game/days.js";
import { preferred } from "../../model/games.js";
import { changeSettings, replaceGame } from "../../state/actions.js";
import { getState, live } from "../../state/store.js";
import { Toggle } from "../../ui/controls.js";
import { toggle } from "../../ui/old/controls.js";

/** @typedef {import("../../state/types.js").State} State */

/** Turning a use of the word on again takes back "It is another puzzle". @param {"trueHints" | "autoColour"} use @param {boolean} on */
export function useWord(use, on) {
  if (on && getState().stored.otherPuzzle) replaceGame({ otherPuzzle: false });
  changeSettings({ [use]: on });
}

/** The switches for what a known answer may be used for. @param {State} state */
export function wordChoices({ game, stored, model }) {
  /** @param {"trueHints" | "autoColour"} use @param {string} label @param {string} help */
  const choice = (use, label, help) =>
    toggle(label, preferred(model)[use] && !stored.otherPuzzle, (on) => useWord(use, on), help);
  const daily = isDaily(game) && !game.secret;
  return [
    daily && choice("trueHints", "True hints", "Hints follow the day’s real word. Suggestions never see it."),
    (daily || Boolean(game.secret)) &&
      choice("autoColour", "Colour my rows", "You only type, and the hidden word colours the tiles."),
  ];
}

/** @param {State} state */
export const guessChoice = ({ model }) =>
  toggle(
    "The good guess may be the answer",
    preferred(model).likelyGuess,
    (likelyGuess) => changeSettings({ likelyGuess }),
    "Otherwise it only narrows things down, and the finding is left to you.",
  );

/** The same switches, for Settings. */
export function WordChoices() {
  const { game, stored, model } = live;
  /** @param {"trueHints" | "autoColour"} use @param {string} label @param {string} help */
  const choice = (use, label, help) =>
    jsx(Toggle, {
      label,
      help,
      value: preferred(model)[use] && !stored.otherPuzzle,
      onChange: (on) => useWord(use, on),
    });
  const daily = isDaily(game) && !game.secret;
  return [
    daily && choice("trueHints", "True hints", "Hints follow the day’s real word. Suggestions never see it."),
    (daily || Boolean(game.secret)) &&
      choice("autoColour", "Colour my rows", "You only type, and the hidden word colours the tiles."),
  ];
}
