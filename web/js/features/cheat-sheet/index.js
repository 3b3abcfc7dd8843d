/** The cheat sheet: what to play after each colouring of the player's opener, to keep or to print. */

import { isDaily } from "../../game/days.js";
import { gameRequest, guessOf, optionsRequest } from "../../game/game.js";
import { listName } from "../../game/language.js";
import { emptyOf, ownOpener } from "../../model/games.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital, face } from "../../ui/capitals.js";
import { longDate, percent, plural } from "../../ui/format.js";
import { letterBox, problem } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { button, el, fill, loadStyles, set } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { gameRow } from "../../ui/old/tiles.js";
import { oneAtATime } from "../../ui/work.js";

/** @typedef {import("../../solver/replies.js").CheatSheet} CheatSheet */

await loadStyles(new URL("cheat-sheet.css", import.meta.url));

export function open() {
  const { body, signal } = openSheet({ title: "Cheat sheet", wide: true });
  const [area, print] = [el("div", { class: "stack" }), button("Print", () => window.print(), "primary")];
  const restart = oneAtATime(signal);
  /** @param {string} text */
  const choose = async (text) => {
    const mine = restart();
    print.disabled = true;
    const whole = await showSheet(area, text.trim(), mine);
    if (!mine.aborted) print.disabled = !whole;
  };
  const box = letterBox(playersOpener(), choose, { class: "word", placeholder: "our choice" });
  body.classList.add("cheat-sheet");
  body.append(el("div", { class: "cheat-controls" }, field("Opener", box), print), area);
  void choose(box.value);
}

/** The player's own opener, else the one on the board, else "" for the solver's. */
function playersOpener() {
  const state = getState();
  return ownOpener(state) || guessOf(state.game.rows[0] ?? "");
}

/** @param {string} word */
const fits = (word) => [...word].length === getState().game.length;

/** Resolves to whether the sheet is whole. @param {HTMLElement} area @param {string} opener @param {AbortSignal} signal */
async function showSheet(area, opener, signal) {
  const { game } = getState();
  if (opener && !fits(opener)) {
    fill(area, el("p", { class: "muted" }, `Type a word of ${game.length} letters.`));
    return false;
  }
  const empty = gameRequest(emptyOf(game));
  const draw = drawer(area);
  try {
    if (opener && !(await ask("game.check", { game: empty, word: opener }, { signal })).known) {
      area.prepend(problem(`${capital(opener)} is not on the word list, so the game may refuse it.`));
    }
    const request = { game: empty, options: optionsRequest(game), opener };
    draw(await ask("lab.cheat_sheet", request, { signal, onSlice: draw }));
    return true;
  } catch (error) {
    if (!signal.aborted) fill(area, problem(error));
    return false;
  }
}

/** Lay out an empty sheet, and return the function that adds the replies as they come. @param {HTMLElement} area */
function drawer(area) {
  const { game } = getState();
  const mode = game.ultra ? " in ultra hard mode" : game.hard ? " in hard mode" : "";
  const about = el("p", {}, "Working…");
  const bar = el("progress", { "aria-label": "Colourings worked out" });
  const list = el("ol", { class: "cheat-replies", style: { "--letters": game.length } });
  fill(area, about, bar, list);
  /** @param {CheatSheet} sheet */
  return ({ opener, colourings, replies }) => {
    about.textContent = `Play ${capital(opener)}${mode}, find your colours, and play the word beside them. The likeliest come first. ${madeFor(game)}`;
    set(bar, { value: replies.length, max: colourings, hidden: replies.length === colourings });
    list.append(...replies.slice(list.childElementCount).map((reply) => entry(opener, reply)));
  };
}

/** On paper nothing else says which words it is for. @param {import("../../game/game.js").Game} game */
function madeFor(game) {
  if (isDaily(game) && game.day) return `Made for ${longDate(game.day)}.`;
  return `Word list: ${listName(game.list)}.`;
}

/** @param {string} opener @param {CheatSheet["replies"][number]} reply */
const entry = (opener, { pattern, guess, chance, plausible }) =>
  el(
    "li",
    {},
    gameRow(opener, pattern),
    el("span", { class: "word" }, face(guess)),
    el(
      "span",
      { class: "muted" },
      el("span", { class: "cheat-chance" }, `${percent(chance)} · `),
      plural(plausible, "word"),
    ),
  );
