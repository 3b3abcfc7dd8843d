/** What a player can do to the game as a whole, with the notices that go with it. Typing and colouring are in `entry.js`. */

import { runFeature } from "../features/loader.js";
import { formatAddress, MAX_LINK } from "../game/address.js";
import { isOwnList } from "../game/language.js";
import { LANGUAGES, POSITION, PREFERENCES, RULES } from "../game/settings.js";
import { isBlank, preferred } from "../model/games.js";
import { dismissNotices, notify } from "../ui/notices.js";
import { dispatch, getState, update } from "./store.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("../model/types.js").StoredGame} StoredGame */

const MOST_STRUCK = 100;

/** Notices are about the game as it was. @param {import("../model/types.js").Action} action */
export function act(action) {
  dismissNotices();
  dispatch(action);
}

export const undo = () => act({ type: "undo" });
export const redo = () => act({ type: "redo" });
export const returnHome = () => act({ type: "goHome" });

/** In practice the next game is practice too. */
export const newGame = () =>
  getState().game.referee ? runFeature("practice", "again") : act({ type: "newGame" });

/** An empty game with the current settings. @returns {Game} */
export const freshGame = () => ({ ...getState().game, ...POSITION });

/** Show practice or what a friend sent. The player's own game waits. @param {Game} game @param {StoredGame["kind"]} kind */
export const visit = (game, kind) => act({ type: "visit", game, kind });

/** Change any part of the game in one step that Undo takes back. @param {Partial<Game & StoredGame>} changes */
export function replaceGame(changes) {
  if (formatAddress({ ...getState().game, ...changes }).length <= MAX_LINK) act({ type: "edit", changes });
  else notify("That is more than a link can hold (8 KB), so the game stays as it was.", { tone: "error" });
}

/** Change and remember settings, and say what else that changed. @param {Partial<import("../model/types.js").Preferences>} changes */
export function changeSettings(changes) {
  const { stored, game, problem } = getState();
  dispatch({ type: "choose", changes });
  // The list that was missing may be the one just chosen.
  if (problem) askAgain();
  const now = getState();
  const isNew = now.stored.id !== stored.id;
  const leftList = isOwnList(game.list) && !isOwnList(now.game.list);
  const sentences = [
    isNew &&
      !isBlank(stored) &&
      `${isBlank(now.stored) ? "That starts another game" : "Back to your earlier game"}. The last one is kept.`,
    leftList &&
      `The words are now ${LANGUAGES[now.game.language]?.title ?? "English"}. Your own list is kept in Settings.`,
  ].filter(Boolean);
  if (sentences.length) notify(sentences.join(" "), isNew ? { action: { label: "Undo", run: undo } } : {});
}

export const askAgain = () => update({ problem: null, settled: false, attempt: getState().attempt + 1 });

/** Leave settings that Python refuses: a link's for the player's own, and theirs for the page's. */
export function resetSettings() {
  const { model, game, stored } = getState();
  const { hintsOnly: _, ...defaults } = { ...RULES, ...PREFERENCES };
  if (stored.options || game.list !== preferred(model).list) act({ type: "dropLinkSettings" });
  else changeSettings(defaults);
}

/** Stop suggesting a word. @param {string} word */
export const strike = (word) =>
  replaceGame({ struck: [...new Set([...getState().game.struck, word])].slice(-MOST_STRUCK) });

/** @param {string} word */
export const unstrike = (word) =>
  replaceGame({ struck: getState().game.struck.filter((other) => other !== word) });

/** Ring tiles that the player should look at. @param {string} owner @param {import("./types.js").Mark[]} marks */
export const markTiles = (owner, marks) => update({ marks: { ...getState().marks, [owner]: marks } });

/** Offer a line for the space under the board. @param {string} owner @param {import("./types.js").Banner | null} banner */
export const setBanner = (owner, banner) => update({ banners: { ...getState().banners, [owner]: banner } });
