import assert from "node:assert/strict";
import { test } from "node:test";
import { dayOf, numberOf, readDay } from "../../web/js/game/days.js";
import { gameRequest } from "../../web/js/game/request.js";
import { calendarOf } from "../../web/js/model/calendar.js";
import { offeredGame } from "../../web/js/model/games.js";
import { Device } from "./device.js";

test("a puzzle's number and its day name each other", () => {
  assert.deepEqual([numberOf("2025-09-29"), dayOf(1563)], [1563, "2025-09-29"]);
  assert.deepEqual(["0", "2026-02-02", "2020-01-01", "soon"].map(readDay), [
    "2021-06-19",
    "2026-02-02",
    "",
    "",
  ]);
});

test("the first daily game that is finished on a day counts as used from the next", () => {
  const device = new Device();
  const tab = device.open().play("soare:00000", "light:22222").do("newGame").play("might:22222");
  assert.deepEqual(calendarOf(tab.model), { day: "2026-01-01", solved: [] });
  device.midnight();
  const next = device.restart().choose({ list: "open" }).play("crane:22222");
  next.do("newGame").choose({ list: "nyt" }).play("slate:00000");
  device.midnight();
  assert.deepEqual(calendarOf(device.restart().model), { day: "2026-01-03", solved: ["2026-01-01 light"] });
});

test("a game that is played past midnight stays its own day's puzzle", () => {
  const device = new Device();
  const tab = device.open().play("soare:00000");
  device.midnight();
  tab.play("clint:01102");
  assert.equal(gameRequest({ ...tab.game, ...calendarOf(tab.model) }).date, "2026-01-01");
});

test("an archive puzzle keeps today's game, and is not what a bookmark opens", () => {
  const device = new Device();
  const tab = device.open().choose({ hard: true }).play("soare:00000");
  tab.do("archive", { date: "2024-07-02" });
  assert.deepEqual([tab.game.rows, tab.game.hard, calendarOf(tab.model).day], [[], true, "2024-07-02"]);
  assert.deepEqual(tab.do("undo").game.rows, ["soare:00000"]);
  tab.do("archive", { date: "2024-07-02" }).play("crane:00000");
  assert.deepEqual(device.restart().game.rows, ["soare:00000"]);
});

test("a new game leaves the archive, and an archive puzzle that was never begun is not offered", () => {
  const tab = new Device().open().do("archive", { date: "2024-07-02" }).do("newGame");
  assert.deepEqual([tab.game.date, offeredGame(tab.model)], ["", undefined]);
});
