/** The review of a game, in a sheet that fills row by row. */

import { foundWords, miscoloured } from "../../game/colours.js";
import { guessLimit, isSolved } from "../../game/game.js";
import { outcomeOf, viewOf } from "../../model/games.js";
import { act } from "../../state/actions.js";
import { codeOf } from "../../state/python.js";
import { getState, isConcealed } from "../../state/store.js";
import { announce } from "../../ui/notices.js";
import { problem } from "../../ui/old/answers.js";
import { button, el, fill, loadStyles } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { answersOf } from "../links/secrets.js";
import { reviewOf } from "./request.js";
import { endings, guessesForm } from "./start.js";
import { answerForm, reviewView } from "./views.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {ReturnType<typeof openSheet>} Sheet */

await loadStyles(new URL("review.css", import.meta.url));

/** Review the game on the board. */
export function open() {
  const sheet = openSheet({ title: "Review" });
  const { game, stored } = getState();
  const review = (answers = game.referee ? answersOf(game) : []) => run(sheet, getState().stored, answers);
  const isLost = outcomeOf(stored) === "lost";
  if (isSolved(game) && miscoloured(game)) fill(sheet.body, mismatch(review));
  else if (isSolved(game) || (isLost && (game.referee || !isConcealed({ game })))) review();
  // A hidden answer stays hidden until it is asked for, even after a loss.
  else if (isLost)
    fill(
      sheet.body,
      el("p", {}, "A review names the answer."),
      button("Show the review", () => review(), "primary"),
    );
  else fill(sheet.body, notOver(review));
}

/** @param {(answers: string[]) => unknown} review */
function mismatch(review) {
  const mend = () => {
    act({ type: "fillColours", answers: foundWords(getState().game) });
    review([]);
  };
  return [
    el("p", {}, "Some colours do not match the word that won."),
    button("Fill in the colours", mend, "primary"),
  ];
}

/** The best moves would spoil a game that is still on, so they take a second tap. @param {(answers: string[]) => unknown} review */
function notOver(review) {
  const { game } = getState();
  const canFill = game.boards === 1 && !game.referee;
  if (!game.rows.length)
    return canFill ? guessesForm(() => review([])) : el("p", {}, "Play a game, and its review will be here.");
  return [
    ...(canFill ? endings(game.rows.length >= guessLimit(game), (answer) => review([answer])) : []),
    el(
      "p",
      {},
      "This game is not over on the board. A review names the best moves, which could give the word away.",
    ),
    !isConcealed({ game }) && button("Review the rows so far", () => review([])),
  ];
}

/** Review a saved game. @param {StoredGame} stored @param {string[]} answers */
export const openSaved = (stored, answers) => run(openSheet({ title: "Review" }), stored, answers);

/** @param {Sheet} sheet @param {StoredGame} stored @param {string[]} answers */
async function run(sheet, stored, answers) {
  const { body, signal } = sheet;
  const [game, opened] = [viewOf(getState().model, stored), new Set()];
  /** @param {string[]} named */
  const retry = (named) => run(sheet, stored, named);
  const onSlice = (/** @type {import("./views.js").Review} */ review) =>
    fill(body, reviewView(review, game, null, opened));
  if (body.contains(document.activeElement)) body.focus();
  fill(body, el("progress", { "aria-label": "Reviewing" }));
  try {
    fill(body, reviewView(await reviewOf(stored, answers, { signal, onSlice }), game, retry, opened));
    announce("The review is ready.");
  } catch (error) {
    if (!signal.aborted) fill(body, failure(error, answers, retry));
  }
}

/** @param {unknown} error @param {string[]} answers @param {(answers: string[]) => unknown} retry */
function failure(error, answers, retry) {
  const code = codeOf(error);
  const line = problem(error);
  if (code === "contradiction") line.append(" Fix the rows first.");
  if (code !== "bad_answer" && code !== "bad_word") return [line];
  return [
    line,
    answerForm(answers.join(" "), answers.length, retry),
    button("Review without it", () => retry([]), "quiet"),
  ];
}
