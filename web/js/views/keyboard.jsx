/** The on-screen keyboard, which follows the word list's alphabet. */

import { computed, useState } from "../../vendor/preact.js";
import { guessOf, openBoards, patternsOf, range } from "../game/game.js";
import { keysOf } from "../game/language.js";
import { supports } from "../game/presets.js";
import { say } from "../messages.js";
import { awaitsColours, enterRow, eraseLetter, typeLetter } from "../state/entry.js";
import { live } from "../state/store.js";
import { Icon } from "../ui/buttons.js";
import { face } from "../ui/capitals.js";
import { colourName, STATES } from "../ui/tiles.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const LAYOUTS = [QWERTY, ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"], ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"]];
const LONGEST_ROW = 10;

export const keyRows = computed(() => live.look.keys ?? layoutFor(live.alphabet, keysOf(live.game)));

export function Keyboard() {
  const [rows, colours] = [keyRows.value, knownColours(live)];
  const order = [...rows.slice(0, -1).join(""), "Enter", ...(rows.at(-1) ?? ""), "Backspace"];

  // The keyboard is one stop for Tab, and arrows move along it.
  const [wanted, setStop] = useState("");
  const stop = order.includes(wanted) ? wanted : order[0];
  /** @param {import("preact").TargetedKeyboardEvent<HTMLElement>} event */
  const moveFocus = (event) => {
    const keys = [...event.currentTarget.querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -LONGEST_ROW, ArrowDown: LONGEST_ROW }[event.key];
    const next = step && keys[keys.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step];
    if (!next) return;
    event.preventDefault();
    setStop(String(next.dataset.key));
    next.focus();
  };
  /** @param {string} name */
  const common = (name) => ({ "data-key": name, tabIndex: name === stop ? 0 : -1 });

  return (
    <div id="keyboard" role="group" aria-label={say("Keyboard")} onKeyDown={moveFocus}>
      {rows.map((row, place) => (
        <div class="keys">
          {place === rows.length - 1 && (
            <button type="button" class="key enter" {...common("Enter")} onClick={() => enterRow()}>
              {say("Enter")}
            </button>
          )}
          {[...row].map((letter) => (
            <button
              type="button"
              class="key"
              {...common(letter)}
              data-known={STATES[colours.get(letter) ?? -1]}
              aria-description={(live.look.colourName ?? colourName)(colours.get(letter) ?? -1)}
              onClick={() => typeLetter(letter)}
            >
              {face(letter)}
            </button>
          ))}
          {place === rows.length - 1 && (
            <button
              type="button"
              class="key erase"
              {...common("Backspace")}
              aria-label={say("Backspace")}
              onClick={() => eraseLetter()}
            >
              <Icon name="erase" />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

/**
 * The familiar layout that holds most of the alphabet, under rows of the letters that it is missing.
 * @param {string} alphabet
 * @param {string[]} [own] The language's layout.
 */
function layoutFor(alphabet, own) {
  const letters = [...alphabet];
  /** @param {string[]} layout */
  const missingFrom = (layout) => letters.filter((letter) => !layout.join("").includes(letter));
  const familiar = own ?? LAYOUTS.find((layout) => missingFrom(layout).length * 1.5 <= letters.length) ?? [];
  const rest = missingFrom(familiar);
  if (familiar === QWERTY && rest.length <= 2) return [QWERTY[0], QWERTY[1] + rest.join(""), QWERTY[2]];
  const count = Math.ceil(rest.length / (familiar.length ? LONGEST_ROW : LONGEST_ROW - 2));
  const size = Math.ceil(rest.length / count);
  return [...range(count).map((row) => rest.slice(row * size, (row + 1) * size).join("")), ...familiar];
}

/**
 * Each letter's best colour so far. While several boards are in play, only grey is true of them all.
 * @param {import("../state/types.js").State} state
 */
function knownColours(state) {
  const { game } = state;
  const open = game.boards === 1 ? [0] : openBoards(game);
  /** @type {Map<string, number>} */
  const best = new Map();
  const rows = supports(game, "letters") ? game.rows : [];
  for (const row of awaitsColours(state) ? rows.slice(0, -1) : rows) {
    [...guessOf(row)].forEach((letter, col) => {
      const colours = open.map((board) => Number(patternsOf(row)[board][col] ?? 0));
      best.set(letter, Math.max(best.get(letter) ?? 0, ...colours));
    });
  }
  return open.length > 1 ? new Map([...best].filter(([, colour]) => colour === 0)) : best;
}
