/**
 * What a player can do to the game as a whole, with the notices that go with it. Typing and colouring are in
 * `entry.js`.
 */

import { runFeature } from "../features/loader.js";
import { formatAddress, MAX_LINK } from "../game/address.js";
import { isOwnList } from "../game/language.js";
import { MOST_STRUCK } from "../game/request.js";
import { LANGUAGES, POSITION, PREFERENCES, RULES } from "../game/settings.js";
import { say, sentences } from "../messages.js";
import { isBlank, listKey, preferred, refusedIn } from "../model/games.js";
import { differences, isEmpty, pick } from "../model/objects.js";
import { canBringRows } from "../model/preferences.js";
import { hasWayBack } from "../model/steps.js";
import { ADJUSTABLE } from "../model/variants.js";
import { dismissNotices, notify } from "../ui/notices.js";
import { dispatch, getState, update } from "./store.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("../model/types.js").StoredGame} StoredGame */

/**
 * Make a player's move. Notices go, since they speak of the game as it was and may cover its next row.
 * @param {import("../model/types.js").Action} action
 * @param {Partial<import("./types.js").State>} [more]
 */
export function act(action, more) {
  dismissNotices();
  dispatch(action, more);
}

export const undo = () => act({ type: "undo" });
export const redo = () => act({ type: "redo" });
export const returnHome = () => act({ type: "goHome" });

/** In practice the next game is practice too. */
export const newGame = () =>
  getState().game.referee ? runFeature("practice", "again") : act({ type: "newGame" });

/**
 * An empty game with the current settings.
 * @returns {Game}
 */
export const freshGame = () => ({ ...getState().game, ...POSITION });

/**
 * Start practice against a word that Tilewise drew.
 * @param {Game} game
 */
export const startPractice = (game) => act({ type: "deal", game });

/**
 * Show what a friend sent. The player's own game waits.
 * @param {Game} game
 * @param {StoredGame["kind"]} kind
 */
export const visit = (game, kind) => act({ type: "visit", game, kind });

/**
 * Change any part of the game in one step that Undo takes back.
 * @param {Partial<Game & StoredGame>} changes
 */
export function replaceGame(changes) {
  if (formatAddress({ ...getState().game, ...changes }).length <= MAX_LINK) act({ type: "edit", changes });
  else
    notify(say("That is more than a link can hold (8 KB), so the game stays as it was."), { tone: "error" });
}

/**
 * Change and remember settings, and say what else that changed.
 * @param {import("../model/types.js").Changes} changes
 */
export function changeSettings(changes) {
  const { stored, game, problem } = getState();
  dispatch({ type: "choose", changes });
  // The list that was missing may be the one just chosen.
  if (problem) askAgain();
  const now = getState();
  const isAnother = now.stored.id !== stored.id;
  const mustWait =
    !isAnother && stored.rows.length > 0 && !isEmpty(differences(pick(changes, ADJUSTABLE), now.game));
  const text = sentences(
    mustWait && say("This game keeps its rules. The change starts with your next game."),
    isAnother &&
      !isBlank(stored) &&
      (isBlank(now.stored)
        ? say("That starts another game. The last one is kept.")
        : say("Back to your earlier game. The last one is kept.")),
    isOwnList(game.list) &&
      !isOwnList(now.game.list) &&
      say("The words are now {language}. Your own list is kept in Settings.", {
        language: LANGUAGES[now.game.language]?.title ?? say("English"),
      }),
  );
  if (text) notify(text, { action: isAnother ? remedyFor(stored) : undefined });
}

/**
 * What a player may want after a setting has put another game on screen.
 * @param {StoredGame} left
 * @returns {import("./types.js").Action | undefined}
 */
function remedyFor(left) {
  const { model } = getState();
  if (canBringRows(model, left))
    return { label: say("Bring my rows"), run: () => act({ type: "bringRows", id: left.id }) };
  return hasWayBack(model) ? { label: say("Undo"), run: undo } : undefined;
}

/**
 * Stop using an own list that the player has removed.
 * @param {string} list
 */
export const forgetList = (list) => act({ type: "forgetList", list });

export const askAgain = () => update({ problem: null, settled: false, attempt: getState().attempt + 1 });

/** Leave settings that Python refuses: a link's for the player's own, and theirs for the page's. */
export function resetSettings() {
  const { model, game, stored } = getState();
  const { hintsOnly: _, ...defaults } = { ...RULES, ...PREFERENCES };
  if (stored.options || game.list !== preferred(model).list) act({ type: "dropLinkSettings" });
  else changeSettings(defaults);
}

/**
 * Stop suggesting a word.
 * @param {string} word
 */
export const strike = (word) =>
  replaceGame({ struck: [...new Set([...getState().game.struck, word])].slice(-MOST_STRUCK) });

/** @param {string} word */
export const unstrike = (word) =>
  replaceGame({ struck: getState().game.struck.filter((other) => other !== word) });

/**
 * Remember that the player's real game would not take a word, or take that back.
 * @param {string} word
 * @param {boolean} isRefused
 */
export function setRefused(word, isRefused) {
  const { model, game } = getState();
  const others = refusedIn(model, game).filter((other) => other !== word);
  const words = isRefused ? [...others, word].slice(-MOST_STRUCK) : others;
  changeSettings({ refusedByList: { ...preferred(model).refusedByList, [listKey(game)]: words } });
}

/**
 * Ring tiles that the player should look at.
 * @param {string} owner
 * @param {import("./types.js").Mark[]} marks
 */
export const markTiles = (owner, marks) => update({ marks: { ...getState().marks, [owner]: marks } });

/**
 * Offer a line for the space under the board.
 * @param {string} owner
 * @param {import("./types.js").Banner | null} banner
 */
export const setBanner = (owner, banner) => update({ banners: { ...getState().banners, [owner]: banner } });
