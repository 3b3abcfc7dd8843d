// The files in release-1/ and release-2/ were saved from browsers that played the builds of 5d5ac2f and 542ffd1.
// Never change them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exported } from "../../web/js/features/stats/backup.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { parseAddress } from "../../web/js/game/address.js";
import { isUnfinished, offeredGame } from "../../web/js/model/games.js";
import { variantOf } from "../../web/js/model/variants.js";
import { earlierGames, forgetEarlierGames } from "../../web/js/state/migration.js";
import { Device, listed } from "./device.js";

const read = (name, release = 1) =>
  readFileSync(new URL(`release-${release}/${name}`, import.meta.url), "utf8");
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
  const { games } = JSON.parse(exported(migrate(new Device(STORAGE)).model));
  assert.deepEqual(games, JSON.parse(read("export.json")).games);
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

const SECOND = JSON.parse(read("storage.json", 2));

/** A tab on 5 March 2026, the last day on which the second release was played. */
function openSecond(items = SECOND.localStorage) {
  const device = new Device(items);
  while (device.today < "2026-03-05") device.midnight();
  return device.open();
}

test("the second release's games open whole", () => {
  const tab = openSecond();
  const { rows, boards, list, hintsOnly } = tab.game;
  assert.deepEqual([rows, boards, list, hintsOnly], [["soare:00000/00000/00000/00000"], 4, "open", true]);
  assert.deepEqual(listed(tab), [
    "Wordle 1,716 won 3",
    "Wordle 1,717 lost 6",
    "Wordle 1,718 won 3",
    "Wordle 1,109, archive won 2",
    "Wordle, your own words won 1",
  ]);
  assert.deepEqual(resultsOf(tab.model), JSON.parse(read("export.json", 2)).games);
  assert.equal(Object.values(tab.model.games).filter(isUnfinished).length, 3);
  const { game, model } = tab.choose({ game: "wordle" });
  assert.deepEqual(
    [game.rows, game.list, game.hard, model.preferences.theme],
    [["tarse:01010"], "nyt", true, "dark"],
  );
});

test("its Undo steps work, but for those that led to another game", () => {
  const tab = openSecond();
  const { id } = tab.stored;
  assert.deepEqual([tab.do("undo").do("undo").do("undo").stored.id, tab.game.rows], [id, []]);
  assert.deepEqual(tab.do("redo").game.rows, ["soare:00000/00000/00000/00000"]);
});

const WORDLE_AFTER = {
  "an own list": "own-8d52a8c7c4201fc6 5 usual",
  "Spanish with accents": "es 5 keep",
  "Peaks after Spanish": "es 5 keep",
  "Nerdle after the original list": "original 5 usual",
  Quordle: "nyt 5 usual",
};

for (const [name, { stored, address }] of Object.entries(SECOND.preferences))
  test(`its choice of ${name} holds, and so does the Wordle behind it`, () => {
    const tab = openSecond({ "tilewise.preferences": JSON.stringify(stored) });
    assert.deepEqual(variantOf(tab.game), variantOf(parseAddress(address)));
    const { list, length, accents } = tab.choose({ game: "wordle" }).device.restart().game;
    assert.equal(`${list} ${length} ${accents}`, WORDLE_AFTER[name]);
  });
