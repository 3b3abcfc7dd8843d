/** The review of a game, in a sheet that fills row by row. */

import { gameRequest, isSolved } from "../../game/game.js";
import { awaitsColours } from "../../state/entry.js";
import { ask, codeOf } from "../../state/python.js";
import { getState, isConcealed } from "../../state/store.js";
import { problem } from "../../ui/answers.js";
import { button, el, fill, loadStyles } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { answersOf } from "../share/secrets.js";
import { keepReview } from "../stats/saved.js";
import { answerForm, reviewView } from "./views.js";

/** @typedef {import("../../game/game.js").Game} Game */
/** @typedef {ReturnType<typeof openSheet>} Sheet */

await loadStyles(new URL("review.css", import.meta.url));

/** Review the game on the board. The best moves would spoil a game that is still on, so that takes a second tap. */
export async function open() {
  const { game, status: known } = getState();
  const sheet = openSheet({ title: "Review" });
  if (!game.rows.length)
    return void fill(sheet.body, el("p", {}, "Play a game, and its review will be here."));
  fill(sheet.body, el("progress", { "aria-label": "Reviewing" }));
  const status =
    known ?? (await ask("game.status", { game: gameRequest(game), limit: 1 }, { signal: sheet.signal }));
  const isLost = status.outcome === "lost" && !awaitsColours(getState());
  const review = () => run(sheet, game, game.referee ? answersOf(game) : []);
  if (isSolved(game) || (isLost && (game.referee || !isConcealed({ game })))) return review();
  // A hidden answer stays hidden until it is asked for, even after a loss.
  if (isLost)
    return void fill(
      sheet.body,
      el("p", {}, "A review names the answer."),
      button("Show the review", review, "primary"),
    );
  const anyway = !isConcealed({ game }) && button("Review the rows so far", () => run(sheet, game, []));
  fill(
    sheet.body,
    el("p", {}, "This game is not over. A review names the best moves, which could give the word away."),
    anyway,
  );
}

/** Review a saved game. @param {Game} game @param {string[]} answers */
export const openSaved = (game, answers) => run(openSheet({ title: "Review" }), game, answers);

/** @param {Sheet} sheet @param {Game} game @param {string[]} answers */
async function run(sheet, game, answers) {
  const { body, signal } = sheet;
  /** @param {string[]} named */
  const retry = (named) => run(sheet, game, named);
  const onSlice = (/** @type {import("./views.js").Review} */ review) =>
    fill(body, reviewView(review, game, null));
  if (body.contains(document.activeElement)) body.focus();
  fill(body, el("progress", { "aria-label": "Reviewing" }));
  try {
    const review = await ask("review.game", { game: gameRequest(game), answers }, { signal, onSlice });
    fill(body, reviewView(review, game, retry));
    announce("The review is ready.");
    keepReview(game.rows, review);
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
