/** Filling the board from a screenshot that is pasted, dropped, picked or shared. */

import { guessOf, patternsOf } from "../../game/game.js";
import { say, sayCount, sentences } from "../../messages.js";
import { act, setBanner } from "../../state/actions.js";
import { ask, codeOf } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { pickFile } from "../../ui/files.js";
import { announce, notify, report } from "../../ui/notices.js";
import { confirmSheet } from "../../ui/sheet.js";
import { oneAtATime } from "../../ui/work.js";
import { showDoubts } from "./doubts.js";
import { cutOut, decode } from "./pixels.js";

/** @typedef {import("../../solver/replies.js").Reading} Reading */

const restart = oneAtATime();

// The reader loads while the picture is chosen and decoded. A failure shows when the picture is read.
ask("picture.prepare").catch(() => {});

export async function open() {
  // Loading this module may have outlasted the tap, and a browser opens its picker only for a fresh one.
  if (navigator.userActivation?.isActive === false) {
    const text = say("Choose a screenshot of your game. It never leaves this device.");
    if (!(await confirmSheet({ title: say("Read a screenshot"), text, yes: say("Choose a picture") })))
      return;
  }
  const file = await pickFile("image/*");
  if (file) await read(file);
}

/** Nothing changes until the whole picture has been read. A newer picture calls off an older one. @param {Blob} file */
export async function read(file) {
  const signal = restart();
  const waiting = getState().solver.phase !== "ready";
  setBanner("picture-progress", {
    text: waiting ? say("The picture is waiting for the solver…") : say("Reading the picture…"),
  });
  try {
    const { canvas, data } = await decode(file);
    const { game, list, accents, length } = getState().game;
    const request = { game: { game, list, accents, length }, width: canvas.width, height: canvas.height };
    const reading = await ask("picture.read", request, { data, signal });
    const isPlain = reading.boxes.length === 1 && getState().game.boards === 1;
    const place = isPlain ? load : (await import("../boards/pictured.js")).place;
    signal.throwIfAborted();
    fillBoards(reading, canvas, place);
  } catch (error) {
    if (!signal.aborted) report(withAdvice(error));
  }
  if (!signal.aborted) setBanner("picture-progress", null);
}

/** @param {unknown} error */
const withAdvice = (error) =>
  error instanceof Error && codeOf(error) === "wrong_length"
    ? new Error(sentences(error.message, say("Crop less, or change the length in Settings.")))
    : error;

/** @param {string[]} rows @returns {number} The place of the picture's first board. */
function load(rows) {
  act({ type: "load", rows });
  return 0;
}

/** @param {Reading} reading @param {HTMLCanvasElement} canvas @param {typeof load} place */
function fillBoards(reading, canvas, place) {
  const { rows, boxes, warnings } = reading;
  if (guessOf(rows[0]).length !== getState().game.length)
    throw new Error(say("The word length changed while the picture was being read."));
  const first = place(rows);
  const doubts = reading.doubtful.map(({ row, column, board }) => {
    const strip = cutOut(canvas, rowBox(reading, board, row), reading.transform);
    return { row, column, board: first + board, strip };
  });
  showDoubts(getState().game.rows, doubts);
  // A notice would cover the first row, just when the player wants to compare it with their game.
  announce(
    boxes.length > 1
      ? sayCount(
          "Read {count} board from the picture.",
          "Read {count} boards from the picture.",
          boxes.length,
        )
      : sayCount("Read {count} row from the picture.", "Read {count} rows from the picture.", rows.length),
  );
  if (warnings.length) notify(sentences(...warnings), { sticky: true });
}

/** @param {Reading} reading @param {number} board @param {number} row */
function rowBox({ rows, boxes }, board, row) {
  const [left, top, right, bottom] = boxes[board];
  const height = (bottom - top) / rows.filter((each) => patternsOf(each)[board]).length;
  return [left, top + row * height, right, top + (row + 1) * height].map(Math.round);
}
