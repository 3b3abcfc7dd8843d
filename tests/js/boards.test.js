import assert from "node:assert/strict";
import { test } from "node:test";
import { choicesFor, nextBoard, withForcedTiles } from "../../web/js/features/boards/choices.js";
import { merge } from "../../web/js/features/boards/merge.js";
import { shownGame } from "../../web/js/model/games.js";
import { standing } from "../../web/js/views/scores.js";
import { Device } from "./device.js";

const TOP = ["soare:01000/00100", "clint:10000/22222"];
const BOTTOM = ["soare:20000/00001", "clint:00010/02000"];
const WHOLE = ["soare:01000/00100/20000/00001", "clint:10000/22222/00010/02000"];
const empty = (boards) => ({ rows: [], boards, unconfirmed: [] });
const known = (rows) => ({ rows, boards: rows[0].split("/").length, unconfirmed: [] });

test("tapped tiles narrow the patterns on offer, and a yellow may still turn green", () => {
  const likely = ["00000", "01000", "00100", "02000", "01100", "10000", "02001"];
  assert.deepEqual(choicesFor(likely, "00000"), likely);
  assert.deepEqual(choicesFor(likely, "01000"), ["01000", "02000", "01100", "02001"]);
  assert.deepEqual(choicesFor(likely, "02000"), ["02000", "02001"]);
});

test("a tile is forced if every possible pattern gives it one colour", () => {
  assert.equal(withForcedTiles(["12010", "12020", "12100"], "00000"), "12000");
  assert.equal(withForcedTiles([], "00200"), "00200");
});

test("forced colours leave a board waiting, and go with their row on Undo", () => {
  const tab = new Device().open().choose({ boards: 3 }).do("enter", { guess: "soare" });
  const seen = () => [tab.stored.rows, tab.stored.unconfirmed];
  tab.do("prefill", { patterns: { 1: "01000" } });
  assert.deepEqual(seen(), [["soare:00000/01000/00000"], [0, 1, 2]]);
  tab.do("paintBoards", { patterns: { 0: "22222", 1: "01000" } });
  assert.deepEqual(seen(), [["soare:22222/01000/00000"], [2]]);
  tab.do("undo").do("undo");
  assert.deepEqual(seen(), [[], []]);
});

test("the next board is the next that waits, going round", () => {
  assert.deepEqual(
    [1, 3, 5].map((board) => nextBoard([1, 3, 5], board)),
    [3, 5, 1],
  );
  assert.equal(nextBoard([2], 2), undefined);
});

test("a picked pattern confirms its board alone, and Undo takes it back", () => {
  const tab = new Device()
    .open()
    .do("choose", { changes: { boards: 2 } })
    .do("enter", { guess: "soare" });
  const seen = () => [shownGame(tab.model).rows, shownGame(tab.model).unconfirmed];
  tab.do("paint", { board: 0, pattern: "00000" });
  assert.deepEqual(seen(), [["soare:00000/00000"], [1]]);
  tab.do("paint", { board: 1, pattern: "01200" });
  assert.deepEqual(seen(), [["soare:00000/01200"], []]);
  tab.do("undo");
  assert.deepEqual(seen(), [["soare:00000/00000"], [1]]);
});

test("one picture fills the boards that it shows, and a second adds the rest", () => {
  const half = merge(empty(4), TOP, false);
  assert.deepEqual(half.rows, ["soare:01000/00100/00000/00000", "clint:10000/22222/00000/00000"]);
  assert.deepEqual(half.unconfirmed, [2, 3]);
  assert.deepEqual(merge(half, BOTTOM, false), { ...known(WHOLE), first: 2, carriesOn: true });
});

test("the same picture twice changes nothing", () => {
  const half = merge(empty(4), TOP, false);
  assert.deepEqual(merge(half, TOP, false), { ...half, carriesOn: true });
});

test("pictures that overlap share their boards", () => {
  const first = merge(empty(8), WHOLE, false);
  const second = merge(first, ["soare:20000/00001/11000/00011", "clint:00010/02000/00002/01000"], false);
  assert.deepEqual([second.first, second.unconfirmed], [2, [6, 7]]);
});

test("a later picture finds its boards by their colours, and the others wait for the new row", () => {
  const later = merge(known(WHOLE), [...BOTTOM, "shunt:22000/00100"], false);
  assert.deepEqual(later.rows, [...WHOLE, "shunt:00000//22000/00100"]);
  assert.deepEqual(later.unconfirmed, [0]);
  const both = merge(later, [...TOP, "shunt:00110/"], false);
  assert.deepEqual([both.rows[2], both.unconfirmed], ["shunt:00110//22000/00100", []]);
});

test("a picture of boards that were solved early keeps the later rows", () => {
  const rows = ["soare:22222/00100/00000/00001", "clint:/22222/00010/02000", "dumpy://10000/00002"];
  assert.deepEqual(merge(known(rows), ["soare:22222/00100", "clint:/22222"], false).rows, rows);
});

test("a player who chose no game gets as many boards as the pictures show", () => {
  const first = merge(empty(1), TOP, true);
  assert.deepEqual([first.rows, first.boards], [TOP, 2]);
  assert.deepEqual(merge(first, BOTTOM, true).rows, WHOLE);
  assert.equal(merge(first, BOTTOM, false).carriesOn, false);
});

test("other guesses are another game, and one board alone is plain Wordle", () => {
  assert.equal(merge(known(WHOLE), ["crane:01000/00100"], false).carriesOn, false);
  assert.deepEqual(merge(empty(4), ["crane:01000"], false).rows, ["crane:01000"]);
});

test("advice is not called best while a board waits for its colours", () => {
  const tab = new Device().open().choose({ boards: 4 }).do("enter", { guess: "soare" });
  const advice = { proven: true, unit: "guesses", progress: 1, win_chance: null };
  const said = () => standing({ advice, settled: true, game: tab.game, stored: tab.stored, draft: "" }).text;
  tab.do("turn", { row: 0, col: 1, board: 0 });
  assert.equal(said(), "Not final: 3 boards to colour");
  tab.do("confirm");
  assert.match(said(), /^Best by our odds/);
});
