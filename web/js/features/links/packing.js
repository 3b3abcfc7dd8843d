/** A link's fields, scrambled so that no word shows. The twin of `formats/links/packing.py`. */

import { LinkError } from "../../game/address.js";
import { range } from "../../game/game.js";
import { say } from "../../messages.js";

const VERSION = "1";
const SYMBOLS = "0123456789bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ";
const PLAIN = "0123456789abcdefghijklmnopqrstuvwxyz=&:,/%-._~+;!*";
const BASE = SYMBOLS.length;
const [LENGTH_DIGITS, CHECK_DIGITS] = [3, 5];
const HEADER = 1 + LENGTH_DIGITS + CHECK_DIGITS;

export const newerLink = () =>
  new LinkError(say("It is from a newer version of Tilewise. Reload to update."));
const cutShort = () => new LinkError(say("It is cut short. Copy all of it, or ask for it again."));
const damaged = () => new LinkError(say("It was changed on its way. Ask for it again."));

/**
 * Scramble fields that are written as in an address.
 * @param {string} fields
 */
export function pack(fields) {
  const plain = fields.toLowerCase().replaceAll("'", "%27").replaceAll("(", "%28").replaceAll(")", "%29");
  const check = checksum(plain);
  const nextKey = keys(check);
  const body = [...plain].map((sign) => SYMBOLS[(PLAIN.indexOf(sign) + nextKey()) % BASE]);
  return VERSION + write(plain.length, LENGTH_DIGITS) + write(check, CHECK_DIGITS) + body.join("");
}

/**
 * Recover the fields. Whatever follows the stated length is ignored.
 * @param {string} packed
 */
export function unpack(packed) {
  const [symbols] = packed.split(new RegExp(`[^${SYMBOLS}]`), 1);
  if (symbols && symbols[0] !== VERSION) throw /^[2-9]/.test(symbols) ? newerLink() : damaged();
  const end = HEADER + read(symbols.slice(1, 1 + LENGTH_DIGITS));
  // Letters or digits after the break mean that the link was changed there, not cut.
  if (symbols.length < end) throw /^[a-z0-9]/i.test(packed.slice(symbols.length)) ? damaged() : cutShort();
  const check = read(symbols.slice(1 + LENGTH_DIGITS, HEADER));
  const nextKey = keys(check);
  const body = [...symbols.slice(HEADER, end)];
  const fields = body.map((symbol) => PLAIN[(SYMBOLS.indexOf(symbol) + BASE - nextKey()) % BASE]).join("");
  if (checksum(fields) !== check) throw damaged();
  return fields;
}

/**
 * The 32-bit FNV-1a hash, cut to the digits that the header has for it.
 * @param {string} fields
 */
function checksum(fields) {
  let state = 2_166_136_261;
  for (const sign of fields) state = Math.imul(state ^ sign.charCodeAt(0), 16_777_619) >>> 0;
  return state % BASE ** CHECK_DIGITS;
}

/** @param {number} seed */
function keys(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 16) % BASE;
  };
}

/**
 * @param {number} number
 * @param {number} digits
 */
const write = (number, digits) =>
  range(digits)
    .map((digit) => SYMBOLS[Math.floor(number / BASE ** (digits - 1 - digit)) % BASE])
    .join("");

/** @param {string} symbols */
const read = (symbols) => [...symbols].reduce((number, symbol) => number * BASE + SYMBOLS.indexOf(symbol), 0);
