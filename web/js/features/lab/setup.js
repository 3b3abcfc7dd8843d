/** What the lab plays with. It starts from the game's settings, and never changes them. */

import { gameRequest, optionsRequest } from "../../game/game.js";
import { listName } from "../../game/language.js";
import { supports } from "../../game/presets.js";
import { applies } from "../../game/request.js";
import { GAMES, POSITION, SETTINGS } from "../../game/settings.js";
import { worded } from "../../messages.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { plural } from "../../ui/format.js";
import { answerArea, letterBox } from "../../ui/old/answers.js";
import { field, select, slider, toggle } from "../../ui/old/controls.js";
import { el, fill } from "../../ui/old/dom.js";

/** @typedef {import("../../game/game.js").Game & {opener: string}} Setup */
/** @typedef {import("../../state/types.js").Catalog} Catalog */

/** The setting that is a strategy's weight, if it has one. @param {Setup} setup */
const weightOf = (setup) =>
  /** @type {const} */ (["elimWeight", "frequencyWeight"]).find((key) => applies(key, setup));

/** The choices made here, which last until the game's word list or its shape changes. @type {Partial<Setup>} */
let chosen = {};
let chosenFor = "";
/** @type {Catalog["strategies"]} */
let strategies = [];

/** @returns {Setup} */
export const currentSetup = () => ({ ...getState().game, ...POSITION, opener: "", ...chosen });

/** The fields that every request of the lab has. @param {Setup} setup */
export const requestFor = (setup) => ({
  game: gameRequest(setup),
  options: optionsRequest(setup),
  opener: setup.opener,
});

/** @param {Setup} setup */
const strategyOf = (setup) => strategies.find(({ name }) => name === setup.strategy) ?? strategies[0];

/** @param {Setup} setup */
export const titleOf = (setup) => strategyOf(setup).title;

/** Whatever else sets one run apart from another. @param {Setup} setup */
export function describe(setup) {
  const weight = weightOf(setup);
  const parts = [
    setup.game !== "wordle" && supports(setup, "list") && GAMES[setup.game].title,
    listName(setup.list),
    setup.ultra ? "ultra hard mode" : setup.hard && "hard mode",
    setup.guesses && applies("guesses", setup) && `${plural(setup.guesses, "guess")} allowed`,
    setup.pool === "candidates" && "possible answers only",
    weight && `weight ${setup[weight]}`,
    setup.strategy === "best" && setup.objective === "worst" && "protect my streak",
    setup.length !== 5 && `${setup.length} letters`,
    setup.topN > 0 && `top ${plural(setup.topN, "word")}`,
    setup.boards > 1 && `${setup.boards} boards`,
    setup.absurdle && "Absurdle",
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Catalog} catalog @param {AbortSignal} lifetime */
export function setupForm(catalog, lifetime) {
  const { game } = getState();
  const { list, language, length, boards } = game;
  const shape = [game.game, list, length, boards].join();
  [chosen, chosenFor, strategies] = [shape === chosenFor ? chosen : {}, shape, catalog.strategies];
  const [setup, details] = [currentSetup(), el("div", { class: "stack lab-wide" })];
  /** @param {string} strategy */
  const choose = (strategy) => {
    chosen.strategy = strategy;
    fill(details, strategyDetails(currentSetup()));
  };
  fill(details, strategyDetails(setup));
  const lists = [
    ...new Set([
      ...(language === "en" && supports(game, "list") ? catalog.lists : []).map(({ name }) => name),
      list,
    ]),
  ].filter((name) => name !== "original" || length === 5);
  const doubt = answerArea(lifetime);
  /** @param {"opener" | "list"} key @returns {(value: string) => unknown} */
  const checked = (key) => (value) => {
    chosen[key] = value;
    return doubt.show(openerWarning);
  };
  void doubt.show(openerWarning);
  return el(
    "div",
    { class: "lab-setup" },
    el(
      "div",
      { class: "lab-wide" },
      field(
        "Strategy",
        select(
          strategies.filter(({ name }) => supports(game, name)).map(({ name, title }) => [name, title]),
          setup.strategy,
          choose,
        ),
      ),
    ),
    details,
    field("Opener", letterBox(setup.opener, checked("opener"), { placeholder: "its own" })),
    field(
      "Word list",
      select(
        lists.map((name) => [name, listName(name)]),
        setup.list,
        checked("list"),
      ),
    ),
    el(
      "div",
      { class: "lab-wide" },
      doubt.node,
      applies("hard", game) && toggle("Hard mode", setup.hard, setter("hard")),
      boards === 1 && getState().game.ultra && toggle("Ultra hard mode", setup.ultra, setter("ultra")),
      toggle("Guess only possible answers", setup.pool === "candidates", (only) =>
        setter("pool")(only ? "candidates" : "all"),
      ),
    ),
  );
}

/** The lab plays any opener, but the real game would refuse one that is not on its list. @param {AbortSignal} signal */
async function openerWarning(signal) {
  const setup = currentSetup();
  const word = setup.opener.trim();
  if ([...word].length < setup.length) return null;
  const { known } = await ask("game.check", { game: gameRequest(setup), word }, { signal });
  const warning = `${capital(word)} is not on this word list. The lab will play it, but the game would refuse it.`;
  return !known && el("p", { class: "callout warn", role: "alert" }, warning);
}

/** @template {keyof Setup} Key @param {Key} key @returns {(value: Setup[Key]) => void} */
const setter = (key) => (value) => {
  chosen[key] = value;
};

/** @param {Setup} setup */
function strategyDetails(setup) {
  const key = weightOf(setup);
  return [
    el("p", { class: "muted small" }, strategyOf(setup).about),
    key && slider(worded(SETTINGS[key].label) ?? key, setup[key], setter(key)),
  ];
}
