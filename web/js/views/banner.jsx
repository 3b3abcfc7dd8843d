/** The one line under the board. Its height is fixed, so that nothing moves while the player is tapping. */

import { computed, signal } from "../../vendor/preact.js";
import { guessLimit, guessOf, hasClues, isSolved, openBoards } from "../game/game.js";
import { say, sayCount, sentences, voice } from "../messages.js";
import { isFromEarlierDay, offeredGame, outcomeOf } from "../model/games.js";
import { rowsOfToday, strayRows } from "../model/loading.js";
import { act } from "../state/actions.js";
import { playWord, solveBoard, winWith } from "../state/entry.js";
import { isConcealed, live } from "../state/store.js";
import { Button, IconButton } from "../ui/buttons.js";
import { capital } from "../ui/capitals.js";
import { shortDate } from "../ui/format.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../state/types.js").Banner} Line */

/** The warnings that the player has closed, each with its game's id. */
const dismissed = signal(/** @type {string[]} */ ([]));

export function Banner() {
  const { text, tone, action } = mostPressing(live) ?? {};
  const dismiss = () => (dismissed.value = [...dismissed.value, live.stored.id + text]);
  return (
    <div id="banner" class={tone}>
      {text && (
        <p key={tone} role={tone === "warn" ? "alert" : undefined}>
          {text}
        </p>
      )}
      {action && (
        <Button kind="small" onClick={() => action.run()}>
          {action.label}
        </Button>
      )}
      {tone === "warn" && <IconButton icon="close" label={say("Dismiss the warning")} onClick={dismiss} />}
    </div>
  );
}

/**
 * @param {State} state
 * @returns {Line | null}
 */
function mostPressing(state) {
  const { banners, stored } = state;
  const { update, ...others } = banners;
  const lines = [earlierDay(state), lastRowDoubt.value, ...Object.values(others), trapWarning(state)];
  const pressing = lines.find((line) => line && !dismissed.value.includes(stored.id + line.text));
  // A row that waits for its colours needs the line more than an update does.
  return (
    pressing || (!stored.unconfirmed.length && update) || otherGame(state) || numbered(nextStep(state), state)
  );
}

/**
 * A tab that was left open still shows its game.
 * @param {State} state
 * @returns {Line | null}
 */
function earlierDay({ stored, model }) {
  if (!isFromEarlierDay(model)) return null;
  const strays = strayRows(model).length;
  // A row that belongs here needs the line for its colours.
  if (!strays && rowsOfToday(model).length && stored.unconfirmed.length) return null;
  const isInDoubt = strays > 0 || (outcomeOf(stored) === "playing" && stored.resumed !== model.today);
  const move = {
    label: sayCount("Move today’s row", "Move today’s rows", strays),
    run: () => act({ type: "moveToToday" }),
  };
  return {
    text: say("This game is from {date}.", { date: shortDate(stored.day) }),
    tone: isInDoubt ? "warn" : undefined,
    action: strays ? move : { label: say("Today’s game"), run: () => act({ type: "arrive" }) },
  };
}

/**
 * @param {State} state
 * @returns {Line | null}
 */
function otherGame({ model, draft }) {
  const left = !draft && offeredGame(model);
  if (!left) return null;
  const run = () => act({ type: "resume", id: left.id });
  return outcomeOf(left) === "playing"
    ? { text: leftUnfinished(left, model.today), action: { label: say("Resume"), run } }
    : { text: say("You have played today."), action: { label: say("Today’s game"), run } };
}

/**
 * @param {import("../model/types.js").StoredGame} game
 * @param {string} today
 */
function leftUnfinished({ kind, day }, today) {
  if (kind === "practice") return say("You left a practice game unfinished.");
  if (day === today) return say("You left a game unfinished today.");
  return day
    ? say("You left a game unfinished on {date}.", { date: shortDate(day) })
    : say("You left a game unfinished.");
}

/** @type {{guesses: string, line: Line | null}} */
let lastDoubt = { guesses: "", line: null };

/** The last row's word is off the list or breaks hard mode. That stays true while Python thinks about new colours. */
const lastRowDoubt = computed(() => {
  const { game, status } = live;
  const [guesses, row] = [game.rows.map(guessOf).join(), game.rows.length - 1];
  if (game.referee || row < 0) return null;
  if (!status) return guesses === lastDoubt.guesses ? lastDoubt.line : null;
  const text = doubtAbout(row, game, status);
  const action = { label: say("Edit"), run: () => openPanel("rows", row) };
  lastDoubt = { guesses, line: text ? { text, tone: "warn", action } : null };
  return lastDoubt.line;
});

/**
 * @param {number} row
 * @param {State["game"]} game
 * @param {import("../state/types.js").Status} status
 */
function doubtAbout(row, game, { unknown, objection, violations }) {
  const [word, rule] = [
    capital(guessOf(game.rows[row])),
    violations.find((each) => each.row === row)?.message,
  ];
  if (rule)
    return game.ultra
      ? say("{word} breaks ultra hard mode: {rule}", { word, rule })
      : say("{word} breaks hard mode: {rule}", { word, rule });
  if (!unknown.includes(row)) return "";
  return voice.value.guess === "equation"
    ? sentences(objection, say("It is used anyway."))
    : say("{word} is not in the word list, but is used anyway.", { word });
}

/**
 * A trap that can lose the game. One that would only cost guesses is part of `nextStep`.
 * @param {State} state
 * @returns {Line | null}
 */
function trapWarning({ advice, colouring }) {
  const trap = advice?.guidance?.trap;
  if (!trap?.can_lose || colouring) return null;
  const { text, breaker } = trap;
  if (!breaker) return { text, tone: "warn" };
  return {
    text,
    tone: "warn",
    action: { label: say("Play {word}", { word: capital(breaker) }), run: () => playWord(breaker) },
  };
}

/**
 * With several boards the rows scroll out of sight, so the line says which guess it is.
 * @param {Line | null} line
 * @param {State} state
 * @returns {Line | null}
 */
function numbered(line, { game, draft, stored }) {
  if (!line || game.boards === 1) return line;
  const isNext = Boolean(draft || game.referee || !stored.unconfirmed.length);
  const [number, limit] = [game.rows.length + Number(isNext), guessLimit(game)];
  if (number > limit) return line;
  const isTight = isNext && openBoards(game).length === limit - game.rows.length;
  const which = say("Guess {number} of {limit}.", { number, limit });
  return { text: sentences(which, isTight ? say("Each must now solve a board.") : line.text) };
}

/**
 * @param {State} state
 * @returns {Line | null}
 */
function nextStep(state) {
  const { game, draft, stored } = state;
  const isLost = outcomeOf(stored) === "lost";
  if (isLost && !draft && state.coloursVerified && !stored.unconfirmed.length) return null;
  if (isSolved(game) || (isLost && (game.referee || (game.boards > 1 && !draft)))) return null;
  if ([...draft].length === game.length) return { text: say("Press Enter to add the row.") };
  if (game.referee) return { text: say("Type a guess. Tilewise colours it.") };
  if (draft && game.rows.length) return { text: say("Type the {term.word} you played next.") };
  if (game.rows.length) return afterRow(state);
  if (hasClues(game)) return { text: say("Your clues count. Type your next guess.") };
  if (isConcealed(state)) return { text: say("Type the {term.word} you played.") };
  return { text: say("Type the {term.word} you played, or tap ours.") };
}

/**
 * Both ways to end a game name their word, so that one is never taken for the other.
 * @param {State} state
 * @returns {Line}
 */
function afterRow(state) {
  const { game, look, stored, coloursVerified, colouring, advice } = state;
  const [word, waits] = [capital(guessOf(game.rows[game.rows.length - 1])), stored.unconfirmed.length > 0];
  const typeOn = say("Type your next {term.word}.");
  if (game.boards > 1) return { text: waits ? say("Colour {word} on each board.", { word }) : typeOn };
  const isColoured = !waits && !colouring;
  const [trap, win] = [isColoured && advice?.guidance?.trap, isColoured && winWithAnother(state)];
  const allGreen = { label: say("{word} is all {term.green}", { word }), run: () => solveBoard(0) };
  if (trap) return { text: trap.text, tone: "note", action: win || undefined };
  if (win) return { text: typeOn, action: win };
  const tapTiles = waits
    ? say("Colour {word}: tap its tiles.", { word })
    : say("Tap tiles to match your colours.");
  if (coloursVerified && !waits) return { text: look.coaching ?? typeOn };
  return { text: look.coaching ?? tapTiles, action: allGreen };
}

/** The chance that the three likeliest words must have between them, before the line offers to win with one. */
const LIKELY_TO_WIN = 0.5;

/**
 * @param {State} state
 * @returns {import("../state/types.js").Action | null}
 */
function winWithAnother({ game, status }) {
  if (isConcealed({ game }) || status?.outcome !== "playing") return null;
  const { candidates, count } = status.boards[0];
  if (candidates.slice(0, 3).reduce((sum, { chance }) => sum + chance, 0) < LIKELY_TO_WIN) return null;
  const [{ word }] = candidates;
  return count === 1
    ? { label: say("I won with {word}", { word: capital(word) }), run: () => winWith(word) }
    : { label: say("I won with…"), run: () => openPanel("won") };
}
