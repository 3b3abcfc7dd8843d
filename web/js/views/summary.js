/** The top of the results: how many words are left, how the solver is doing, and the switch that opens the rest. */

import { miscoloured } from "../game/colours.js";
import { guessesTaken, isSolved } from "../game/game.js";
import { supports } from "../game/presets.js";
import { awaitsColours } from "../state/entry.js";
import { getState, isConcealed, watch } from "../state/store.js";
import { number } from "../ui/format.js";
import { byId, set } from "../ui/old/dom.js";

/** @typedef {import("../state/types.js").State} State */

const [advice, count, label, expand] = ["advice", "count", "count-label", "expand"].map(byId);

export function showSummary() {
  watch(
    (state) => [activity(state)],
    (state) => set(document.body, { "data-solver": activity(state) }),
  );
  watch(({ solver }) => [solver], paintProgress);
  watch(
    (state) => [
      state.game,
      state.look,
      state.status,
      state.solver.phase,
      state.problem,
      state.colouring,
      awaitsColours(state),
    ],
    paintCount,
  );
  watch(
    ({ game, draft }) => [game.rows.length, draft, isConcealed({ game })],
    () => setOpen(false),
  );
  expand.addEventListener("click", () => setOpen(expand.getAttribute("aria-expanded") !== "true"));
  byId("headline").addEventListener("click", showAnswers);
  advice.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}

/** "ready" promises that the results and the address are those of the board. @param {State} state */
function activity({ solver, settled, addressLate, refereeing }) {
  if (solver.phase !== "ready") return solver.phase;
  return settled && !addressLate && !refereeing ? "ready" : "thinking";
}

/** Whether old results may stay, dimmed, for the moment that new ones take. @param {State} state */
export const mayLinger = (state) =>
  state.solver.phase === "ready" && !state.settled && !isConcealed(state) && !isSolved(state.game);

/** The candidates of every board still in play, or the `likely` ones. @param {import("../state/types.js").Status} status @param {"count" | "likely"} [which] */
export function wordsLeft({ boards }, which = "count") {
  const open = boards.length === 1 ? boards : boards.filter((board) => !board.solved);
  return open.reduce((sum, board) => sum + board[which], 0);
}

/** The count that a player reads: the open boards, or on the last one the plausible words, if they are not all. @param {import("../state/types.js").Status} status @returns {[string, string]} */
export function countInWords(status) {
  const open = status.boards.filter((board) => !board.solved).length;
  if (open > 1) return [number(open), "boards left"];
  const likely = wordsLeft(status, "likely");
  const noun = likely === 1 ? "word" : "words";
  return [number(likely), likely < wordsLeft(status) ? `likely ${noun}` : `${noun} left`];
}

/** A short cut for a finger: the count leads to the words that it counts. */
function showAnswers() {
  if (!count.dataset.count || isSolved(getState().game) || !expand.offsetParent) return;
  setOpen(true);
  byId("results").scrollTop = byId("answers").offsetTop;
}

/** @param {boolean} open */
function setOpen(open) {
  if (byId("play").classList.contains("expanded") === open) return;
  byId("play").classList.toggle("expanded", open);
  byId("results").scrollTop = 0;
  /** @type {Text} */ (expand.firstChild).data = open ? "Less" : "More";
  set(expand, { "aria-expanded": open, "aria-label": open ? "Less of the results" : "More results" });
}

/** @param {State} state */
function paintProgress({ solver: { phase, loaded = 0, total } }) {
  set(byId("progress"), { hidden: phase !== "loading", value: total ? loaded / total : null });
}

/** @param {State} state */
function paintCount(state) {
  const { game, status } = state;
  const left = status && !isConcealed(state) ? wordsLeft(status) : null;
  set(count, { "data-count": left });
  set(advice, { "data-concealed": isConcealed(state), "data-solved": isSolved(game) });
  byId("headline").classList.toggle("stale", !status && mayLinger(state));
  if (!status && mayLinger(state) && (count.textContent || state.colouring)) return;
  const title = heading(state);
  [count.textContent, label.textContent] =
    title || !status || left === null ? ["", title || "Words left"] : countInWords(status);
}

/** What stands in place of the count. @param {State} state */
function heading(state) {
  const { game, status } = state;
  if (isSolved(game)) return miscoloured(game) ? "Check the rows" : `Solved in ${guessesTaken(game)}`;
  if (game.referee) return "Practice";
  if (isConcealed({ game })) return supports(game, "hints") ? "Hints only" : "Hidden";
  if (awaitsColours(state)) return "Colours first";
  return state.colouring && status && !wordsLeft(status) ? "No match yet" : "";
}
