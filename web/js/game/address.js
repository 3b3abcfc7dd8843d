/** The game as the fragment of an address: `v=1&rows=soare:00000,clint:01102&list=original`. */

import { say } from "../messages.js";
import { reopened } from "./colours.js";
import { EQUATION, isGuess, makeRow, normalize } from "./game.js";
import { conflictingSetting, withPresetSettings } from "./presets.js";
import { COLOURS, MAX_ROWS, SETTINGS } from "./settings.js";

/** @typedef {import("./settings.js").Settings} Game */
/** @typedef {import("./settings.js").Setting} Setting */
/** @typedef {(text: string, setting: Setting) => unknown} Reader Gives undefined for text that it cannot read. */
/** @typedef {(message: string) => unknown} Warn */

const VERSION = 1;
export const MAX_LINK = 8192;
const MAX_COUNT = 1e15;
/** White space as Python knows it. */
export const SPACE = "\\p{White_Space}\\x1c-\\x1f";
const SEPARATORS = new RegExp(`[${SPACE},;]`, "u");
const PADDING = new RegExp(`^[${SPACE}]+|[${SPACE}]+$`, "gu");
const FIELDS = /** @type {[keyof Game, Setting][]} */ (Object.entries(SETTINGS));

export class LinkError extends Error {}

/**
 * Split values that are joined by commas.
 * @param {string} text
 */
export const listed = (text) => normalize(text).normalize("NFC").split(SEPARATORS).filter(Boolean);

/** @type {(form: RegExp, read: Reader) => Reader} */
const matching = (form, read) => (text, setting) =>
  form.test(text.toLowerCase()) ? read(text, setting) : undefined;
/** @type {Reader} */
const inRange = (text, { min = 0, max = MAX_COUNT }) =>
  Number(text) >= min && Number(text) <= max ? Math.abs(Number(text)) : undefined;
/** @type {(read: (text: string) => unknown) => Reader} */
const several = (read) => (text) => {
  const values = listed(text).map(read);
  return values.includes(undefined) ? undefined : values;
};

/**
 * A reader for each type of setting.
 * @type {Record<string, Reader>}
 */
const READERS = {
  flag: matching(/^(1|true|yes|on|0|false|no|off)$/, (text) => /^(1|true|yes|on)$/i.test(text)),
  count: matching(/^\d+$/, inRange),
  amount: matching(/^[\d.e-]+$/, inRange),
  choice: (text, { choices }) => choices?.find((choice) => choice === text.toLowerCase()),
  name: matching(/^[\w-]{1,80}$/, (text) => text.toLowerCase()),
  text: String,
  token: matching(/^[\w.~-]+$/, String),
  rows: several(readRow),
  words: several((word) => (isGuess(word) ? word : undefined)),
  patterns: several(readPattern),
};

/**
 * Write a game, without the `#` and without the fields that have their default.
 * @param {Partial<Game>} game
 */
export function formatAddress(game) {
  const changed = FIELDS.filter(([key, row]) => String(game[key] ?? row.default) !== String(row.default));
  return [`v=${VERSION}`, ...changed.map(([key, { field }]) => `${field}=${encode(game[key])}`)].join("&");
}

/** @param {unknown} value */
function encode(value) {
  const text = String(typeof value === "boolean" ? Number(value) : value).replace(/\p{Surrogate}/gu, "");
  return encodeURIComponent(text).replace(/%3A|%2C|%2F/g, decodeURIComponent);
}

/**
 * Read a game, or throw a LinkError that says what is wrong. `warn` hears of a field that was passed over.
 * @param {string} fragment
 * @param {Warn} [warn]
 * @returns {Game}
 */
export function parseAddress(fragment, warn = () => {}) {
  const text = fragment.replace(/^#/, "");
  if ([...text].length > MAX_LINK) throw new LinkError(say("It is longer than the limit of 8 KB."));
  // Outside an equation, a plus in a link stands for a space.
  const whole = text
    .split("?")[0]
    .replaceAll("&amp;", "&")
    .replace(/\+(?=[0-9+*/-]{1,8}(=|%3D))/gi, "%2B");
  try {
    return readGame(whole, warn);
  } catch {
    // Chat apps take the punctuation after a link for a part of it.
    return readGame(whole.replace(/([.,;:!)\]>'"*…”’]|%22|%3E|%20|%E2%80%(A6|9D|99)){1,20}$/i, ""), warn);
  }
}

/**
 * @param {string} text
 * @param {Warn} warn
 * @returns {Game}
 */
function readGame(text, warn) {
  const fields = new URLSearchParams(text);
  checkVersion(fields);
  const values = FIELDS.map(([key, setting]) => [key, readField(fields, setting, warn)]);
  const written = /** @type {Game} */ (Object.fromEntries(values));
  const field = conflictingSetting(written);
  if (field) throw new LinkError(say("Its “{field}” does not go with its game.", { field }));
  const game = withPresetSettings(written);
  checkShape(game);
  return { ...game, rows: reopened(game.rows) };
}

/**
 * @param {URLSearchParams} fields
 * @param {Setting} setting
 * @param {Warn} warn
 */
function readField(fields, setting, warn) {
  const written = fields.get(setting.field)?.replace(PADDING, "");
  const value = written ? READERS[setting.type](written, setting) : setting.default;
  if (value !== undefined) return value;
  const [{ field }, text] = [setting, written ?? ""];
  if (!setting.forgiving || !READERS.name(text, setting))
    throw new LinkError(say("Its “{field}” cannot be read: “{text}”.", { field, text: shortened(text) }));
  warn(
    say("There is no {field} “{text}”. The usual {field} is used instead.", { field, text: shortened(text) }),
  );
  return setting.default;
}

/** @param {URLSearchParams} fields */
function checkVersion(fields) {
  const version = fields.get("v") ?? (FIELDS.some(([, { field }]) => fields.has(field)) ? `${VERSION}` : "");
  if (!/^[1-9]\d*$/.test(version)) throw new LinkError(say("It does not hold a Tilewise game."));
  if (Number(version) > VERSION)
    throw new LinkError(say("It is from a newer version of Tilewise. Reload to update."));
}

/** @param {Game} game */
function checkShape({ rows, length, boards, friends }) {
  if (rows.length > MAX_ROWS)
    throw new LinkError(
      say("It has {rows} rows, and the limit is {most}.", { rows: rows.length, most: MAX_ROWS }),
    );
  const pattern = boards > 1 ? `(\\d{${length}})?` : `\\d{${length}}`;
  const form = new RegExp(`^[^:]{${length}}:${pattern}(/${pattern}){${boards - 1}}$`, "u");
  const wrong = rows.find((row) => !form.test(row)) ?? friends.find((friend) => friend.length !== length);
  if (wrong === undefined) return;
  const facts = { row: shortened(wrong), length, boards };
  throw new LinkError(
    boards > 1
      ? say(
          "“{row}” needs {length} letters and {length} colours on each of {boards} boards. Was it cut short?",
          facts,
        )
      : say("“{row}” needs {length} letters and {length} colours. Was it cut short?", facts),
  );
}

/** @param {string} text */
function readRow(text) {
  const [guess = "", ...tiles] = text.match(new RegExp(`^${EQUATION}|[^:=]+`, "g")) ?? [];
  const patterns = tiles.join("").split("/").map(readPattern);
  return isGuess(guess) && !patterns.includes(undefined) ? makeRow(guess, patterns.map(String)) : undefined;
}

/** @param {string} text */
function readPattern(text) {
  const colours = [...text].map((sign) => COLOURS[sign]);
  return colours.every(Boolean) ? colours.join("") : undefined;
}

/** @param {string} text */
const shortened = (text) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
