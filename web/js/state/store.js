/** The page's one state. It is replaced, never changed, so a view can tell what is new by identity. */

import { DEFAULT_GAME, gameRequest, optionsRequest } from "../game/game.js";

/** @typedef {import("./types.js").State} State */

export const CANDIDATE_PAGE = 300;

/** @type {State} */
let state = {
  game: DEFAULT_GAME,
  gameId: "",
  home: null,
  past: [],
  draft: "",
  presets: [],
  colouring: false,
  played: false,
  refereeing: false,
  addressLate: false,
  solver: { phase: "loading" },
  catalog: null,
  alphabet: "",
  candidateLimit: CANDIDATE_PAGE,
  status: null,
  advice: null,
  settled: false,
  problem: null,
  attempt: 0,
  marks: {},
  banners: {},
};

/** @type {Set<() => void>} */
const watchers = new Set();

export const getState = () => state;

/** Whether suggestions and candidates must stay out of the page. @param {Pick<State, "game">} state */
export const isConcealed = ({ game }) => Boolean(game.hintsOnly || game.referee || game.secret);

/** Everything that Python's results depend on, as one comparable value. @param {Pick<State, "game">} state */
export const question = ({ game }) =>
  JSON.stringify([gameRequest(game), optionsRequest(game), isConcealed({ game })]);

/** Change the state. Results leave in the same step as the game that they were for. @param {Partial<State>} changes */
export function update(changes) {
  const before = state;
  state = { ...state, ...changes };
  if (changes.game && question(state) !== question(before)) {
    const alphabet = state.game.list === before.game.list ? state.alphabet : "";
    state = {
      ...state,
      status: null,
      advice: null,
      settled: false,
      problem: null,
      alphabet,
      candidateLimit: CANDIDATE_PAGE,
    };
  }
  for (const watcher of [...watchers]) watcher();
}

/**
 * Call `react` now, and whenever one of the selected values changes. Returns a function that stops it.
 * @param {(state: State) => unknown[]} select
 * @param {(state: State) => unknown} react
 */
export function watch(select, react) {
  /** @type {unknown[] | undefined} */
  let seen;
  const watcher = () => {
    const values = select(state);
    if (!watchers.has(watcher) || seen?.every((value, index) => Object.is(value, values[index]))) return;
    seen = values;
    try {
      react(state);
    } catch (error) {
      // One broken view must not keep the others on an old game.
      reportError(error);
    }
  };
  watchers.add(watcher);
  watcher();
  return () => void watchers.delete(watcher);
}
