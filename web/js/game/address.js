/** The game as the fragment of an address: `v=1&rows=soare:00000,clint:01102&list=original`. */

import { reopened } from "./colours.js";
import { DEFAULT_GAME, isWord, MAX_ROWS, makeRow, normalize } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {(text: string) => unknown} Reader Gives undefined for text that it cannot read. */

const VERSION = 1;
export const MAX_LINK = 8192;
const COLOUR_SIGNS = ["0bx.-_⬛⬜◼◻", "1y🟨🟦", "2g🟩🟧"];

export class LinkError extends Error {}

/** @type {Reader} */
const flag = (text) =>
  /^(1|true|yes|on)$/i.test(text) ? true : /^(0|false|no|off)$/i.test(text) ? false : undefined;
/** @type {(low: number, high: number, form?: RegExp) => Reader} */
const between =
  (low, high, form = /^\d+$/) =>
  (text) =>
    form.test(text) && Number(text) >= low && Number(text) <= high ? Number(text) : undefined;
/** @type {(form: RegExp) => Reader} */
const name = (form) => (text) => (form.test(text.toLowerCase()) ? text.toLowerCase() : undefined);
/** @type {(read: Reader) => Reader} */
const several = (read) => (text) => {
  const values = normalize(text)
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(read);
  return values.includes(undefined) ? undefined : values;
};
/** @type {Reader} */
const token = (text) => (/^[\w.~-]+$/.test(text) ? text : undefined);
const weight = between(0, 1, /^[\d.e-]+$/);

/** Each field's name in the address, its key in the game, and its reader. @type {[string, keyof Game, Reader][]} */
const FIELDS = [
  ["rows", "rows", several(readRow)],
  ["list", "list", name(/^[\w-]{1,80}$/)],
  ["strategy", "strategy", name(/^[\w-]{1,80}$/)],
  ["hard", "hard", flag],
  ["length", "length", between(3, 10)],
  ["boards", "boards", between(1, 8)],
  ["absurdle", "absurdle", flag],
  ["top-n", "topN", between(0, 200_000)],
  ["limit", "limit", between(0, 200_000)],
  ["pool", "pool", name(/^(all|candidates)$/)],
  ["objective", "objective", name(/^(mean|worst)$/)],
  ["elim-weight", "elimWeight", weight],
  ["frequency-weight", "frequencyWeight", weight],
  ["gray", "gray", String],
  ["green", "green", String],
  ["yellow", "yellow", String],
  ["struck", "struck", several((word) => (isWord(word) ? word : undefined))],
  ["friends", "friends", several(readPattern)],
  ["hints", "hintsOnly", flag],
  ["referee", "referee", token],
  ["secret", "secret", token],
];

/** Write a game, without the `#` and without the fields that have their default. @param {Game} game */
export function formatAddress(game) {
  const changed = FIELDS.filter(([, key]) => String(game[key]) !== String(DEFAULT_GAME[key]));
  return [`v=${VERSION}`, ...changed.map(([field, key]) => `${field}=${encode(game[key])}`)].join("&");
}

/** @param {unknown} value */
function encode(value) {
  const text = String(typeof value === "boolean" ? Number(value) : value).replace(/\p{Surrogate}/gu, "");
  return encodeURIComponent(text).replace(/%3A|%2C|%2F/g, decodeURIComponent);
}

/** Read a game, or throw a LinkError that says what is wrong. @param {string} fragment @returns {Game} */
export function parseAddress(fragment) {
  if (fragment.length > MAX_LINK) throw new LinkError("It is longer than the limit of 8 KB.");
  const whole = fragment.replace(/^#/, "").split("?")[0].replaceAll("&amp;", "&");
  try {
    return readGame(whole);
  } catch {
    // Chat apps take the punctuation after a link for a part of it.
    return readGame(whole.replace(/([.,;:!)\]>'"*]|%22|%3E|%20|%E2%80%(A6|9D|99)){1,20}$/i, ""));
  }
}

/** @param {string} text @returns {Game} */
function readGame(text) {
  const fields = new URLSearchParams(text);
  checkVersion(fields);
  const game = { ...DEFAULT_GAME };
  for (const [field, key, read] of FIELDS) {
    const written = fields.get(field)?.trim();
    const value = written ? read(written) : game[key];
    if (value === undefined)
      throw new LinkError(`Its “${field}” cannot be read: ${shortened(written ?? "")}.`);
    Object.assign(game, { [key]: value });
  }
  checkShape(game);
  return { ...game, rows: reopened(game.rows) };
}

/** @param {URLSearchParams} fields */
function checkVersion(fields) {
  const version = fields.get("v") ?? (FIELDS.some(([field]) => fields.has(field)) ? `${VERSION}` : "");
  if (!/^[1-9]\d*$/.test(version)) throw new LinkError("It does not hold a Tilewise game.");
  if (Number(version) > VERSION)
    throw new LinkError("It is from a newer version of Tilewise. Reload to update.");
}

/** @param {Game} game */
function checkShape({ rows, length, boards, friends }) {
  if (rows.length > MAX_ROWS)
    throw new LinkError(`It has ${rows.length} rows, and the limit is ${MAX_ROWS}.`);
  const pattern = boards > 1 ? `(\\d{${length}})?` : `\\d{${length}}`;
  const form = new RegExp(`^[^:]{${length}}:${pattern}(/${pattern}){${boards - 1}}$`, "u");
  const wrong = rows.find((row) => !form.test(row)) ?? friends.find((friend) => friend.length !== length);
  if (wrong === undefined) return;
  const each = boards > 1 ? ` on each of ${boards} boards` : "";
  throw new LinkError(
    `${shortened(wrong)} needs ${length} letters and ${length} colours${each}. Was it cut short?`,
  );
}

/** @param {string} text */
function readRow(text) {
  const [guess, colours = "", ...more] = text.split(":");
  const patterns = colours.split("/").map(readPattern);
  return isWord(guess) && !more.length && !patterns.includes(undefined)
    ? makeRow(guess, patterns.map(String))
    : undefined;
}

/** @param {string} text */
function readPattern(text) {
  const colours = [...text].map((sign) => COLOUR_SIGNS.findIndex((signs) => [...signs].includes(sign)));
  return colours.includes(-1) ? undefined : colours.join("");
}

/** @param {string} text */
const shortened = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
