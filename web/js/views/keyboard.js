/** The on-screen keyboard, which follows the word list's alphabet. */

import { guessOf, openBoards, patternsOf, range } from "../game/game.js";
import { keysOf } from "../game/language.js";
import { supports } from "../game/presets.js";
import { awaitsColours, enterRow, eraseLetter, typeLetter } from "../state/entry.js";
import { watch } from "../state/store.js";
import { face } from "../ui/capitals.js";
import { byId, el, fill, icon, set } from "../ui/old/dom.js";
import { colourName, STATES } from "../ui/tiles.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const LAYOUTS = [QWERTY, ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"], ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"]];
const LONGEST_ROW = 10;

const root = byId("keyboard");

export function showKeyboard() {
  /** @param {import("../state/types.js").State} state */
  const layout = (state) => keysIn(state).join();
  watch((state) => [layout(state)], build);
  watch(
    (state) => [layout(state), state.look, state.game.rows, awaitsColours(state), state.model.preferences],
    paint,
  );
  root.addEventListener("keydown", moveFocus);
}

/** @param {import("../state/types.js").State} state */
const keysIn = ({ alphabet, game, look }) => look.keys ?? keyRows(alphabet, keysOf(game));

/** The familiar layout that holds most of the alphabet, under rows of the letters that it lacks. @param {string} alphabet @param {string[]} [own] The language's layout. */
function keyRows(alphabet, own) {
  const letters = [...alphabet];
  /** @param {string[]} layout */
  const lacking = (layout) => letters.filter((letter) => !layout.join("").includes(letter));
  const familiar = own ?? LAYOUTS.find((layout) => lacking(layout).length * 1.5 <= letters.length) ?? [];
  const rest = lacking(familiar);
  if (familiar === QWERTY && rest.length <= 2) return [QWERTY[0], QWERTY[1] + rest.join(""), QWERTY[2]];
  const count = Math.ceil(rest.length / (familiar.length ? LONGEST_ROW : LONGEST_ROW - 2));
  const size = Math.ceil(rest.length / count);
  return [...range(count).map((row) => rest.slice(row * size, (row + 1) * size).join("")), ...familiar];
}

/** @param {import("../state/types.js").State} state */
function build(state) {
  const rows = keysIn(state).map((row) =>
    [...row].map((letter) => key(letter, face(letter), () => typeLetter(letter))),
  );
  rows.at(-1)?.unshift(set(key("Enter", "Enter", enterRow), { class: "key enter" }));
  rows
    .at(-1)
    ?.push(
      set(key("Backspace", icon("erase"), eraseLetter), { class: "key erase", "aria-label": "Backspace" }),
    );
  rows[0][0].tabIndex = 0;
  fill(
    root,
    rows.map((keys) => el("div", { class: "keys" }, keys)),
  );
  set(byId("play"), { style: { "--key-rows": Math.min(rows.length, 4) } });
}

/** @param {string} name @param {Node | string} label @param {() => unknown} press */
const key = (name, label, press) =>
  el(
    "button",
    { type: "button", class: "key", "data-key": name, tabindex: -1, onclick: () => press() },
    label,
  );

/** A key takes its letter's best colour. While several boards are in play, only grey is true of them all. @param {import("../state/types.js").State} state */
function paint(state) {
  const { game } = state;
  const open = game.boards === 1 ? [0] : openBoards(game);
  /** @type {Map<string | undefined, number>} */
  const best = new Map();
  // Only a game that can have a hard mode says what the answer's letters are.
  const told = supports(game, "hard") ? game.rows : [];
  for (const row of awaitsColours(state) ? told.slice(0, -1) : told) {
    [...guessOf(row)].forEach((letter, col) => {
      best.set(
        letter,
        Math.max(best.get(letter) ?? 0, ...open.map((board) => Number(patternsOf(row)[board][col] ?? 0))),
      );
    });
  }
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".key"))) {
    const found = best.get(node.dataset.key) ?? -1;
    const colour = open.length > 1 && found > 0 ? -1 : found;
    set(node, {
      "data-known": STATES[colour],
      "aria-description": (state.look.colourName ?? colourName)(colour),
    });
  }
}

/** The keyboard is one stop for Tab, and arrows move along it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const keys = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".key"))];
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -LONGEST_ROW, ArrowDown: LONGEST_ROW }[event.key];
  const next = step && keys[keys.indexOf(/** @type {HTMLElement} */ (event.target)) + step];
  if (!next) return;
  event.preventDefault();
  for (const each of keys) each.tabIndex = each === next ? 0 : -1;
  next.focus();
}
