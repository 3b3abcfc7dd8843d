/** The names of the tile colours, and small rows for showing outside the board. */

import { guessOf, patternsOf } from "../game/game.js";
import { capital, face } from "./capitals.js";
import { el } from "./dom.js";

export const STATES = ["absent", "present", "correct"];
const COLOUR_NAMES = ["grey", "yellow", "green"];

/** Text with the colours named as the tiles show them. Words of the game are in capitals, and stay. @param {string} text */
export const inPalette = (text) =>
  document.documentElement.dataset.contrast === "high"
    ? text.replace(/\b([Aa] )?([Gg]reen|[Yy]ellow)(?=s?\b)/g, (_, article = "", name) => {
        const other = { green: "orange", Green: "Orange", yellow: "blue", Yellow: "Blue" }[String(name)];
        return (article && /^g/i.test(name) ? `${article[0]}n ` : article) + other;
      })
    : text;

/** @param {number} digit @returns {string | undefined} */
export const colourName = (digit) => COLOUR_NAMES[digit] && inPalette(COLOUR_NAMES[digit]);

/** A row in words. @param {string} guess @param {string} pattern */
function spokenRow(guess, pattern) {
  const colours = [...pattern].map((digit) => colourName(Number(digit))).join(", ");
  return guess ? `${capital(guess)}: ${colours}` : colours;
}

/** @param {string} guess Empty for colours alone. @param {string} pattern @param {{marked?: number[]}} [options] */
export function miniRow(guess, pattern, { marked = [] } = {}) {
  const letters = [...face(guess)];
  const tiles = [...pattern].map((digit, col) =>
    el(
      "span",
      { class: `mini-tile ${STATES[Number(digit)]}${marked.includes(col) ? " marked" : ""}` },
      letters[col],
    ),
  );
  return el("span", { class: "mini-row", role: "img", "aria-label": spokenRow(guess, pattern) }, tiles);
}

/** @param {string[]} rows Such as `soare:01102`, or `:01102` for colours alone. @param {number} [board] */
export function miniBoard(rows, board = 0) {
  const played = rows.filter((row) => patternsOf(row)[board]);
  return el(
    "span",
    { class: "mini-board" },
    played.map((row) => miniRow(guessOf(row), patternsOf(row)[board])),
  );
}
