/** The ladder as a view: the hints that were taken, and one button for the next. */

import { openBoards } from "../../game/game.js";
import { getState } from "../../state/store.js";
import { announce, notify } from "../../ui/notices.js";
import { button, el, fill, set } from "../../ui/old/dom.js";
import { confirmSheet } from "../../ui/old/sheet.js";
import { useWord } from "./choices.js";
import { openMisfit, recolour } from "./colours.js";
import { climbTo, followProgress, getProgress, isKnown, positionOf } from "./progress.js";
import { stepTitle, TOP_LEVEL } from "./steps.js";
import { daysWord, puzzleOf, wantsWord, wordName } from "./word.js";

/** @typedef {import("./progress.js").Progress} Progress */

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
    const mend = problem.code === "wrong_colours" && mendButton();
    return el("div", { class: "hints-problem", role: "alert" }, el("p", {}, problem.message), mend);
  }
  return !hints.length && introduction(getState());
}

const mendButton = () =>
  puzzleOf(getState())
    ? button("Check", openMisfit, "small")
    : button("Use the link’s colours", recolour, "small");

/** What the hints will go by, or the offer to make them true. @param {import("../../state/types.js").State} state */
function introduction(state) {
  const name = wordName(state);
  const line = (/** @type {string} */ text) => el("p", { class: "muted" }, text);
  if (isKnown()) return line(`Every hint is true of ${name}.`);
  if (wantsWord(state) && daysWord(state) === "")
    return line(`Tilewise doesn’t have ${name}, so these hints go by the odds.`);
  if (daysWord(state) && !state.stored.otherPuzzle) return button(`Base hints on ${name}`, optIn, "small");
  return line("One tap, one nudge. Stop when you like.");
}

function optIn() {
  useWord("trueHints", true);
  const action = { label: "Colour my rows too", run: () => useWord("autoColour", true) };
  notify(
    "Hints now follow the real word, every day.",
    getState().model.preferences.autoColour ? {} : { action },
  );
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
  if (level) fill(next, el("small", {}, lead), " ", stepTitle(level, isKnown()));
  else fill(next, "No more hints");
}

async function climb() {
  const [{ next, busy }, position] = [getProgress(), positionOf(getState())];
  if (busy || !next) return;
  if (next === TOP_LEVEL && isKnown() && !(await confirmAnswer())) return;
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

/** With several boards, a choice of the one to hint at. @param {AbortSignal} signal */
export function boardChoice(signal) {
  const open = openBoards(getState().game);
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
