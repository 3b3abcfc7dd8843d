/** A review as a picture, in the page's own colours. Unless letters are asked for, it names no word and no letter. */

import { formatNumber, say } from "../../messages.js";
import { capital } from "../../ui/capitals.js";
import { STATES } from "../../ui/tiles.js";
import { puzzleName } from "../stats/puzzles.js";
import { boardsSolvedBy, countersOf, resultOf, sideOf, solversSide } from "./boards.js";

/** @typedef {import("./request.js").Reviewed & {review: import("../../solver/replies.js").Review}} Finished */
/** @typedef {import("./boards.js").Side} Side */

const [WIDTH, MARGIN, GUTTER] = [1080, 64, 48];
const [COLUMN, COUNT_WIDTH, LARGEST_STEP] = [(WIDTH - 2 * MARGIN - GUTTER) / 2, 92, 76];
/** Room for the longest game. The picture is cut to what was drawn. */
const TALLEST = 4000;

/** Draws from the top down, and remembers how far it has got. */
class Painter {
  /** @param {Element} source The element whose colours are used. */
  constructor(source) {
    this.canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: TALLEST });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.style = getComputedStyle(source);
    this.top = MARGIN;
    this.pen.textBaseline = "middle";
    this.pen.fillStyle = this.token("paper");
    this.pen.fillRect(0, 0, WIDTH, TALLEST);
  }

  /** @param {string} name One of those in tokens.css. */
  token(name) {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  /** @typedef {{size: number, bold?: boolean, colour?: string, align?: CanvasTextAlign, width?: number}} Type */

  /** @param {Type} type */
  setType({ size, bold = false, colour = "ink", align = "left" }) {
    this.pen.font = bold ? `700 ${size}px ${this.token("display")}` : `${size}px ${this.token("text")}`;
    this.pen.fillStyle = this.token(colour);
    this.pen.textAlign = align;
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {Type} type
   */
  write(text, x, y, type) {
    this.setType(type);
    this.pen.fillText(text, x, y, type.width ?? WIDTH - 2 * MARGIN);
  }

  /**
   * Write across the picture, on as many lines as it takes.
   * @param {string} text
   * @param {Type} type
   */
  paragraph(text, type) {
    this.setType(type);
    const lines = [""];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (this.pen.measureText(longer).width > WIDTH - 2 * MARGIN) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    for (const line of lines) {
      this.write(line, MARGIN, this.top + type.size / 2, type);
      this.top += type.size * 1.3;
    }
    this.top += 20;
  }

  /**
   * As on the page, shape says what colour says: a yellow tile is round, and a grey one smaller.
   * @param {{text: string, state: string}} tile
   * @param {number} x
   * @param {number} y
   * @param {number} step
   */
  tile({ text, state }, x, y, step) {
    const size = step * (state === "absent" ? 0.82 : 0.9);
    this.pen.fillStyle = this.token(state);
    this.pen.beginPath();
    this.pen.roundRect(
      x + (step - size) / 2,
      y - size / 2,
      size,
      size,
      size * (state === "present" ? 0.5 : 0.16),
    );
    this.pen.fill();
    const type = { size: step * 0.52, bold: true, colour: `on-${state}` };
    this.write(text, x + step / 2, y + step * 0.03, { ...type, align: "center" });
  }

  /** @returns {Promise<Blob>} */
  finish() {
    const cut = Object.assign(document.createElement("canvas"), { width: WIDTH, height: this.top });
    cut.getContext("2d")?.drawImage(this.canvas, 0, 0);
    return new Promise((resolve, reject) =>
      cut.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error(say("The picture could not be drawn."))),
      ),
    );
  }
}

/**
 * @param {Finished} reviewed
 * @param {boolean} hasLetters
 * @param {Element} source The element whose colours are used.
 */
export async function pictureOf(reviewed, hasLetters, source) {
  const { stored, review, look } = reviewed;
  const painter = new Painter(source);
  await document.fonts.load(`700 1em ${painter.token("display")}`, review.headline);
  const solver = solversSide(review);
  const sides = [
    sideOf(say("Me"), reviewed),
    ...(review.solver ? [hasLetters ? solver : colourless(solver)] : []),
  ];
  painter.paragraph(puzzleName(stored), { size: 64, bold: true });
  if (hasLetters) painter.paragraph(review.headline, { size: 38 });
  painter.top += 16;
  const bottoms = sides.map((side, place) =>
    drawSide(painter, side, MARGIN + place * (COLUMN + GUTTER), reviewed, hasLetters),
  );
  painter.top = Math.max(...bottoms) + 36;
  if (look.colourName) drawKey(painter, look.colourName);
  drawScores(painter, review);
  painter.paragraph(`Tilewise · ${location.host}${location.pathname}`.replace(/\/$/, ""), {
    size: 28,
    colour: "muted",
  });
  return new File([await painter.finish()], "tilewise-review.png", { type: "image/png" });
}

/**
 * The solver opens with the same word every day, so its colours would tell of letters. Only its wins keep theirs.
 * @param {Side} side
 * @returns {Side}
 */
const colourless = (side) => ({
  ...side,
  rows: side.rows.map((row) => ({
    ...row,
    pattern: row.pattern.replace(/\d+/g, (each) => (/^2+$/.test(each) ? each : "-".repeat(each.length))),
  })),
});

/**
 * Say what the tiles mean in a game whose colours are not Wordle's.
 * @param {Painter} painter
 * @param {(digit: number) => string | undefined} nameOf
 */
function drawKey(painter, nameOf) {
  for (const digit of [0, 1]) {
    const left = MARGIN + digit * (COLUMN + GUTTER);
    painter.tile({ text: "", state: STATES[digit] }, left, painter.top, 36);
    painter.write(nameOf(digit) ?? "", left + 48, painter.top, { size: 28, colour: "muted" });
  }
  painter.top += 40;
}

/**
 * Draw one game, and return where it ends.
 * @param {Painter} painter
 * @param {Side} side
 * @param {number} left
 * @param {Finished} reviewed
 * @param {boolean} hasLetters
 */
function drawSide(painter, side, left, reviewed, hasLetters) {
  const [{ top }, right] = [painter, left + COLUMN];
  const rows = side.rows.map((row) => tilesOf(row, reviewed, hasLetters));
  const widest = Math.max(...rows.map((tiles) => tiles.length));
  const step = Math.min(LARGEST_STEP, (COLUMN - COUNT_WIDTH) / widest, (TALLEST - 1000) / rows.length);
  const small = { size: 28, colour: "muted", width: COLUMN / 2 };
  painter.write(side.name, left, top + 20, { size: 42, bold: true, width: COLUMN });
  painter.write(resultOf(side), left, top + 68, small);
  painter.write(say("{term.Words} left"), right, top + 68, { ...small, align: "right" });
  for (const [row, tiles] of rows.entries()) {
    const [y, count] = [top + 100 + (row + 0.5) * step, side.rows[row].likely_after];
    for (const [col, tile] of tiles.entries()) painter.tile(tile, left + col * step, y, step);
    if (count) painter.write(formatNumber(count), right, y, { size: 30, align: "right", width: COUNT_WIDTH });
  }
  return top + 100 + rows.length * step;
}

/**
 * The tiles that stand for a row. Where colours belong to no one letter, counters follow the plain word.
 * @param {Side["rows"][number]} row
 * @param {Finished} reviewed
 * @param {boolean} hasLetters
 */
function tilesOf({ guess, pattern }, { game, look }, hasLetters) {
  const letters = [...capital(guess)].map((letter) => (hasLetters ? letter : ""));
  const plain = letters.map((text) => ({ text, state: "absent" }));
  if (game.boards > 1)
    return [...plain, ...boardsSolvedBy(pattern).map((board) => ({ text: String(board), state: "correct" }))];
  if (pattern.includes("-")) return letters.map((text) => ({ text, state: "sunken" }));
  if (look.plainTiles) return [...plain, ...countersOf(pattern)];
  return letters.map((text, col) => ({ text, state: STATES[Number(pattern[col])] }));
}

/**
 * @param {Painter} painter
 * @param {Finished["review"]} review
 */
function drawScores(painter, { skill, luck, typical, outcome }) {
  const figures = [
    [say("Skill"), skill === null ? "" : String(skill)],
    [say("Luck"), luck === null ? "" : String(luck)],
    [
      say("People beaten (estimate)"),
      typical && outcome === "won" ? formatNumber(typical.beaten_roughly, ".0%") : "",
    ],
  ].filter(([, value]) => value);
  const width = (WIDTH - 2 * MARGIN) / figures.length;
  for (const [place, [name, value]] of figures.entries()) {
    const x = MARGIN + (place + 0.5) * width;
    painter.write(value, x, painter.top + 50, { size: 88, bold: true, colour: "accent", align: "center" });
    painter.write(name, x, painter.top + 120, { size: 28, colour: "muted", align: "center", width });
  }
  painter.top += 190;
}
