/** Practice: a real game on the page. Python colours the guesses; the answers travel packed in `game.referee`. */

import { isSolved, patternsOf } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { listOf, say, sayCount } from "../../messages.js";
import { freshGame, startPractice } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { live } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { openSheet } from "../../ui/sheet.js";
import { fillSlot } from "../../ui/slots.js";
import { answersOf, packAnswers } from "../links/secrets.js";
import { Setup } from "./setup.js";

/** @typedef {import("../../game/game.js").Game} Game */

export const open = () => openSheet({ title: say("Practice") }, <Setup deal={deal} />);

export const start = () => fillSlot("ending", LostWords);

/** Play by the same rules against new words. */
export const again = () => deal(freshGame());

/**
 * Start a game. The player's own is kept to return to.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
async function deal(game, signal) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { answers } = await ask("practice.start", { game: gameRequest(game), seed }, { signal });
  startPractice({ ...game, referee: packAnswers(answers) });
}

/**
 * Colour a guess, or reject with the real game's kind of message.
 * @param {string} word
 * @param {Game} game
 */
export async function colour(word, game) {
  const request = { game: gameRequest(game), word, answers: answersOf(game) };
  const { rows, still_playing: stillPlaying } = await ask("practice.play", request);
  return { pattern: patternsOf(rows[rows.length - 1]).join("/"), stillPlaying };
}

function LostWords() {
  const { game, status } = live;
  if (!game.referee || status?.outcome !== "lost" || isSolved(game)) return null;
  const answers = answersOf(game);
  return (
    <p role="status">
      {sayCount(
        "Out of guesses. The {term.word} was {answers}.",
        "Out of guesses. The {term.words} were {answers}.",
        answers.length,
        { answers: listOf(answers.map(capital)) },
      )}
    </p>
  );
}
