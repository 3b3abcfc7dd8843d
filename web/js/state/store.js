/**
 * The page's one state: the model, and what is known about its game. It is replaced, never changed, so a view can tell
 * what is new by identity.
 */

import { batch, computed, effect, signal } from "../../vendor/preact.js";
import { DEFAULT_GAME, guessOf } from "../game/game.js";
import { gameRequest, optionsRequest } from "../game/request.js";
import { setVoice } from "../messages.js";
import { calendarOf } from "../model/calendar.js";
import { BLANK, refusedIn, settingsOf, shownGame, viewOf } from "../model/games.js";
import { same } from "../model/objects.js";
import { EMPTY_MODEL, reduce } from "../model/reduce.js";
import { localDay } from "../ui/format.js";
import { hasUnsaved, saveChanges } from "./saving.js";

/** @typedef {import("./types.js").State} State */

export const CANDIDATE_PAGE = 300;
const NO_RESULTS = {
  status: null,
  advice: null,
  settled: false,
  coloursVerified: false,
  problem: null,
  candidateLimit: CANDIDATE_PAGE,
};

/** @type {State} */
let state = {
  model: EMPTY_MODEL,
  stored: BLANK,
  game: DEFAULT_GAME,
  settings: DEFAULT_GAME,
  draft: "",
  board: 0,
  unsaved: false,
  colouring: false,
  refereeing: false,
  addressLate: false,
  solver: { phase: "loading" },
  catalog: null,
  alphabet: "",
  look: {},
  gameInSheet: "",
  ...NO_RESULTS,
  attempt: 0,
  marks: {},
  banners: {},
};

/** The state at this moment, for code that acts once, such as a tap's handler. */
export const getState = () => state;

const published = signal(state);

/**
 * The state for views and effects, which run again when a field that they have read changes.
 * @type {Readonly<State>}
 */
export const live = Object.create(null);
for (const key of /** @type {(keyof State)[]} */ (Object.keys(state))) {
  const field = computed(() => published.value[key]);
  Object.defineProperty(live, key, { get: () => field.value, enumerable: true });
}

/**
 * Resolves once something is true of the state.
 * @param {(state: State) => unknown} holds
 * @returns {Promise<void>}
 */
export async function when(holds) {
  let stop = () => {};
  await new Promise((resolve) => (stop = effect(() => void (holds(live) && resolve(null)))));
  stop();
}

/**
 * Whether suggestions and candidates must stay out of the page.
 * @param {Pick<State, "game">} state
 */
export const isConcealed = ({ game }) => Boolean(game.hintsOnly || game.referee || game.secret);

/**
 * Everything that Python's results depend on, as one comparable value.
 * @param {Pick<State, "game">} state
 */
export const question = ({ game }) =>
  JSON.stringify([gameRequest(game), optionsRequest(game), isConcealed({ game })]);

/**
 * Change the preferences or the games, and store them.
 * @param {import("../model/types.js").Action} action
 * @param {Partial<State>} [more]
 */
export function dispatch(action, more) {
  const newId = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  const model = reduce(state.model, { ...action, today: localDay(new Date()), newId });
  if (action.type !== "sync") saveChanges(state.model, model);
  const [shown, stored] = [viewOf(model), shownGame(model)];
  const view = { ...shown, ...calendarOf(model), refused: refusedIn(model, shown) };
  const game = same(view, state.game) ? state.game : view;
  const moved = (game !== state.game || stored.id !== state.stored.id) && withoutStale(game, stored.id);
  const chosen = { ...game, ...settingsOf(model) };
  const settings = same(chosen, state.settings) ? state.settings : chosen;
  update({ model, stored, game, settings, draft: model.draft, unsaved: hasUnsaved(), ...moved, ...more });
}

/**
 * Clear what was known only of the game as it was: its results, and the marks on rows whose word has changed.
 * @param {State["game"]} game
 * @param {string} id
 * @returns {Partial<State>}
 */
function withoutStale(game, id) {
  const { game: old, marks, stored, alphabet } = state;
  /** @param {import("./types.js").Mark} mark */
  const stays = ({ row }) =>
    id === stored.id && game.rows[row] && guessOf(game.rows[row]) === guessOf(old.rows[row] ?? "");
  return {
    ...(question({ game }) !== question(state) && NO_RESULTS),
    alphabet: game.list === old.list && game.accents === old.accents ? alphabet : "",
    marks: Object.fromEntries(Object.entries(marks).map(([owner, each]) => [owner, each.filter(stays)])),
    ...(game.game !== old.game && { look: {} }),
    colouring: false,
    board: state.board < game.boards && id === stored.id ? state.board : 0,
  };
}

/**
 * Change what is known about the game. The model changes only by `dispatch`.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  state = { ...state, ...changes };
  batch(() => {
    setVoice(state.gameInSheet || state.game.game, Boolean(state.model.preferences.contrast));
    published.value = state;
  });
}
