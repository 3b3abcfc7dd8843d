/** Filling the board from a screenshot that is pasted, dropped, picked or shared. */

import { guessOf, patternsOf } from "../../game/game.js";
import { act, setBanner } from "../../state/actions.js";
import { pasteText } from "../../state/paste.js";
import { ask, codeOf } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { pickFile } from "../../ui/files.js";
import { plural } from "../../ui/format.js";
import { announce, notify, report } from "../../ui/notices.js";
import { confirmSheet } from "../../ui/old/sheet.js";
import { textOf } from "../../ui/text-file.js";
import { oneAtATime } from "../../ui/work.js";
import { showDoubts } from "./doubts.js";
import { cutOut, decode } from "./pixels.js";

/** @typedef {import("../../solver/replies.js").Reading} Reading */

const TEXT_BYTES = 4e6;
const restart = oneAtATime();

// The reader loads while the picture is chosen and decoded. A failure shows when the picture is read.
ask("picture.prepare").catch(() => {});

export async function open() {
  // Loading this module may have outlasted the tap, and a browser opens its picker only for a fresh one.
  if (navigator.userActivation?.isActive === false) {
    const text = "Choose a screenshot of your game. It never leaves this device.";
    if (!(await confirmSheet({ title: "Read a screenshot", text, yes: "Choose a picture" }))) return;
  }
  const file = await pickFile("image/*");
  if (file) await read(file);
}

/** Take what the system's share menu sent, which the service worker has left in a cache. */
export async function start() {
  history.replaceState(history.state, "", location.pathname + location.hash);
  const scope = new URL("./", location.href).href;
  const cache = await caches.open(`tilewise-shared:${scope}`);
  const shared = await (await cache.match(`${scope}shared`))?.blob();
  await cache.delete(`${scope}shared`);
  if (shared) await read(shared).catch(report);
}

/** Nothing changes until the whole picture has been read. A newer picture calls off an older one. @param {Blob} file */
export async function read(file) {
  // A text may hold rows, a link or a share grid. Whatever is cut off here is past the limit on a paste.
  if (file.type.startsWith("text/")) return pasteText(await textOf(file.slice(0, TEXT_BYTES)));
  const signal = restart();
  const waiting = getState().solver.phase !== "ready";
  setBanner("picture-progress", {
    text: waiting ? "The picture is waiting for the solver…" : "Reading the picture…",
  });
  try {
    const { canvas, data } = await decode(file);
    const { list, accents, length } = getState().game;
    const request = { game: { list, accents, length }, width: canvas.width, height: canvas.height };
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
    ? new Error(`${error.message} Crop less, or change the length in Settings.`)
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
    throw new Error("The word length changed while the picture was being read.");
  const first = place(rows);
  const doubts = reading.doubtful.map(({ row, column, board }) => {
    const strip = cutOut(canvas, rowBox(reading, board, row), reading.transform);
    return { row, column, board: first + board, strip };
  });
  showDoubts(getState().game.rows, doubts);
  // A notice would cover the first row, just when the player wants to compare it with their game.
  const boards = boxes.length > 1 ? ` on ${boxes.length} boards` : "";
  announce(`Read ${plural(rows.length, "row")}${boards} from the picture.`);
  if (warnings.length) notify(warnings.join(" "), { sticky: true });
}

/** @param {Reading} reading @param {number} board @param {number} row */
function rowBox({ rows, boxes }, board, row) {
  const [left, top, right, bottom] = boxes[board];
  const height = (bottom - top) / rows.filter((each) => patternsOf(each)[board]).length;
  return [left, top + row * height, right, top + (row + 1) * height].map(Math.round);
}
