/**
 * The text that carries a player's games, preferences and own lists to another browser, as a file or on the clipboard.
 * Version 1 began with finished games alone. The other parts are optional, so every release reads every file of it.
 */

import { isOwnList } from "../../game/language.js";
import { say } from "../../messages.js";
import { FIRST_PREFERENCES, isUnfinished } from "../../model/games.js";
import { isEmpty } from "../../model/objects.js";
import { arePreferences } from "../../state/saving.js";
import { checked, savedForm, text, unfinishedForm, unfinishedGame, whole } from "./records.js";
import { finishedGames } from "./results.js";

/** @typedef {import("../../model/types.js").Model} Model */
/** @typedef {import("../own-words/shelf.js").KeptList} KeptList */

/**
 * @typedef {object} Backup
 * @property {import("./records.js").Saved[]} games
 * @property {import("../../model/types.js").StoredGame[]} unfinished
 * @property {Model["preferences"]} preferences
 * @property {Omit<KeptList, "version">[]} lists
 * @property {number[]} damaged The places, from 1, of the games that cannot be used. Unfinished ones are counted last.
 * @property {number} damagedLists
 */

const VERSION = 1;
const FORMAT = "tilewise games";
export const MAX_MEGABYTES = 32;
/** Written as text, lists grow by a third. This leaves the games more room than a browser has for them. */
const LIST_BYTES = 16_000_000;

/**
 * The lists that fit into a backup, the smallest first.
 * @param {KeptList[]} lists
 */
export function listsThatFit(lists) {
  /** @param {KeptList} list */
  const size = ({ recipe }) =>
    (recipe.words?.bytes.byteLength ?? 0) + (recipe.answers?.bytes.byteLength ?? 0);
  let total = 0;
  return [...lists]
    .sort((one, other) => size(one) - size(other))
    .filter((list) => {
      total += size(list);
      return total <= LIST_BYTES;
    });
}

/**
 * One game a line, so that the text can be read and compared.
 * @param {Pick<Model, "games" | "preferences">} model
 * @param {KeptList[]} [lists]
 */
export function exported(model, lists = []) {
  /**
   * @param {string} name
   * @param {unknown[]} items
   */
  const part = (name, items) =>
    `"${name}": [\n${items.map((item) => JSON.stringify(item, withBase64)).join(",\n")}\n]`;
  const left = Object.values(model.games).filter(
    (game) => game.played && game.kind !== "friend" && isUnfinished(game),
  );
  const unfinished = left.map(unfinishedForm).filter(unfinishedGame);
  const parts = [
    part("games", finishedGames(model).map(savedForm)),
    unfinished.length > 0 && part("unfinished", unfinished),
    !isEmpty(model.preferences) && `"preferences": ${JSON.stringify(model.preferences)}`,
    lists.length > 0 &&
      part(
        "lists",
        lists.map(({ name, count, recipe }) => ({ name, count, recipe })),
      ),
  ];
  return `{"format": "${FORMAT}", "version": ${VERSION}, ${parts.filter(Boolean).join(", ")}}\n`;
}

/**
 * @param {string} _key
 * @param {unknown} value
 */
const withBase64 = (_key, value) =>
  value instanceof ArrayBuffer
    ? btoa(Array.from(new Uint8Array(value), (byte) => String.fromCharCode(byte)).join(""))
    : value;

/**
 * Throws if a file or a paste is too large to be a backup.
 * @param {number} bytes
 */
export function checkSize(bytes) {
  if (bytes > MAX_MEGABYTES * 1e6)
    throw new Error(say("That is over {limit} MB, the limit.", { limit: MAX_MEGABYTES }));
}

/**
 * Read a backup, or throw an error that says what is wrong with it.
 * @param {string} json
 * @returns {Backup}
 */
export function imported(json) {
  checkSize(json.length);
  const file = parsed(json);
  if (text(file?.format) !== FORMAT) throw new Error(say("That is not a copy of games from Tilewise."));
  const version = whole(file.version, Number.MAX_SAFE_INTEGER);
  if (version !== null && version > VERSION)
    throw new Error(say("That is from a newer Tilewise. Update this page first."));
  if (version !== VERSION || !Array.isArray(file.games))
    throw new Error(say("That has lost its version or its list of games."));
  const [games, unfinished] = [
    itemsOf(file.games).map(checked),
    itemsOf(file.unfinished).map(unfinishedGame),
  ];
  const lists = itemsOf(file.lists).map(listOf);
  return {
    games: games.filter((game) => game !== null),
    unfinished: unfinished.filter((game) => game !== null),
    preferences: Object.fromEntries(
      Object.entries(file.preferences ?? {}).filter(
        ([key, value]) => Object.hasOwn(FIRST_PREFERENCES, key) && arePreferences({ [key]: value }),
      ),
    ),
    lists: lists.filter((list) => list !== null),
    damaged: [...games, ...unfinished].flatMap((game, place) => (game ? [] : [place + 1])),
    damagedLists: lists.filter((list) => !list).length,
  };
}

/**
 * @param {unknown} value
 * @returns {unknown[]}
 */
const itemsOf = (value) => (Array.isArray(value) ? value : []);

/**
 * A note or a message may have put words around the text.
 * @param {string} json
 */
function parsed(json) {
  try {
    return JSON.parse(json.slice(json.indexOf("{"), json.lastIndexOf("}") + 1));
  } catch {
    throw new Error(
      json.includes(FORMAT)
        ? say("That copy of games is cut short or damaged. Make it again in Statistics.")
        : say("That is not a copy of games from Tilewise."),
    );
  }
}

/**
 * @param {any} value
 * @returns {Omit<KeptList, "version"> | null}
 */
function listOf(value) {
  /** @param {any} file */
  const fileOf = (file) =>
    file
      ? {
          name: String(file.name),
          bytes: Uint8Array.from(atob(file.bytes), (sign) => sign.charCodeAt(0)).buffer,
        }
      : null;
  try {
    const { name, recipe } = value;
    const [count, length, words, answers] = [
      whole(value.count, 1e7),
      whole(recipe.length, 10),
      fileOf(recipe.words),
      fileOf(recipe.answers),
    ];
    if (!isOwnList(name) || !count || !length || !(words ?? answers)) return null;
    return { name, count, recipe: { ...recipe, words, answers, length } };
  } catch {
    // Its text is no base64, or a part is missing.
    return null;
  }
}
