/** The model's part in hints for a known answer. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { packAnswers } from "../../web/js/features/links/secrets.js";
import { DEFAULT_GAME } from "../../web/js/game/game.js";
import { patched } from "../../web/js/model/games.js";
import { Device } from "./device.js";
import { hintsShown, takeHint } from "./hinting.js";

const TRUE_ROWS = ["soare:00000", "clint:01102"];
const typed = (tab) => tab.do("enter", { guess: "soare" }).do("enter", { guess: "clint" });

test("rows are coloured only on request, and Undo takes one away whole", () => {
  const tab = typed(new Device().open()).do("colourIn", { rows: TRUE_ROWS });
  assert.deepEqual(tab.game.rows, ["soare:00000", "clint:00000"]);
  tab.choose({ autoColour: true }).do("type", { draft: "li" }).do("colourIn", { rows: TRUE_ROWS });
  assert.deepEqual([tab.game.rows, tab.stored.unconfirmed, tab.model.draft], [TRUE_ROWS, [], "li"]);
  assert.deepEqual(tab.do("undo").do("undo").game.rows, ["soare:00000"]);
  assert.deepEqual(tab.do("redo").game.rows, TRUE_ROWS);
});

test("a row that the player coloured otherwise stops the colouring", () => {
  const tab = new Device().open().choose({ autoColour: true }).play("soare:10000");
  tab.do("enter", { guess: "clint" }).do("colourIn", { rows: TRUE_ROWS });
  assert.deepEqual([tab.game.rows, tab.stored.unconfirmed], [["soare:10000", "clint:00000"], [0]]);
});

test("a clue lasts through rows and a restart, and not into tomorrow's word", () => {
  const device = new Device();
  typed(takeHint(device.open(), "meaning"));
  const tab = device.restart();
  assert.deepEqual(hintsShown(tab.model), ["meaning"]);
  assert.deepEqual(hintsShown(tab.do("newGame").model), []);
  takeHint(tab, "meaning");
  device.midnight();
  assert.deepEqual(hintsShown(tab.model), []);
});

test("a hint that was taken before any row is there after a restart", () => {
  const device = new Device();
  takeHint(device.open(), "meaning");
  assert.deepEqual(hintsShown(device.restart().model), ["meaning"]);
});

test("the count belongs to its position", () => {
  const tab = takeHint(new Device().open().play("soare:00000"), "count");
  assert.deepEqual(hintsShown(tab.play("clint:01102").model), []);
});

test("a hint by the odds does not become a hint of the real word", () => {
  const tab = takeHint(new Device().open().play("soare:00000"), "nudge", false);
  assert.deepEqual([hintsShown(tab.model, false), hintsShown(tab.model)], [["nudge"], []]);
});

test("the clues that release 542ffd1 stored are still open, and no others", () => {
  const secret = packAnswers(["light"], "Not heavy");
  const tab = new Device().open().do("visit", { kind: "own", game: { ...DEFAULT_GAME, secret } });
  const key = `${tab.model.today} 0`;
  assert.deepEqual(hintsShown(patched(tab.model, { meanings: [key, key] })), ["clue", "part"]);
});
