/** The model's part in hints for a known answer. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { meaningsTaken } from "../../web/js/model/hints.js";
import { Device } from "./device.js";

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

test("clues to the meaning last through rows and a restart, and not into tomorrow's word", () => {
  const device = new Device();
  typed(device.open().do("takeMeaning", { board: 0 }));
  const tab = device.restart();
  assert.equal(meaningsTaken(tab.model, 0), 1);
  assert.equal(meaningsTaken(tab.do("newGame").model, 0), 0);
  tab.do("takeMeaning", { board: 0 });
  device.midnight();
  assert.equal(meaningsTaken(tab.model, 0), 0);
});
