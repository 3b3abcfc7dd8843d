/** The settings of the game and of the page's look. */

import { wordChoices } from "../features/hints/choices.js";
import { runFeature } from "../features/loader.js";
import { isOwnList } from "../game/language.js";
import { hasMeanings, nameOf, supports } from "../game/presets.js";
import { applies } from "../game/request.js";
import { PREFERENCES, RULES, SETTINGS } from "../game/settings.js";
import { preferred } from "../model/games.js";
import { pick } from "../model/objects.js";
import { changeSettings } from "../state/actions.js";
import { getState } from "../state/store.js";
import { longDate } from "../ui/format.js";
import { field, segmented, select, toggle } from "../ui/old/controls.js";
import { button, el } from "../ui/old/dom.js";
import { openForm } from "./form.js";
import { gamePicker } from "./game.js";
import { accentsPicker, languagePicker } from "./language.js";
import { settingControl } from "./setting.js";

/** @typedef {import("../state/types.js").State} State */

const LENGTHS = [4, 5, 6, 7, 8];
/** @type {Record<string, string>} */
const LIST_TITLES = {
  nyt: "Today’s game",
  open: "Clones",
  original: "The original answers",
  all: "Every word alike",
};
/** The settings that have a control or a place of their own. The rest of the table follows under its scope. */
const PLACED = [
  "game",
  "hintsOnly",
  "hard",
  "ultra",
  "language",
  "accents",
  "list",
  "boards",
  "absurdle",
  "length",
  "strategy",
  "objective",
];

export function open() {
  openForm(
    "Settings",
    (state) => [state.catalog, shapeOf(state)],
    (state, close) => [
      ...play(state),
      ...wordChoices(state),
      ...words(state, close),
      ...variants(state),
      ...advice(state),
      ...appearance(state),
    ],
  );
}

/** What the form is drawn from. A box is left out, or the tap that ends its typing would be lost in the redrawing. @param {State} state */
function shapeOf({ game, model }) {
  const switches = Object.entries(SETTINGS).filter(
    ([key, { type }]) => PLACED.includes(key) || type === "flag" || type === "choice",
  );
  return JSON.stringify([pick(game, Object.fromEntries(switches)), preferred(model).contrast]);
}

/** A setting that only a classic strategy uses is with that strategy, in the lab. @param {object} scope @param {State["game"]} game */
const otherControls = (scope, game) =>
  /** @type {(keyof typeof SETTINGS)[]} */ (Object.keys(scope))
    .filter((key) => !PLACED.includes(key) && (SETTINGS[key].needs?.strategy ?? ["best"]).includes("best"))
    .map((key) => settingControl(key, game));

/** @param {State} state */
const play = ({ game }) =>
  /** @type {const} */ (["hintsOnly", "hard", "ultra"]).map(
    (key) => supports(game, key === "hintsOnly" ? "hints" : key) && settingControl(key, game),
  );

/** @param {State} state */
function advice({ game }) {
  const protect = (/** @type {boolean} */ on) => changeSettings({ objective: on ? "worst" : "mean" });
  return [
    el("h3", {}, "Suggestions"),
    applies("objective", game) &&
      toggle(
        "Protect my streak",
        game.objective === "worst",
        protect,
        "The smallest worst case comes before the lowest average.",
      ),
    ...otherControls(PREFERENCES, game),
  ];
}

/** @param {State} state @param {() => void} close */
function words({ game, catalog }, close) {
  /** @param {string} label @param {string} feature @param {string} entry */
  const door = (label, feature, entry) => {
    const leave = () => {
      close();
      runFeature(feature, entry);
    };
    return button(label, leave, "small");
  };
  const start = [
    el("h3", {}, "Game and words"),
    gamePicker(game),
    supports(game, "language") && languagePicker(game),
  ];
  if (!supports(game, "list")) return start;
  const end = el(
    "div",
    { class: "cluster" },
    game.language === "en" && nameOf(game) === "wordle" && door("Archive puzzle", "words", "archive"),
    game.game === "wordle" && door("Your opener", "words", "opener"),
    hasMeanings(game) && door("Look up a word", "words", "lookUp"),
    door("Use your own words", "own-words", "open"),
  );
  if (game.language !== "en") return [...start, accentsPicker(game), end];
  const lists = catalog?.lists ?? [];
  const about = lists.find(({ name }) => name === game.list)?.about;
  /** @type {[string, string][]} */
  const options = lists.map(({ name }) => [
    name,
    LIST_TITLES[name] ? `${LIST_TITLES[name]} (${name})` : name,
  ]);
  if (!about) options.push([game.list, isOwnList(game.list) ? "your own words" : game.list]);
  const hasHistory =
    catalog && nameOf(game) === "wordle" && game.length === 5 && ["nyt", "open"].includes(game.list);
  const history =
    catalog && `Known up to ${longDate(catalog.history_until)}. Turn this off for another daily game.`;
  return [
    ...start,
    field("Word list", select(options, game.list, chooseList), about),
    hasHistory &&
      toggle(
        "Past answers count for less",
        game.list === "nyt",
        (on) => changeSettings({ list: on ? "nyt" : "open" }),
        history,
      ),
    end,
  ];
}

/** Only five letters have every list, and only an own list can be shorter than 4 or longer than 8. @param {string} list */
function chooseList(list) {
  const { length } = getState().game;
  changeSettings({ list, length: list === "original" || !LENGTHS.includes(length) ? 5 : length });
}

/** @param {number} length */
function chooseLength(length) {
  const { list } = getState().game;
  changeSettings({ length, list: list === "original" || isOwnList(list) ? "nyt" : list });
}

/** @param {number[]} values @param {number} current @returns {[number, string][]} */
const numbered = (values, current) =>
  [...new Set([...values, current])].sort((a, b) => a - b).map((value) => [value, String(value)]);

/** @param {State} state */
function variants({ game }) {
  return [
    el("h3", {}, "Variants"),
    game.language === "en" &&
      supports(game, "length") &&
      segmented("Letters in a word", numbered(LENGTHS, game.length), game.length, chooseLength),
    ...otherControls(RULES, game),
  ];
}

/** @param {State} state */
function appearance({ model }) {
  const { theme, contrast } = preferred(model);
  /** @type {[string, string][]} */
  const themes = [
    ["", "System"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  const about = "Orange and blue tiles, as in the game, and stronger lines.";
  return [
    el("h3", {}, "Look"),
    segmented("Theme", themes, theme, (chosen) => changeSettings({ theme: chosen })),
    toggle("High contrast", contrast, (on) => changeSettings({ contrast: on }), about),
  ];
}
