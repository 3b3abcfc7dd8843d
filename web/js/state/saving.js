/**
 * What the device remembers. Each game has a key of its own, so a tap writes little, and tabs never overwrite each
 * other's games.
 */

import { parseAddress } from "../game/address.js";
import { DEFAULT_GAME, fitsShape } from "../game/game.js";
import { RULES, SETTINGS } from "../game/settings.js";
import { BLANK, FIRST_PREFERENCES } from "../model/games.js";
import { differences, pick } from "../model/objects.js";
import { upgradedChoices } from "../model/variants.js";
import { stored, storedNames } from "../ui/storage.js";

/** @typedef {import("../model/types.js").Model} Model */

const VERSION = 1;
const GAME = "game.";

/** `theme.js` reads this too, before the first paint. */
const preferences = stored("preferences", VERSION, arePreferences);
/**
 * The names of the values that storage refused. They are tried again at every change.
 * @type {Set<string>}
 */
const unsaved = new Set();

export const hasUnsaved = () => unsaved.size > 0;

/**
 * Whether each value has the type of its default, and is within its range.
 * @param {Record<string, any>} values
 * @param {Record<string, any>} defaults
 */
const isSound = (values, defaults) =>
  Object.entries(values).every(([key, value]) => {
    const { min = 0, max = Infinity, choices } = SETTINGS[/** @type {keyof typeof SETTINGS} */ (key)] ?? {};
    const isTyped = (defaults[key] ?? null) === null || value?.constructor === defaults[key].constructor;
    const isOffered = key !== "game" || choices?.includes(value);
    return isTyped && isOffered && !(typeof value === "number" && (value < min || value > max));
  });

/**
 * Whether preferences from storage or a file can be used.
 * @param {Record<string, any>} values
 */
export function arePreferences(values) {
  const { wordsByGame, accentsByLanguage, openers, refusedByList } = values;
  const defaults = { ...DEFAULT_GAME, ...FIRST_PREFERENCES };
  return (
    isSound(values, defaults) &&
    Object.values(wordsByGame ?? {}).every((words) =>
      isSound({ list: words?.list, length: words?.length }, defaults),
    ) &&
    Object.values({ ...accentsByLanguage, ...openers }).every(isText) &&
    Object.values(refusedByList ?? {}).every((words) => Array.isArray(words) && words.every(isText))
  );
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} value */
const isGame = (value) =>
  isSound(value, BLANK) &&
  isSound({ ...value.rules, ...value.options }, DEFAULT_GAME) &&
  fitsShape({ ...DEFAULT_GAME, ...value.rules, rows: value.rows ?? [] });

/** @param {string} id */
const gameAt = (id) => stored(GAME + id, VERSION, isGame);

/**
 * The game of an address that the first release stored, or null if that is damaged.
 * @param {string} name
 */
export function addressAt(name) {
  try {
    return parseAddress(stored(name, 1).read());
  } catch {
    return null;
  }
}

/**
 * The first release kept its settings as an address, and the look apart.
 * @returns {Model["preferences"]}
 */
function earlierPreferences() {
  const settings = differences(addressAt("settings") ?? DEFAULT_GAME, DEFAULT_GAME);
  const look = stored("look", 1, (value) => isSound(value, FIRST_PREFERENCES)).read();
  return pick({ ...settings, ...look }, { ...RULES, ...FIRST_PREFERENCES });
}

/**
 * Read the values of these names, as a `sync` action. What could not be saved is newer than storage.
 * @param {Model} model
 */
export function readStorage(model, names = storedNames()) {
  const ids = names
    .filter((name) => name.startsWith(GAME) && !unsaved.has(name))
    .map((name) => name.slice(GAME.length));
  const games = ids.map((id) => {
    const value = gameAt(id).read();
    return [id, value && withOwnSteps({ ...BLANK, ...value, id })];
  });
  return {
    type: /** @type {const} */ ("sync"),
    preferences: unsaved.has("preferences")
      ? model.preferences
      : upgradedChoices(preferences.read() ?? earlierPreferences()),
    games: Object.fromEntries(games),
  };
}

/**
 * Release 542ffd1 also stored steps that led to another game. Undo stays inside one, so those are dropped.
 * @param {import("../model/types.js").StoredGame} game
 */
function withOwnSteps(game) {
  /** @param {any} step */
  const isOwn = (step) => step?.patch && [step.id, step.shown].every((id) => (id ?? game.id) === game.id);
  return { ...game, undo: game.undo.filter(isOwn), redo: game.redo.filter(isOwn) };
}

/**
 * Store whatever differs between two models.
 * @param {Model} before
 * @param {Model} after
 */
export function saveChanges(before, after) {
  if (after.preferences !== before.preferences) unsaved.add("preferences");
  if (after.games !== before.games)
    for (const id of Object.keys({ ...before.games, ...after.games }))
      if (before.games[id] !== after.games[id]) unsaved.add(GAME + id);
  for (const name of unsaved) if (write(after, name)) unsaved.delete(name);
}

/**
 * @param {Model} model
 * @param {string} name
 */
function write(model, name) {
  if (name === "preferences") return preferences.write(model.preferences);
  const id = name.slice(GAME.length);
  return model.games[id]
    ? gameAt(id).write(differences(model.games[id], { ...BLANK, id }))
    : gameAt(id).remove();
}

/**
 * Whether a newer Tilewise has stored something here.
 * @param {Model} model
 */
export const holdsNewerData = ({ games }) =>
  storedNames().some((name) => !games[name.slice(GAME.length)] && stored(name, VERSION).isNewer());
