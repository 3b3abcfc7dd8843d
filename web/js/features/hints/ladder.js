/** The ladder as a view: the hints that were taken, and one button for the next. */

import { gameRequest, range, solvedAt } from "../../game/game.js";
import { replaceGame } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { button, el, fill, set } from "../../ui/dom.js";
import { announce, report } from "../../ui/notices.js";
import { confirmSheet } from "../../ui/sheet.js";
import { answersOf } from "../share/secrets.js";
import { climbTo, followProgress, getProgress, positionOf } from "./progress.js";
import { stepTitle, TOP_LEVEL } from "./steps.js";

/** @typedef {import("./progress.js").Progress} Progress */

function knowsAnswer() {
  const { referee, secret, absurdle } = getState().game;
  return Boolean(referee || secret) && !absurdle;
}

/** @param {AbortSignal} signal Ends the view's updates. */
export function ladderView(signal) {
  const [taken, note] = [
    el("ol", { class: "hints-taken", "aria-label": "Hints" }),
    el("div", { class: "hints-note" }),
  ];
  // The button outlives each repaint, so that it keeps the focus from step to step.
  const next = button("", climb, "primary hints-next");
  followProgress((progress) => {
    fill(taken, progress.hints.map(hintItem)).hidden = !progress.hints.length;
    fill(note, noteOf(progress));
    paintNext(next, progress);
  }, signal);
  return el("div", { class: "hints-ladder" }, taken, note, next);
}

/** @param {import("./progress.js").Hint} hint */
function hintItem({ level, kind, text }) {
  const board = getState().game.boards > 1 && `Board ${(getProgress().board ?? 0) + 1} · `;
  return el(
    "li",
    { value: level, "data-hint": kind },
    el("span", { class: "hints-level", "aria-hidden": true }, level),
    el("p", {}, board && el("span", { class: "hints-board" }, board), text),
  );
}

/** @param {Progress} progress */
function noteOf({ hints, problem }) {
  if (problem) {
    const mend = problem.code === "wrong_colours" && button("Use the link’s colours", recolour, "small");
    return el("div", { class: "hints-problem", role: "alert" }, el("p", {}, problem.message), mend);
  }
  const text = knowsAnswer()
    ? "Every hint is true of the hidden word."
    : "One tap, one nudge. Stop when you like.";
  return !hints.length && el("p", { class: "muted" }, text);
}

/** @param {HTMLElement} next @param {Progress} progress */
function paintNext(next, { next: level, busy, hints, problem }) {
  const waiting = getState().solver.phase === "ready" ? "Thinking…" : "Starting the solver…";
  const lead = busy ? waiting : hints.length ? "Next hint" : "First hint";
  set(next, {
    "aria-disabled": busy || !level,
    "aria-busy": busy,
    hidden: problem?.code === "wrong_colours",
  });
  if (level) fill(next, el("small", {}, lead), " ", stepTitle(level, knowsAnswer()));
  else fill(next, "No more hints");
}

async function climb() {
  const [{ next, busy }, position] = [getProgress(), positionOf(getState())];
  if (busy || !next) return;
  if (next === TOP_LEVEL && knowsAnswer() && !(await confirmAnswer())) return;
  const hint = position === positionOf(getState()) && (await climbTo(next));
  if (hint) announce(hint.text);
}

const confirmAnswer = () =>
  confirmSheet({
    title: "Show the answer?",
    text: "This is the last step: the word itself. You cannot unsee it.",
    yes: "Show the answer",
    no: "Keep trying",
  });

async function recolour() {
  const { game } = getState();
  try {
    const { rows } = await ask("hints.colour", { game: gameRequest(game), answers: answersOf(game) });
    if (getState().game === game) replaceGame({ rows });
  } catch (error) {
    report(error);
  }
}

/** With several boards, a choice of the one to hint at. @param {AbortSignal} signal */
export function boardChoice(signal) {
  const { boards, rows } = getState().game;
  const open = range(boards).filter((board) => solvedAt(rows, board) < 0);
  if (open.length < 2) return null;
  const choices = open.map((board) => button(`Board ${board + 1}`, () => climbTo(1, board), "small"));
  followProgress(({ board }) => {
    for (const [index, choice] of choices.entries()) set(choice, { "aria-pressed": open[index] === board });
  }, signal);
  return el(
    "div",
    { class: "cluster hints-boards", role: "group", "aria-label": "The board to hint at" },
    choices,
  );
}
