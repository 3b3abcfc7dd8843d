/** What the results say beside or in place of suggestions: loading, failure, no fit, and the two endings. */

import { runFeature } from "../features/loader.js";
import { foundWords, miscoloured } from "../game/colours.js";
import { guessesTaken, guessLimit, guessOf, hasClues, isSolved, openBoards } from "../game/game.js";
import { supports } from "../game/presets.js";
import { act, askAgain, newGame, replaceGame, resetSettings } from "../state/actions.js";
import { awaitsColours, confirmRow } from "../state/entry.js";
import { retrySolver } from "../state/python.js";
import { getState, isConcealed, watch } from "../state/store.js";
import { capital } from "../ui/capitals.js";
import { plural } from "../ui/format.js";
import { button, byId, el, fill } from "../ui/old/dom.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {{kind: string, text: string, actions?: (keyof typeof ACTIONS)[]}} Message */

const PRAISE = [
  "First try. Frame it.",
  "Two guesses. Remarkable.",
  "Sharp work.",
  "Nicely laid.",
  "You got there.",
  "On the last tile.",
];

const NO_FIT = "No word on this list fits these colours.";
const OFF_THE_LIST = "Your colours are right, but the word is not on this list. Hints can still help.";

/** Refusals that are no fault of the game. */
const MISHAPS = ["download", "crashed", "internal", "memory"];

/** The kinds of message that a screen reader reads out as they appear. */
const SPOKEN = ["trouble", "ending", "no-fit"];

const ACTIONS = {
  Retry: retrySolver,
  Review: () => runFeature("review", "open"),
  "Share result": () => runFeature("share", "open", "result"),
  "Play again": newGame,
  "Send hints": () => runFeature("share", "open", "hints"),
  "Challenge a friend": () => runFeature("share", "open", "practice"),
  "Try again": askAgain,
  "Right as shown": confirmRow,
  "Fill in the colours": () => act({ type: "fillColours", answers: foundWords(getState().game) }),
  "Edit rows": () => openPanel("rows"),
  "Load the list": () => runFeature("own-words", "open"),
  "Use the usual settings": resetSettings,
  "Drop the clues": () => replaceGame({ gray: "", green: "", yellow: "", friends: [] }),
};

/** The actions that some games go without. @type {Record<string, string>} */
const NEEDS = { Review: "review", "Send hints": "hints" };

export function showMessage() {
  addEventListener("online", retrySolver);
  watch((state) => [JSON.stringify(messageOf(state)), state.look], paint);
}

/** @param {State} state */
function paint(state) {
  const { kind = "", text, actions = [] } = messageOf(state) ?? {};
  const buttons = actions
    .filter((name) => supports(state.game, NEEDS[name] ?? name))
    .map((name, index) =>
      button(name, () => ACTIONS[name](), index || kind === "asking" ? "small" : "small primary"),
    );
  const line = text && el("p", { role: SPOKEN.includes(kind) ? "alert" : null }, text);
  fill(byId("message"), line, buttons.length > 0 && el("div", { class: "cluster" }, buttons)).className =
    kind;
}

/** @param {State} state @returns {Message | null} */
function messageOf(state) {
  const { game, solver, status, advice, colouring } = state;
  // Hints can follow an answer that is off the list. Under a friend's, repair says when the rows are wrong.
  const isHinted = game.secret || (state.coloursVerified && isConcealed(state));
  const fitsNothing = !isHinted && status?.boards.some((board) => !board.count && !board.solved);
  if (solver.phase === "failed")
    return { kind: "trouble", text: `The solver is not running. ${solver.message}`, actions: ["Retry"] };
  if (awaitsColours(state)) return askForColours(game);
  if (colouring && (fitsNothing || state.problem?.code === "contradiction") && !isSolved(game))
    return { kind: "calm", text: "Keep tapping until the colours match your game." };
  if (state.problem) return refusal(state.problem, game);
  if (isSolved(game)) return mismatch(state) ?? win(state);
  if (fitsNothing && !state.coloursVerified) return { kind: "no-fit", text: NO_FIT };
  if (status?.outcome === "lost" && !colouring) return loss(state);
  if (fitsNothing) return { kind: "no-fit", text: OFF_THE_LIST };
  if (isHopeless(state) && !colouring) return { kind: "lost-cause", text: hopeless(game) };
  if (isConcealed(state)) return { kind: "hidden-words", text: "No spoilers here." };
  return solver.phase === "loading" && !advice ? { kind: "calm", text: loading(solver) } : null;
}

/** @param {Game} game @returns {Message} */
function askForColours({ rows }) {
  const text = `Colour ${capital(guessOf(rows[rows.length - 1]))} as your game did.`;
  return { kind: "asking", text, actions: ["Right as shown"] };
}

/** A word off the list may be mistyped, and then editing comes first. @param {State} state @returns {Message | null} */
function mismatch({ game, status }) {
  const row = miscoloured(game);
  if (!row) return null;
  const answer = game.boards > 1 ? "the answers" : capital(foundWords(game)[0]);
  const text = `The colours of ${capital(guessOf(row))} do not match ${answer}.`;
  /** @type {Message["actions"]} */
  const actions = ["Fill in the colours", "Edit rows"];
  return { kind: "ending", text, actions: status?.unknown.length ? actions.reverse() : actions };
}

/** A guess solves at most one board, as no two have the same word. One that is not coloured yet may still do so. @param {State} state */
function isHopeless({ game, stored: { unconfirmed } }) {
  const left = guessLimit(game) - game.rows.length;
  return left > 0 && openBoards(game).length - Math.min(unconfirmed.length, 1) > left;
}

/** @param {Game} game */
const hopeless = (game) =>
  `This game is lost: ${openBoards(game).length} boards are open, with ${plural(guessLimit(game) - game.rows.length, "guess")} left.`;

/** @param {{code: string, message: string}} problem @param {import("../game/game.js").Game} game @returns {Message} */
function refusal({ code, message }, game) {
  if (MISHAPS.includes(code)) return { kind: "trouble", text: message, actions: ["Try again"] };
  if (code === "private_list") {
    const text = "This game needs a private word list that is not on this device.";
    return { kind: "trouble", text, actions: ["Load the list", "Use the usual settings"] };
  }
  return {
    kind: "trouble",
    text: message,
    actions: [hasClues(game) || game.friends.length ? "Drop the clues" : "Use the usual settings"],
  };
}

/** @param {State} state @returns {Message} */
function win({ game }) {
  const usual =
    game.boards > 1
      ? "Every board laid."
      : game.absurdle
        ? "Cornered at last."
        : PRAISE[
            guessesTaken(game) === guessLimit(game)
              ? PRAISE.length - 1
              : Math.min(guessesTaken(game), PRAISE.length - 1) - 1
          ];
  const text = guessesTaken(game) > guessLimit(game) ? "Found, though past the game’s last guess." : usual;
  /** @type {Message["actions"]} */
  const gift = game.boards > 1 || game.absurdle ? [] : [game.referee ? "Challenge a friend" : "Send hints"];
  return { kind: "ending", text, actions: ["Review", "Share result", "Play again", ...gift] };
}

/** @param {State} state @returns {Message} */
function loss(state) {
  const open = state.status?.boards.filter((board) => !board.solved) ?? [];
  const words = open.map((board) => capital(board.candidates[0]?.word ?? "")).join(", ");
  const likeliest = open.every((board) => board.count === 1)
    ? `It was ${words}.`
    : `The likeliest answer was ${words}.`;
  // A referee knows the word, and says so itself.
  const text = state.game.referee ? "" : `Out of guesses. ${isConcealed(state) || !words ? "" : likeliest}`;
  return { kind: "ending", text, actions: ["Review", "Share result", "Play again"] };
}

/** @param {import("../state/types.js").SolverState} solver */
function loading({ loaded = 0, total = 0 }) {
  const doing =
    total && loaded < total
      ? `Fetching the solver: ${Math.floor((100 * loaded) / total)}%.`
      : "Starting the solver.";
  return `${doing} You can keep typing.`;
}
