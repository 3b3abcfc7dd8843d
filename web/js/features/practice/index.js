/** Practice: a real game on the page. Python colours the guesses; the answers travel packed in `game.referee`. */

import { gameRequest, isSolved } from "../../game/game.js";
import { sayCount } from "../../messages.js";
import { freshGame, startPractice } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState, watch } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { el, fill, slot } from "../../ui/old/dom.js";
import { answersOf, packAnswers } from "../links/secrets.js";

/** @typedef {import("../../game/game.js").Game} Game */

export async function open() {
  const { openSetup } = await import("./setup.js");
  openSetup(deal);
}

/** Play by the same rules against new words. */
export const again = () => deal(freshGame());

/** Start a game. The player's own is kept to return to. @param {Game} game @param {AbortSignal} [signal] */
async function deal(game, signal) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { answers } = await ask("practice.start", { game: gameRequest(game), seed }, { signal });
  startPractice({ ...game, referee: packAnswers(answers) });
}

/** Colour a guess, or reject with the real game's kind of message. @param {string} word @param {Game} game @returns {Promise<string>} */
export async function colour(word, game) {
  const { rows } = await ask("practice.play", { game: gameRequest(game), word, answers: answersOf(game) });
  return rows[rows.length - 1].split(":")[1];
}

/** Name the words once the game is lost. */
export function start() {
  const isLost = () => {
    const { game, status } = getState();
    return Boolean(game.referee) && status?.outcome === "lost" && !isSolved(game);
  };
  watch(
    ({ game }) => [isLost(), game.referee],
    ({ game }) => fill(slot("ending"), isLost() && reveal(answersOf(game))),
  );
}

/** @param {string[]} answers */
const reveal = (answers) =>
  el(
    "p",
    { role: "status" },
    sayCount(
      "Out of guesses. The {term.word} was {answers}.",
      "Out of guesses. The {term.words} were {answers}.",
      answers.length,
      { answers: capital(answers.join(", ")) },
    ),
  );
