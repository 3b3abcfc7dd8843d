/** The boards. One board is the case n = 1 of several, and `features/boards` adds the rest of their view. */

import { useComputed, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { guessLimit, guessOf, isSolved, patternsOf, range, solvedAt } from "../game/game.js";
import { listOf, say } from "../messages.js";
import { chooseBoard, enterRow, turnTile } from "../state/entry.js";
import { getState, live } from "../state/store.js";
import { IconButton } from "../ui/buttons.js";
import { capital, face } from "../ui/capitals.js";
import { Slot } from "../ui/slots.js";
import { classes } from "../ui/styles.js";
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

export function Boards() {
  const { game, draft, alphabet } = live;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const markedRow = useComputed(() => firstMark(live)?.row).value;
  const scroll = () => root.current && scrollToLatest(root.current, getState());
  // While the player is tapping, no tile may move.
  const scrollUnlessTapping = () => void (getState().colouring || scroll());
  useLayoutEffect(() => void scroll(), [game.boards, game.rows.length, draft]);
  useLayoutEffect(scrollUnlessTapping, [markedRow]);
  // A repair or an ending takes room from the board.
  useLayoutEffect(() => {
    if (root.current) new ResizeObserver(scrollUnlessTapping).observe(root.current);
  }, []);
  return (
    <div id="boards" ref={root} dir={RIGHT_TO_LEFT.test(alphabet) ? "rtl" : undefined}>
      {range(game.boards).map((board) => (
        <Board key={board} board={board} />
      ))}
    </div>
  );
}

/** @param {{board: number}} props */
function Board({ board }) {
  const { game, draft, stored, look } = live;
  const several = game.boards > 1;
  const isChosen = useComputed(() => live.game.boards > 1 && live.board === board).value;
  const end = solvedAt(game, board);
  const lines = range(rowsDrawn(live, end)).map((row) => {
    const isOver = end >= 0 && row > end && (several || row >= game.rows.length);
    const [entered, isNext] = [isOver ? "" : game.rows[row], !isOver && row === game.rows.length];
    const word = entered ? guessOf(entered) : isNext ? draft : "";
    return { row, isNext, word, pattern: entered ? patternsOf(entered)[board] : "" };
  });

  // The tiles of a board are one stop for Tab, and arrows move among them.
  const [focused, setFocused] = useState(/** @type {DOMStringMap | null} */ (null));
  const whole = look.plainTiles ? [] : lines.filter(({ word }) => [...word].length === game.length);
  const isHeld = whole.some(({ row }) => String(row) === focused?.row);
  const stop = isHeld ? [Number(focused?.row), Number(focused?.col)] : [whole.at(-1)?.row, 0];
  const choose = () => chooseBoard(board);

  return (
    <div
      class={classes("board", end >= 0 && "solved", isChosen && "chosen")}
      role="group"
      aria-label={several ? say("Board {board}", { board: board + 1 }) : say("Board")}
      onClick={choose}
      onFocusIn={choose}
    >
      {several && <Slot name="boardTop" board={board} />}
      <div
        class="rows"
        // With no tile to focus, the keyboard could not scroll the board.
        tabIndex={several && !whole.length ? 0 : undefined}
        onKeyDown={moveFocus}
        onFocusIn={({ target }) => setFocused(/** @type {HTMLElement} */ (target).dataset)}
        onFocusOut={() => setFocused(null)}
      >
        {lines.map((line) => (
          <Line
            key={line.row}
            {...line}
            board={board}
            length={game.length}
            isWinning={line.row === end}
            isFixed={Boolean(game.referee)}
            isUnconfirmed={line.row === game.rows.length - 1 && stored.unconfirmed.includes(board)}
            preset={line.pattern ? "" : stored.presets[line.row]}
            tabStop={line.row === stop[0] ? stop[1] : -1}
          />
        ))}
      </div>
    </div>
  );
}

/**
 * @param {State} state
 * @param {number} end The row that solved the board, or -1.
 */
function rowsDrawn({ game, draft }, end) {
  if (game.boards > MOST_FULL_BOARDS) return 1 + (end < 0 ? game.rows.length : end);
  return Math.max(game.absurdle ? USUAL_ROWS : guessLimit(game), game.rows.length + (draft ? 1 : 0));
}

/**
 * Its props are plain values, so that of some hundred lines only those that change are drawn again.
 * @param {object} props
 * @param {number} props.board
 * @param {number} props.row
 * @param {number} props.length
 * @param {string} props.word
 * @param {string} props.pattern Empty until the row is entered.
 * @param {string} [props.preset] The colours that are already known for a row that is not entered yet.
 * @param {number} [props.tabStop] The tile that Tab reaches.
 * @param {boolean} props.isNext
 * @param {boolean} props.isWinning
 * @param {boolean} props.isFixed A referee colours it, and the player cannot.
 * @param {boolean} props.isUnconfirmed
 */
function Line({
  board,
  row,
  length,
  word,
  pattern,
  preset,
  tabStop,
  isNext,
  isWinning,
  isFixed,
  isUnconfirmed,
}) {
  const { look } = live;
  const letters = [...word];
  const marks = useComputed(() => marksOn(live, board, row)).value;
  const isDoubtful = useComputed(() => hasDoubtfulWord(live, row)).value;

  /** @param {number} col */
  function tile(col) {
    const [letter, colour] = [letters[col] ?? "", look.plainTiles ? Number.NaN : Number(pattern[col])];
    const mark = marks?.find((each) => each.col === col);
    const spoken = [
      say("Row {row}, {term.letter} {place}", { row: row + 1, place: col + 1 }),
      capital(letter) || say("empty"),
      (look.colourName ?? colourName)(colour),
      mark?.label,
    ];
    return (
      <button
        type="button"
        class={classes("tile", mark && "marked", isNext && col === letters.length && "caret")}
        data-board={board}
        data-row={row}
        data-col={col}
        data-state={STATES[colour]}
        data-small={KEPT_SMALL.test(letter) ? "" : undefined}
        data-preset={STATES[Number(preset?.[col])]}
        aria-label={listOf(spoken.filter(Boolean), "commas")}
        aria-disabled={pattern && isFixed ? true : undefined}
        title={mark?.label}
        disabled={letters.length < length || look.plainTiles}
        tabIndex={col === tabStop ? 0 : -1}
        onClick={() => tap(row, col, board)}
        {...look.tile?.(row, col)}
      >
        {(KEPT_SMALL.test(letter) ? letter : face(letter)) || null}
      </button>
    );
  }

  return (
    <div
      class={classes(
        "line",
        pattern && !isFixed && "entered",
        isNext && "next",
        isWinning && "winning",
        isUnconfirmed && "unconfirmed",
      )}
      data-doubtful={isDoubtful ? "" : undefined}
    >
      {range(length).map(tile)}
      {/* The keyboard edits rows from the menu, and is spared a stop for each. */}
      {pattern && (
        <IconButton
          icon="edit"
          label={say("Edit row {row}", { row: row + 1 })}
          tabIndex={-1}
          onClick={() => openPanel("rows", row)}
        />
      )}
      {look.RowEnd && <look.RowEnd row={row} />}
      <Slot name="rowEnd" board={board} row={row} />
    </div>
  );
}

/**
 * A tap on a row that is typed but not entered can only mean both.
 * @param {number} row
 * @param {number} col
 * @param {number} board
 */
function tap(row, col, board) {
  if (row === getState().game.rows.length) enterRow();
  turnTile(row, col, board);
}

/** @param {import("preact").TargetedKeyboardEvent<HTMLElement>} event */
function moveFocus(event) {
  const [{ dataset }, step] = [/** @type {HTMLElement} */ (event.target), ARROWS[event.key]];
  if (!step || !dataset.col) return;
  event.preventDefault();
  const forward = RIGHT_TO_LEFT.test(getState().alphabet) ? -1 : 1;
  const [row, col] = [Number(dataset.row) + step[0], Number(dataset.col) + step[1] * forward];
  /** @type {HTMLElement | null} */ (
    event.currentTarget.querySelector(`[data-row="${row}"][data-col="${col}"]`)
  )?.focus();
}

/**
 * Null for none, which stays equal to itself and so draws no line again.
 * @param {State} state
 * @param {number} board
 * @param {number} row
 */
function marksOn({ marks }, board, row) {
  const here = Object.values(marks)
    .flat()
    .filter((mark) => mark.row === row && (mark.board ?? 0) === board);
  return here.length ? here : null;
}

/**
 * @param {State} state
 * @param {number} row
 */
const hasDoubtfulWord = ({ status }, row) =>
  Boolean(status?.unknown.includes(row) || status?.violations.some((each) => each.row === row));

/**
 * @param {State} state
 * @returns {import("../state/types.js").Mark | undefined}
 */
const firstMark = ({ marks }) =>
  Object.values(marks)
    .flat()
    .sort((one, other) => one.row - other.row)[0];

/**
 * Keep the row being typed or coloured in view, with as many earlier rows as fit. A ringed tile comes first.
 * @param {HTMLElement} root
 * @param {State} state
 */
function scrollToLatest(root, state) {
  const { game, draft } = state;
  const latest = game.rows.length - (draft || !game.rows.length ? 0 : 1);
  const mark = !draft && firstMark(state);
  requestAnimationFrame(() =>
    root.querySelectorAll(".rows").forEach((rows, board) => {
      const end = game.boards > 1 || isSolved(game) ? solvedAt(game, board) : -1;
      const line = /** @type {HTMLElement | undefined} */ (rows.children[end >= 0 ? end : latest]);
      if (line) rows.scrollTop = line.offsetTop + line.offsetHeight - rows.clientHeight;
      if (mark && (mark.board ?? 0) === board) rows.children[mark.row]?.scrollIntoView({ block: "nearest" });
    }),
  );
}
