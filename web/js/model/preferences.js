/** The player's choices. Nothing else changes the preferences. */

import { isOwnList, withListOfLanguage } from "../game/language.js";
import { nameOf, withPresetSettings } from "../game/presets.js";
import { GAMES, LANGUAGES, PREFERENCES, RULES } from "../game/settings.js";
import {
  differences,
  isCounted,
  isUnfinished,
  isVisit,
  latest,
  optionsOf,
  outcomeOf,
  patched,
  pick,
  preferred,
  rulesOf,
  same,
  shownGame,
  viewOf,
} from "./games.js";
import { inherited } from "./opening.js";
import { commit, start } from "./steps.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */
/** @typedef {Partial<import("./types.js").Preferences>} Changes */

/** Rows cannot outlive a change of these rules. */
const SHAPE = ["game", "language", "length", "boards"];
/** Nor can a game against a hidden word outlive a change of these. */
const TERMS = [...SHAPE, "absurdle", "guesses"];
/** The rules that tell one kind of game from another. */
const KIND_OF_GAME = pick(RULES, { game: "", list: "", language: "", length: 0, boards: 0, absurdle: false });
/** A game that is taken up again must not suggest a guess that the real game now refuses. */
const DIFFICULTY = { hard: false, ultra: false };

/** Choose settings, for the game on screen and those to come. @param {Model} model @param {{changes: Changes}} action */
export function choose(model, { changes: asked }) {
  const stored = shownGame(model);
  const changes = asked.game ? withGame(model, asked.game) : withList(model, asked);
  // To look at a friend's words is not to give up hints.
  if (stored.kind === "friend" && "hintsOnly" in changes)
    return patched(model, { hidden: changes.hintsOnly });
  const changed = Object.keys(differences(pick(changes, RULES), viewOf(model)));
  const ends = stored.referee || stored.secret ? TERMS : SHAPE;
  if (changed.some((key) => ends.includes(key) || isSettled(model))) return startWith(model, changes);
  const next = withRules({ ...model, preferences: { ...model.preferences, ...changes } }, stored, changes);
  return patched(withDifficulty(next, changes), {
    options: stored.options && optionsOf({ ...viewOf(model), ...changes }),
    hidden: "hintsOnly" in changes ? null : stored.hidden,
  });
}

/** A result stands under the rules that it was played by. Today's loss may yet be a wrong setting. @param {Model} model */
function isSettled(model) {
  const stored = shownGame(model);
  return isCounted(stored) && (outcomeOf(stored) === "won" || stored.day !== model.today);
}

/** The list on which the player plays Wordle, whichever game is on screen. @param {Model} model */
function wordleList(model) {
  const [shown, { usualList, list }] = [viewOf(model), preferred(model)];
  return nameOf(shown) === "wordle" ? shown.list : usualList || list;
}

/** The rules of a named game. The list that the player had for Wordle comes back with it. @param {Model} model @param {string} name @returns {Changes} */
function withGame(model, name) {
  const [shown, { fixed }] = [viewOf(model), GAMES[name]];
  const usual = wordleList(model);
  const [hadOwnList, isForeign] = [
    "list" in GAMES[shown.game].fixed,
    withListOfLanguage({ ...RULES, list: usual }).language !== "en",
  ];
  const isLost = (fixed.language && isForeign) || (hadOwnList && (usual === shown.list || isOwnList(usual)));
  const words = withListOfLanguage({
    ...RULES,
    list: isLost ? RULES.list : usual,
    length: hadOwnList ? RULES.length : shown.length,
  });
  const game = withPresetSettings({ ...shown, ...words, game: name });
  return { ...pick(game, KIND_OF_GAME), guesses: null, usualList: usual };
}

/** The list that the player had in English comes back with it, or else the one that the game is played on. @param {Model} model @param {string} language @returns {Changes} */
function withLanguage(model, language) {
  const [shown, usual] = [viewOf(model), wordleList(model)];
  const isEnglish = !isOwnList(usual) && !LANGUAGES[usual];
  const englishList = isEnglish ? usual : preferred(model).englishList;
  const words = withListOfLanguage({ list: englishList, language });
  const { list } = withPresetSettings({
    ...shown,
    ...words,
    length: RULES.length,
    game: nameOf(shown) || "wordle",
  });
  return {
    accents: RULES.accents,
    language,
    list,
    length: RULES.length,
    usualList: nameOf(shown) === "wordle" ? "" : words.list,
    englishList,
  };
}

/** A list, its language and its length go together, and the real Absurdle plays on the original list. @param {Model} model @param {Changes} changes @returns {Changes} */
function withList(model, changes) {
  const [{ list, length, absurdle }, { usualList }] = [viewOf(model), preferred(model)];
  if (changes.language && !changes.list) return { ...withLanguage(model, changes.language), ...changes };
  if ("list" in changes || "length" in changes)
    return withListOfLanguage({ list, length, usualList: "", ...changes, language: RULES.language });
  if (changes.absurdle && list === "nyt" && length === 5)
    return { ...changes, list: "original", length, usualList: list };
  const returns = absurdle && changes.absurdle === false && list === "original" && usualList;
  return returns ? { ...changes, list: usualList, usualList: "" } : changes;
}

/** Undo and Redo keep the choice too. @param {Model} model @param {StoredGame} stored @param {Changes} changes */
function withRules(model, { id, rules, undo, redo }, changes) {
  const chosen = pick(changes, RULES);
  /** @param {import("./types.js").Step} step */
  const kept = (step) =>
    step.patch.rules
      ? { ...step, patch: { ...step.patch, rules: { ...step.patch.rules, ...chosen } } }
      : step;
  return patched(
    model,
    { rules: rules && rulesOf({ ...rules, ...chosen }), undo: undo.map(kept), redo: redo.map(kept) },
    id,
  );
}

/** @param {Model} model @param {Changes} changes */
function withDifficulty(model, changes) {
  const chosen = pick(changes, DIFFICULTY);
  if (!Object.keys(chosen).length) return model;
  const waiting = Object.values(model.games).filter((each) => each.kind === "own" && isUnfinished(each));
  return waiting.reduce((next, each) => withRules(next, each, chosen), model);
}

/** Go on to a game with the new rules: today's, if it has them. Undo takes back a choice of shape. @param {Model} model @param {Changes} changes */
function startWith(model, changes) {
  const undoable = pick(changes, KIND_OF_GAME);
  const lasting = differences(changes, undoable);
  const next = withDifficulty({ ...model, preferences: { ...model.preferences, ...lasting } }, changes);
  const wanted = { ...viewOf(model), ...changes };
  const waiting = latest(next, (each) => each.id !== model.shown && waitsToday(model, each, wanted));
  if (waiting) return commit(next, { id: waiting.id, patch: {}, shown: waiting.id, preferences: undoable });
  const kept = inherited(shownGame(model));
  const settings = kept.options && { rules: rulesOf(wanted), options: optionsOf(wanted) };
  return start(next, { ...kept, ...settings }, undoable);
}

/** A finished game waits too, to be shared or reviewed, for a player who comes back from another kind. @param {Model} model @param {StoredGame} stored @param {Changes} wanted */
function waitsToday(model, stored, wanted) {
  const isWanted = (/** @type {StoredGame} */ each) =>
    same(pick(viewOf(model, each), KIND_OF_GAME), pick(wanted, KIND_OF_GAME));
  const waits = isUnfinished(stored) || (isCounted(stored) && !stored.date && !isWanted(shownGame(model)));
  return stored.day === model.today && stored.played && !isVisit(stored) && waits && isWanted(stored);
}

/** Give up a link's settings for the player's own. @param {Model} model */
export function dropLinkSettings(model) {
  const [game, usual] = [viewOf(model), preferred(model)];
  const isSameShape = game.length === usual.length && game.boards === usual.boards;
  return isSameShape ? patched(model, { rules: rulesOf(usual), options: null }) : start(model, {});
}

/** Put a setting that Python does not know back to its default, for this game alone. @param {Model} model @param {{key: "list" | "strategy"}} action */
export function fallBack(model, { key }) {
  const game = { ...viewOf(model), [key]: { ...RULES, ...PREFERENCES }[key] };
  return patched(model, key === "list" ? { rules: rulesOf(game) } : { options: optionsOf(game) });
}
