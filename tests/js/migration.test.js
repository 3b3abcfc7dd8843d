// The files in release-1/ were saved from a browser that played release 5d5ac2f's own build. Never change them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exported } from "../../web/js/features/stats/records.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { offeredGame } from "../../web/js/model/games.js";
import { earlierGames, forgetEarlierGames } from "../../web/js/state/migration.js";
import { Device } from "./device.js";

const read = (name) => readFileSync(new URL(`release-1/${name}`, import.meta.url), "utf8");
const STORAGE = JSON.parse(read("storage.json")).localStorage;

function migrate(device) {
  const tab = device.open();
  device.apply(tab, earlierGames(tab.model));
  forgetEarlierGames();
  return device.restart();
}

test("the settings, the look and the last game open whole", () => {
  const tab = migrate(new Device(STORAGE));
  const chosen = {
    wordsByGame: { wordle: { list: "original", length: 5 } },
    strategy: "entropy",
    hard: true,
    hintsOnly: true,
    theme: "dark",
    contrast: true,
  };
  assert.deepEqual(tab.model.preferences, chosen);
  const { game, stored } = tab.do("resume", offeredGame(tab.model));
  assert.deepEqual(
    [game.rows, game.list, game.hard, game.hintsOnly],
    [["crane:00100"], "original", true, true],
  );
  assert.equal(stored.day, tab.device.today);
});

test("the saved games export as they did", () => {
  assert.equal(exported(resultsOf(migrate(new Device(STORAGE)).model)), read("export.json"));
});

test("a deleted game stays deleted, and a tab of the release can still add one", () => {
  const device = new Device(STORAGE);
  const tab = migrate(device);
  const [first, second] = resultsOf(tab.model);
  tab.do("put", { games: { [first.id]: null } });
  assert.equal(resultsOf(migrate(device).model).length, 3);
  const later = { ...second, id: "later", day: "2026-03-09" };
  device.storage["tilewise.games"] = JSON.stringify({ version: 1, value: [second, later] });
  assert.deepEqual(resultsOf(migrate(device).model).slice(3), [later]);
});
