/** Actions that put another game on screen. None of them changes the game that leaves. */

import { formatAddress } from "../game/address.js";
import { withListOfLanguage } from "../game/language.js";
import { POSITION } from "../game/settings.js";
import {
  isBlank,
  isUnfinished,
  isVisit,
  latest,
  optionsOf,
  outcomeOf,
  patched,
  pick,
  preferred,
  rulesOf,
  same,
  shownGame,
  todaysGame,
  viewOf,
} from "./games.js";
import { start } from "./steps.js";

/** @typedef {import("./types.js").Model} Model */
/** @typedef {import("./types.js").StoredGame} StoredGame */
/** @typedef {import("../game/game.js").Game} Game */

/** Show a game again, as after a reload. @param {Model} model @param {{id: string}} action @returns {Model} */
export const reopen = (model, { id }) => (model.games[id] ? { ...model, shown: id, draft: "" } : model);

/** @param {Model} model @param {Partial<StoredGame>} stored */
const add = (model, stored) =>
  reopen(patched(model, { day: model.today, ...stored }, model.newId), { id: model.newId });

/** @param {Model} model @param {StoredGame | undefined} stored An empty board serves if there is none. */
const show = (model, stored) =>
  stored ? patched(reopen(model, stored), { day: stored.day || model.today }) : add(model, {});

/** Come to the page without a link. @param {Model} model */
export const arrive = (model) => show(model, todaysGame(model));

/** Take up a game that was left. Nobody remembers their last taps, so Undo starts from its rows. @param {Model} model @param {{id: string}} action */
export const resume = (model, { id }) =>
  model.games[id]
    ? patched(show(model, model.games[id]), {
        undo: [],
        redo: [],
        played: model.games[id].played || isUnfinished(model.games[id]),
      })
    : model;

/** Leave practice, or what a friend sent. @param {Model} model */
export const goHome = (model) => show(model, homeGame(model));

/** The player's own board, as they last had it today. @param {Model} model */
const homeGame = (model) => latest(model, (each) => !isVisit(each) && each.touched === model.today);

/** Clear the board. The game of a link passes its settings on; after a visit, an unfinished game comes first. @param {Model} model */
export function newGame(model) {
  const stored = shownGame(model);
  const home = isVisit(stored) && homeGame(model);
  if (home && outcomeOf(home) === "playing") return show(model, home);
  return isBlank(stored) ? { ...model, draft: "" } : start(model, inherited(stored));
}

/** What the next game keeps of this one. @param {StoredGame} stored @returns {Partial<StoredGame>} */
export function inherited(stored) {
  const { rules, options, hidden } = stored;
  return isVisit(stored) ? {} : { hidden, ...(options && { rules, options }) };
}

/** Start practice, or open a friend's packed link. @param {Model} model @param {{game: Game, kind: StoredGame["kind"]}} action */
export function visit(model, { game, kind }) {
  const hidden = kind === "friend" || null;
  return add(model, { ...pick(game, POSITION), kind, rules: rulesOf(game), hidden, played: kind === "own" });
}

/** Open a readable link: the stored game that it is a view of, or else a game of its own. @param {Model} model @param {{game: Game}} action */
export function link(model, action) {
  const game = withListOfLanguage(action.game);
  const known = latest(model, (each) => same(each.rows, game.rows) && isViewOf(model, each, game));
  const kind = game.referee ? "practice" : "own";
  const next = known
    ? show(model, known)
    : add(model, { ...pick(game, POSITION), kind, rules: rulesOf(game), options: optionsOf(game) });
  const hides = game.hintsOnly && (!preferred(model).hintsOnly || known?.hidden === false);
  return hides ? patched(next, { hidden: true }) : next;
}

/** The same first rows on another day are another puzzle. @param {Model} model @param {StoredGame} stored @param {Game} game */
function isViewOf(model, stored, game) {
  const address = formatAddress({ ...viewOf(model, stored), hintsOnly: stored.hidden || game.hintsOnly });
  const isOld = stored.day && stored.touched !== model.today && (isUnfinished(stored) || isBlank(stored));
  // An empty board that follows the preferences would stop meaning what the link does.
  return !isOld && stored.rules !== null && address === formatAddress(game);
}
