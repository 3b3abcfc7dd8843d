/** The daily bot's games. No word is in the page until the player asks for it. */

import { button, el, fill, loadStyles } from "../../ui/dom.js";
import { longDate, number, plural } from "../../ui/format.js";
import { openSheet } from "../../ui/sheet.js";
import { miniBoard } from "../../ui/tiles.js";
import { fetchDays, isWon, totals } from "./record.js";

/** @typedef {import("./record.js").BotDay} BotDay */

await loadStyles(new URL("bot.css", import.meta.url));

const EARLIER_DAYS = 6;

export async function open() {
  const about = el(
    "p",
    { class: "muted" },
    "Each day Tilewise plays the real puzzle in hard mode, without looking.",
  );
  const { body, signal } = openSheet({ title: "The daily bot" }, about);
  const view = await fetchDays(signal).then(games, (error) =>
    el("p", { class: "callout warn" }, error.message),
  );
  fill(body, about, view);
}

/** @param {BotDay[]} days */
function games(days) {
  if (!days.length) return el("p", { class: "callout" }, "The bot has not played yet.");
  const { played, won, mean } = totals(days);
  const average = mean ? `, in ${mean.toFixed(2)} guesses on average` : "";
  const earlier = days
    .slice(1, 1 + EARLIER_DAYS)
    .map((day) => el("details", {}, el("summary", {}, title(day)), game(day)));
  return [
    el("h3", {}, title(days[0])),
    game(days[0]),
    el("p", {}, `It has won ${number(won)} of ${plural(played, "game")}${average}.`),
    earlier.length > 0 && el("div", {}, el("h3", {}, "Earlier days"), earlier),
  ];
}

/** @param {BotDay} day */
const title = (day) => `Wordle ${number(day.number)}: ${isWon(day) ? day.patterns.length : "X"}/6*`;

/** @param {BotDay} day */
function game(day) {
  const grid = el("div");
  let shown = true;
  const turn = () => {
    shown = !shown;
    fill(grid, miniBoard(day.patterns.map((pattern, row) => `${shown ? day.words[row] : ""}:${pattern}`)));
    fill(control, shown ? "Hide the words" : "Show the words").setAttribute("aria-expanded", String(shown));
  };
  const control = button("", turn, "small");
  turn();
  const warning = `Spoiler: the words give away the puzzle of ${longDate(day.date)}.`;
  return el(
    "div",
    { class: "card bot-game" },
    grid,
    el("div", { class: "stack" }, el("p", { class: "small" }, warning), control),
  );
}
