/** What the advice says beside or in place of a word: loading, failure, no fit, and the two endings. */

import { runFeature } from "../features/loader.js";
import { foundWords, miscoloured } from "../game/colours.js";
import { guessesTaken, guessLimit, guessOf, hasClues, isSolved } from "../game/game.js";
import { say, sentences } from "../messages.js";
import { act, askAgain, newGame, replaceGame, resetSettings } from "../state/actions.js";
import { awaitsColours, confirmRow, isWinInDoubt } from "../state/entry.js";
import { retrySolver } from "../state/python.js";
import { isConcealed, live } from "../state/store.js";
import { Button } from "../ui/buttons.js";
import { capital } from "../ui/capitals.js";
import { Slot } from "../ui/slots.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {[label: string, run: () => unknown]} Action */
/** @typedef {{kind: string, text: string, actions?: (Action | false)[]}} Said */

/** Refusals that are no fault of the game. */
const MISHAPS = ["download", "crashed", "internal", "memory"];

/** The kinds of message that a screen reader reads out as they appear. */
const SPOKEN = ["trouble", "ending", "no-fit"];

export function Message() {
  const { kind = "", text, actions = [] } = messageOf(live) ?? {};
  const shown = actions.filter((action) => action !== false);
  return (
    <div id="message" class={kind}>
      {text && (
        <p key={kind} role={SPOKEN.includes(kind) ? "alert" : undefined}>
          {text}
        </p>
      )}
      <Slot name="inMessage" />
      {shown.length > 0 && (
        <div class="cluster">
          {shown.map(([label, run], place) => (
            <Button
              key={label}
              kind={place || kind === "asking" ? "small" : "small primary"}
              onClick={() => run()}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/**
 * @param {State} state
 * @returns {Said | null}
 */
function messageOf(state) {
  const { game, solver, status, advice, colouring, coloursVerified, problem } = state;
  // Hints can follow an answer that is off the list. Under a friend's, repair says when the rows are wrong.
  const isHinted = game.secret || (coloursVerified && isConcealed(state));
  const fitsNothing = !isHinted && status?.boards.some((board) => !board.count && !board.solved);
  if (solver.phase === "failed")
    return {
      kind: "trouble",
      text: sentences(say("The solver is not running."), solver.message),
      actions: [[say("Retry"), retrySolver]],
    };
  if (awaitsColours(state)) return askForColours(game);
  if (colouring && (fitsNothing || problem?.code === "contradiction") && !isSolved(game))
    return { kind: "calm", text: say("Keep tapping until the colours match your game.") };
  if (problem) return refusal(problem, game);
  if (isWinInDoubt(state)) return { kind: "question", text: "", ...state.look.winQuestion };
  if (isSolved(game)) return mismatch(state) ?? win(game);
  if (fitsNothing && !coloursVerified)
    return { kind: "no-fit", text: say("No {term.word} on this list fits these colours.") };
  if (status?.outcome === "lost" && !colouring) return loss(state);
  if (fitsNothing)
    return {
      kind: "no-fit",
      text: say("Your colours are right, but the word is not on this list. Hints can still help."),
    };
  if (isConcealed(state)) return { kind: "hidden-words", text: say("No spoilers here.") };
  return solver.phase === "loading" && !advice ? { kind: "calm", text: loading(solver) } : null;
}

/**
 * @param {Game} game
 * @returns {Said}
 */
function askForColours({ rows }) {
  const text = say("Colour {word} as your game did.", { word: capital(guessOf(rows[rows.length - 1])) });
  return { kind: "asking", text, actions: [[say("Right as shown"), confirmRow]] };
}

/**
 * @param {State} state
 * @returns {Said | null}
 */
function mismatch({ game, status }) {
  const row = miscoloured(game);
  if (!row)
    return status?.rows_disagree
      ? { kind: "no-fit", text: say("The rows disagree with the {term.word} that you found.") }
      : null;
  const [word, answers] = [capital(guessOf(row)), foundWords(game)];
  const text =
    game.boards > 1
      ? say("The colours of {word} do not match the answers.", { word })
      : say("The colours of {word} do not match {answer}.", { word, answer: capital(answers[0]) });
  /** @type {Action[]} */
  const actions = [
    [say("Fill in the colours"), () => act({ type: "fillColours", answers })],
    [say("Edit rows"), () => openPanel("rows")],
  ];
  // A word off the list may be mistyped, and then editing comes first.
  return { kind: "ending", text, actions: status?.unknown.length ? actions.reverse() : actions };
}

/**
 * @param {{code: string, message: string}} problem
 * @param {Game} game
 * @returns {Said}
 */
function refusal({ code, message }, game) {
  /** @type {Action} */
  const reset = [say("Use the usual settings"), resetSettings];
  if (MISHAPS.includes(code))
    return { kind: "trouble", text: message, actions: [[say("Try again"), askAgain]] };
  if (code === "private_list") {
    const text = say("This game needs a private word list that is not on this device.");
    return {
      kind: "trouble",
      text,
      actions: [[say("Load the list"), () => runFeature("own-words", "open")], reset],
    };
  }
  const dropClues = () => replaceGame({ gray: "", green: "", yellow: "", friends: [] });
  return {
    kind: "trouble",
    text: message,
    actions: [hasClues(game) || game.friends.length ? [say("Drop the clues"), dropClues] : reset],
  };
}

/** @returns {Action[]} */
const afterGame = () => [
  [say("Review"), () => runFeature("review", "open")],
  [say("Share result"), () => runFeature("share", "open", "result")],
  [say("Play again"), newGame],
];

/**
 * @param {Game} game
 * @returns {Said}
 */
function win(game) {
  /** @type {Action} */
  const forFriend = game.referee
    ? [say("Challenge a friend"), () => runFeature("share", "open", "practice")]
    : [say("Send hints"), () => runFeature("share", "open", "hints")];
  return {
    kind: "ending",
    text: praise(game),
    actions: [...afterGame(), game.boards === 1 && !game.absurdle && forFriend],
  };
}

/** @param {Game} game */
function praise(game) {
  const [taken, limit] = [guessesTaken(game), guessLimit(game)];
  if (taken > limit) return say("Found, though past the game’s last guess.");
  if (game.boards > 1) return say("Every board solved.");
  if (game.absurdle) return say("Cornered at last.");
  if (taken === limit) return say("Just in time.");
  const quick = [
    say("First try. Frame it."),
    say("Two guesses. Remarkable."),
    say("Sharp work."),
    say("Nicely laid."),
  ];
  return quick[taken - 1] ?? say("You got there.");
}

/**
 * @param {State} state
 * @returns {Said}
 */
function loss({ game, status }) {
  const open = status?.boards.filter((board) => !board.solved && board.count) ?? [];
  const answers = isConcealed({ game })
    ? []
    : open.map((left) => answerOf(left, game.boards > 1 && Number(status?.boards.indexOf(left)) + 1));
  // A referee knows the word, and says so itself.
  const text = game.referee ? "" : sentences(say("Out of guesses."), ...answers);
  return { kind: "ending", text, actions: afterGame() };
}

/**
 * @param {import("../state/types.js").BoardStatus} left
 * @param {number | false} board Its number, if it is one of several.
 */
function answerOf({ count, candidates }, board) {
  const word = capital(candidates[0].word);
  if (!board)
    return count === 1 ? say("It was {word}.", { word }) : say("The likeliest answer was {word}.", { word });
  return count === 1
    ? say("Board {board} was {word}.", { board, word })
    : say("Board {board} was most likely {word}.", { board, word });
}

/** @param {import("../state/types.js").SolverState} solver */
function loading({ loaded = 0, total = 0 }) {
  const doing =
    loaded < total
      ? say("Fetching the solver: {share}%.", { share: Math.floor((100 * loaded) / total) })
      : say("Starting the solver.");
  return sentences(doing, say("You can keep typing."));
}
