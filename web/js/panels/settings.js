/** The settings of the game and of the page's look. */

import { runFeature } from "../features/loader.js";
import { changeSettings, undo } from "../state/actions.js";
import { getState } from "../state/store.js";
import { field, segmented, select, toggle } from "../ui/controls.js";
import { button, el, set } from "../ui/dom.js";
import { longDate } from "../ui/format.js";
import { notify } from "../ui/notices.js";
import { stored } from "../ui/storage.js";
import { openForm } from "./form.js";

/** @typedef {import("../state/types.js").State} State */

const BOARD_COUNTS = [1, 2, 4, 8];
const LENGTHS = [4, 5, 6, 7, 8];
/** @type {Record<string, string>} */
const LIST_TITLES = {
  nyt: "Today’s game",
  open: "Archives and clones",
  original: "The original answers",
  all: "Every word alike",
};
const root = document.documentElement;
/** `theme.js` reads this before the first paint. */
const look = stored("look", 1);

export function open() {
  openForm(
    "Settings",
    ({ game, catalog }) => [
      catalog,
      game.list,
      game.length,
      game.boards,
      game.hard,
      game.absurdle,
      game.hintsOnly,
    ],
    (state, close) => [...play(state), ...words(state, close), ...variants(state), ...appearance()],
  );
}

/** @param {State} state */
function play({ game }) {
  return [
    toggle(
      "Hints only",
      game.hintsOnly,
      (hintsOnly) => changeSettings({ hintsOnly }),
      "Hides every word until you ask for a hint.",
    ),
    game.boards === 1 &&
      toggle(
        "Hard mode",
        game.hard,
        (hard) => changeSettings({ hard }),
        "Each guess must use the greens and yellows so far.",
      ),
  ];
}

/** @param {State} state @param {() => void} close */
function words({ game, catalog }, close) {
  const ownWords = () => {
    close();
    runFeature("own-words", "open");
  };
  const lists = catalog?.lists ?? [];
  const about = lists.find(({ name }) => name === game.list)?.about;
  /** @type {[string, string][]} */
  const options = lists.map(({ name }) => [
    name,
    LIST_TITLES[name] ? `${LIST_TITLES[name]} (${name})` : name,
  ]);
  if (!about) options.push([game.list, game.list.startsWith("own-") ? "your own words" : game.list]);
  const hasHistory = catalog && game.length === 5 && ["nyt", "open"].includes(game.list);
  const history =
    catalog && `Known up to ${longDate(catalog.history_until)}. Turn this off for an archive puzzle.`;
  return [
    el("h3", {}, "Words"),
    field("Word list", select(options, game.list, chooseList), about),
    hasHistory &&
      toggle(
        "Past answers count for less",
        game.list === "nyt",
        (on) => changeSettings({ list: on ? "nyt" : "open" }),
        history,
      ),
    el("div", {}, button("Use your own words", ownWords, "small")),
  ];
}

/** Only five letters have every list, and only an own list can be shorter than 4 or longer than 8. @param {string} list */
function chooseList(list) {
  const { length } = getState().game;
  reshape({ list, length: list === "original" || !LENGTHS.includes(length) ? 5 : length });
}

/** @param {number} length */
function chooseLength(length) {
  const { list } = getState().game;
  reshape({ length, list: list === "original" || list.startsWith("own-") ? "nyt" : list });
}

/** @param {Partial<import("../game/game.js").Settings>} changes */
function reshape(changes) {
  const hadRows = getState().game.rows.length > 0;
  changeSettings(changes);
  if (hadRows && !getState().game.rows.length)
    notify("That starts a new game.", { action: { label: "Undo", run: undo } });
}

/** @param {number[]} values @param {number} current @returns {[number, string][]} */
const numbered = (values, current) =>
  [...new Set([...values, current])].sort((a, b) => a - b).map((value) => [value, String(value)]);

/** @param {State} state */
function variants({ game }) {
  return [
    el("h3", {}, "Variants"),
    segmented(
      "Boards (Dordle, Quordle, Octordle)",
      numbered(BOARD_COUNTS, game.boards),
      game.boards,
      (boards) => reshape({ boards }),
    ),
    segmented("Letters in a word", numbered(LENGTHS, game.length), game.length, chooseLength),
    game.boards === 1 &&
      toggle(
        "Absurdle",
        game.absurdle,
        chooseAbsurdle,
        "No guess limit, and advice that keeps the worst case small.",
      ),
  ];
}

/** The real Absurdle plays on the original list. @param {boolean} absurdle */
function chooseAbsurdle(absurdle) {
  const { list, length } = getState().game;
  const [from, to] = absurdle ? ["nyt", "original"] : ["original", "nyt"];
  reshape(list === from && length === 5 ? { absurdle, list: to } : { absurdle });
}

function appearance() {
  /** @type {[string, string][]} */
  const themes = [
    ["", "System"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  const chooseContrast = (/** @type {boolean} */ on) => changeLook({ "data-contrast": on ? "high" : null });
  return [
    el("h3", {}, "Look"),
    segmented("Theme", themes, root.dataset.theme ?? "", (theme) =>
      changeLook({ "data-theme": theme || null }),
    ),
    toggle(
      "High contrast",
      root.dataset.contrast === "high",
      chooseContrast,
      "Orange and blue tiles, as in the game, and stronger lines.",
    ),
  ];
}

/** @param {import("../ui/dom.js").Attributes} attributes */
function changeLook(attributes) {
  set(root, attributes);
  look.write({ theme: root.dataset.theme ?? "", contrast: root.dataset.contrast === "high" });
}
