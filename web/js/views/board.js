/** The boards. One board is the case n = 1 of several, and tiles are changed in place so that focus stays on them. */

import { guessLimit, guessOf, isSolved, patternsOf, range, solvedAt } from "../game/game.js";
import { chooseBoard, enterRow, turnTile } from "../state/entry.js";
import { getState, watch } from "../state/store.js";
import { capital, face } from "../ui/capitals.js";
import { byId, el, iconButton, set } from "../ui/old/dom.js";
import { colourName, STATES } from "../ui/tiles.js";
import { openPanel } from "./panels.js";

/** @typedef {import("../state/types.js").State} State */

/** The rows that are drawn for a game without a limit. */
const USUAL_ROWS = 6;
/** Past this many boards, rows that are not played yet are not drawn: there would be thousands of tiles. */
const MOST_FULL_BOARDS = 8;
/** Letters whose capitals would read as other letters. */
const KEPT_SMALL = /ß/;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
});

const root = byId("boards");
/** @type {ReturnType<typeof makeBoard>[]} */
let boards = [];
/** What each line shows, so that only those that change are painted. @type {WeakMap<Element, string>} */
const painted = new WeakMap();

export function showBoards() {
  watch(
    ({ alphabet }) => [alphabet],
    ({ alphabet }) => set(root, { dir: RIGHT_TO_LEFT.test(alphabet) ? "rtl" : null }),
  );
  watch(({ game }) => [game.boards, game.length], build);
  watch(({ model, marks, look }) => [model, marks, look], paint);
  watch(({ model, status }) => [model, status], paintDoubts);
  watch(({ game, draft }) => [game.boards, game.rows.length, draft], scrollToLatest);
  watch(
    (state) => [firstMark(state)?.row],
    (state) => state.colouring || scrollToLatest(state),
  );
  // A repair or an ending takes room from the board. While the player is tapping, no tile may move.
  new ResizeObserver(() => getState().colouring || scrollToLatest(getState())).observe(root);
}

/** The rest of the view of several boards is in `features/boards`. @param {State} state */
function build({ game }) {
  boards = range(game.boards).map((board) => makeBoard(board, game.boards > 1));
  root.replaceChildren(...boards.map(({ frame }) => frame));
  set(byId("play"), {
    "data-layout": game.boards === 1 ? "one" : "many",
    "data-long": game.length > 6,
    style: { "--length": game.length },
  });
}

/** @param {number} board @param {boolean} several */
function makeBoard(board, several) {
  const rows = el("div", { class: "rows", onkeydown: moveFocus });
  const name = { role: "group", "aria-label": several ? `Board ${board + 1}` : "Board" };
  const choose = () => chooseBoard(board);
  return { frame: el("div", { class: "board", ...name, onclick: choose, onfocusin: choose }, rows), rows };
}

/** @param {number} board @param {number} row @param {number} length */
function makeLine(board, row, length) {
  const tiles = range(length).map((col) =>
    el("button", {
      type: "button",
      class: "tile",
      "data-board": board,
      "data-row": row,
      "data-col": col,
      onclick: () => tap(row, col, board),
    }),
  );
  // The keyboard edits rows from the menu, and is spared a stop for each.
  const edit = set(
    iconButton("edit", `Edit row ${row + 1}`, () => openPanel("rows", row)),
    { tabindex: -1 },
  );
  return el("div", { class: "line" }, tiles, edit);
}

/** A tap on a row that is typed but not entered can only mean both. @param {number} row @param {number} col @param {number} board */
function tap(row, col, board) {
  if (row === getState().game.rows.length) enterRow();
  turnTile(row, col, board);
}

/** @param {State} state */
function paint(state) {
  const { game } = state;
  boards.forEach(({ rows, frame }, board) => {
    const end = solvedAt(game.rows, board);
    const wanted = rowsDrawn(state, end);
    while (rows.children.length > wanted) rows.lastElementChild?.remove();
    while (rows.children.length < wanted) rows.append(makeLine(board, rows.children.length, game.length));
    for (const [row, line] of [...rows.children].entries()) paintLine(line, row, board, end, state);
    frame.classList.toggle("solved", end >= 0);
    keepOneTabStop(rows);
  });
}

/** @param {State} state @param {number} end The row that solved the board, or -1. */
function rowsDrawn({ game, draft }, end) {
  if (game.boards > MOST_FULL_BOARDS) return 1 + (end < 0 ? game.rows.length : end);
  return Math.max(game.absurdle ? USUAL_ROWS : guessLimit(game), game.rows.length + (draft ? 1 : 0));
}

/** @param {Element} line @param {number} row @param {number} board @param {number} end @param {State} state */
function paintLine(
  line,
  row,
  board,
  end,
  { game, draft, marks, look, model, stored: { presets, unconfirmed } },
) {
  const isOver = end >= 0 && row > end && (game.boards > 1 || row >= game.rows.length);
  const [entered, isNext] = [isOver ? "" : game.rows[row], !isOver && row === game.rows.length];
  const letters = [...(entered ? guessOf(entered) : isNext ? draft : "")];
  const pattern = entered ? patternsOf(entered)[board] : "";
  const here = Object.values(marks)
    .flat()
    .filter((mark) => mark.row === row && (mark.board ?? 0) === board);
  line.className = `line${entered && !game.referee ? " entered" : ""}${isNext ? " next" : ""}${row === end ? " winning" : ""}`;
  line.classList.toggle("unconfirmed", row === game.rows.length - 1 && unconfirmed.includes(board));
  const drawn = JSON.stringify([
    line.className,
    letters,
    pattern,
    here,
    presets[row],
    game.list,
    Object.keys(look),
    model.preferences,
  ]);
  if (painted.get(line) === drawn) return;
  painted.set(line, drawn);
  line.querySelectorAll(".tile").forEach((node, col) => {
    const [tile, letter, colour] = [
      /** @type {HTMLElement} */ (node),
      letters[col] ?? "",
      look.plainTiles ? Number.NaN : Number(pattern[col]),
    ];
    const mark = here.find((each) => each.col === col);
    const spoken = [
      `Row ${row + 1}, letter ${col + 1}`,
      capital(letter) || "empty",
      (look.colourName ?? colourName)(colour),
      mark?.label,
    ];
    const shown = KEPT_SMALL.test(letter) ? letter : face(letter);
    if (tile.textContent !== shown) tile.textContent = shown;
    set(tile, {
      class: `tile${mark ? " marked" : ""}${isNext && col === letters.length ? " caret" : ""}`,
      "data-state": STATES[colour],
      "data-small": KEPT_SMALL.test(letter),
      "data-preset": entered ? null : STATES[Number(presets[row]?.[col])],
      "aria-label": spoken.filter(Boolean).join(", "),
      "aria-disabled": entered && game.referee ? true : null,
      title: mark?.label,
      disabled: letters.length < game.length || Boolean(look.plainTiles),
    });
  });
}

/** The tiles of a board are one stop for Tab, and arrows move among them. @param {HTMLElement} rows */
function keepOneTabStop(rows) {
  const tiles = [.../** @type {NodeListOf<HTMLElement>} */ (rows.querySelectorAll(".tile:enabled"))];
  const stop = tiles.find((tile) => tile === document.activeElement) ?? tiles.at(-getState().game.length);
  for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
  // With no tile to focus, the keyboard could not scroll the board.
  set(rows, { tabindex: stop || getState().game.boards === 1 ? null : "0" });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const [rows, tile] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  const step = ARROWS[event.key];
  if (!step || !tile.dataset.col) return;
  event.preventDefault();
  const [row, col] = [
    Number(tile.dataset.row) + step[0],
    Number(tile.dataset.col) + (root.dir ? -step[1] : step[1]),
  ];
  /** @type {HTMLElement | null} */ (rows.querySelector(`[data-row="${row}"][data-col="${col}"]`))?.focus();
  keepOneTabStop(rows);
}

/** @param {State} state */
function paintDoubts({ game, status }) {
  if (!status || game.boards > 1) return;
  const doubtful = [...status.unknown, ...status.violations.map(({ row }) => row)];
  for (const [row, line] of [...boards[0].rows.children].entries())
    line.toggleAttribute("data-doubtful", doubtful.includes(row));
}

/** @param {State} state @returns {import("../state/types.js").Mark | undefined} */
const firstMark = ({ marks }) =>
  Object.values(marks)
    .flat()
    .sort((one, other) => one.row - other.row)[0];

/** Keep the row being typed or coloured in view, with as many earlier rows as fit. A ringed tile comes first. @param {State} state */
function scrollToLatest(state) {
  const { game, draft } = state;
  const [latest, mark] = [
    game.rows.length - (draft || !game.rows.length ? 0 : 1),
    !draft && firstMark(state),
  ];
  requestAnimationFrame(() =>
    boards.forEach(({ rows }, board) => {
      const end = game.boards > 1 || isSolved(game) ? solvedAt(game.rows, board) : -1;
      const line = /** @type {HTMLElement | undefined} */ (rows.children[end >= 0 ? end : latest]);
      if (line) rows.scrollTop = line.offsetTop + line.offsetHeight - rows.clientHeight;
      if (mark && (mark.board ?? 0) === board) rows.children[mark.row]?.scrollIntoView({ block: "nearest" });
    }),
  );
}
