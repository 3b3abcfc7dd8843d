/** Taking games from one browser to another. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { packAnswers } from "../../web/js/features/links/secrets.js";
import { exported, imported, listsThatFit } from "../../web/js/features/stats/backup.js";
import { merged } from "../../web/js/features/stats/merge.js";
import { storedGame } from "../../web/js/features/stats/records.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { dayOf } from "../../web/js/game/days.js";
import { DEFAULT_GAME } from "../../web/js/game/game.js";
import { isUnfinished } from "../../web/js/model/games.js";
import { Device, listed } from "./device.js";

const TWO = ["soare:00000", "clint:01102"];
const WON = [...TWO, "light:22222"];
const NOTHING = { games: {}, preferences: {} };

function paste(tab, text) {
  const { games, preferences, added, updated, known } = merged(tab.model, imported(text));
  tab.do("adopt", { games, preferences });
  return [added, updated, known];
}

const browser = () => new Device().open();
const unfinished = (tab) =>
  Object.values(tab.model.games)
    .filter(isUnfinished)
    .map(({ rows }) => rows)
    .sort();
const list = (name, bytes) => ({
  name,
  count: 2,
  recipe: {
    words: { name: "mine.txt", bytes },
    answers: null,
    length: 5,
    foldAccents: false,
    keepLetters: "",
  },
});

test("a new browser gets the results, today's game, practice and the preferences", () => {
  const from = browser()
    .choose({ hard: true, hintsOnly: true, theme: "dark" })
    .play(...WON);
  from.device.midnight();
  from.do("archive", { date: "2024-07-02" }).play("inlay:22222");
  from.do("visit", { kind: "practice", game: { ...DEFAULT_GAME, referee: packAnswers(["watch"]) } });
  from.do("enter", { guess: "batch", pattern: "02222" }).choose({ language: "es" }).play("niños:01000");
  from.do("enter", { guess: "mango" });
  const to = browser();
  to.device.midnight();
  assert.deepEqual(paste(to, exported(from.model)), [4, 0, 0]);
  for (const tab of [to, to.device.restart()]) {
    assert.deepEqual([tab.game, tab.stored.unconfirmed], [from.game, [0]]);
    assert.deepEqual(
      [listed(tab), unfinished(tab)],
      [["Wordle 1,657 won 3", "Wordle 1,109, archive won 1"], unfinished(from)],
    );
  }
  assert.deepEqual(paste(to.device.restart(), exported(from.model)), [0, 0, 4]);
});

test("a game that went on in one browser is one game in both", () => {
  const [first, second] = [browser().play(...TWO), browser()];
  const early = exported(first.model);
  paste(second, early);
  second.play("light:22222");
  assert.deepEqual(paste(second, early), [0, 0, 1]);
  assert.deepEqual(paste(first, exported(second.model)), [0, 1, 0]);
  assert.deepEqual([first.game.rows, listed(first), unfinished(first)], [WON, ["Wordle 1,657 won 3"], []]);
});

test("a puzzle that was typed into both browsers counts once", () => {
  const won = exported(browser().play(...WON).model);
  for (const [rows, counts] of [
    [WON, [0, 0, 1]],
    [TWO, [0, 1, 0]],
    [["light:22222"], [1, 0, 0]],
  ]) {
    const tab = browser().play(...rows);
    assert.deepEqual([paste(tab, won), listed(tab).length, unfinished(tab)], [counts, 1, []]);
  }
});

test("an unfinished game that went two ways is kept as both, once", () => {
  const [first, second] = [browser().play(TWO[0]), browser()];
  paste(second, exported(first.model));
  const text = exported(first.play(TWO[1]).model);
  second.play("dumpy:00000");
  assert.deepEqual(
    [paste(second, text), paste(second, text)],
    [
      [1, 0, 0],
      [0, 0, 1],
    ],
  );
  assert.deepEqual(unfinished(second), [TWO, [TWO[0], "dumpy:00000"]]);
});

test("a choice that was made here stands, and the others come along", () => {
  const from = browser().choose({ hard: true, theme: "dark", openers: { "en 5": "crane", "es 5": "aireo" } });
  const to = browser().choose({ hard: false, openers: { "en 5": "slate" } });
  paste(to, exported(from.model));
  assert.deepEqual(to.model.preferences, {
    hard: false,
    theme: "dark",
    openers: { "en 5": "slate", "es 5": "aireo" },
  });
});

test("own lists come byte for byte, as many as fit", () => {
  const lists = [list("own-1", Uint8Array.from({ length: 256 }, (_, byte) => byte).buffer)];
  assert.deepEqual(imported(exported(NOTHING, lists)).lists, lists);
  assert.deepEqual(listsThatFit([list("own-2", new ArrayBuffer(17e6)), ...lists]), lists);
});

test("words around a pasted copy do not matter", () => {
  const text = exported(browser().play(...WON).model);
  assert.deepEqual(imported(`My games:\r\n${text}\r\nSent from my phone`), imported(text));
});

test("a damaged part is skipped, and the rest is used", () => {
  const file = JSON.parse(exported(browser().play(...TWO).model, [list("own-1", new ArrayBuffer(4))]));
  const [game] = file.unfinished;
  file.unfinished.push(
    null,
    { ...game, link: "v=9" },
    { ...game, link: "v=1&length=6" },
    { ...game, day: "soon" },
  );
  file.lists.push(
    7,
    { ...file.lists[0], name: "nyt" },
    { ...file.lists[0], recipe: { length: 5, words: { bytes: "?" } } },
  );
  file.preferences = {
    hard: true,
    game: "chess",
    boards: 99,
    theme: 3,
    wordsByGame: { wordle: null },
    unknown: 1,
  };
  const { unfinished, damaged, lists, damagedLists, preferences } = imported(JSON.stringify(file));
  assert.deepEqual(
    [unfinished.length, damaged, lists.length, damagedLists, preferences],
    [1, [2, 3, 4, 5], 1, 3, { hard: true }],
  );
});

test("ten years of games take under 1 MB, and all arrive", () => {
  const [result] = resultsOf(browser().play(...WON).model);
  const games = Array.from({ length: 3653 }, (_, day) =>
    storedGame({ ...result, id: `mjl3k2a1-${day}`, day: dayOf(day) }),
  );
  const text = exported({ ...NOTHING, games: Object.fromEntries(games.map((game) => [game.id, game])) });
  const tab = browser();
  assert.deepEqual(
    [paste(tab, text), paste(tab, text)],
    [
      [3653, 0, 0],
      [0, 0, 3653],
    ],
  );
  assert.equal(listed(tab.device.restart()).length, 3653);
  assert.ok(text.length < 1e6 && Object.entries(tab.device.storage).join().length < 1e6);
});

test("Statistics names each game by its puzzle", () => {
  const tab = browser()
    .play(...WON)
    .do("archive", { date: "2024-07-02" })
    .play("inlay:22222");
  tab
    .do("deal", { game: { ...DEFAULT_GAME, referee: packAnswers(["watch"]) } })
    .do("enter", { guess: "watch", pattern: "22222" });
  tab
    .do("goHome")
    .choose({ list: "own-1", length: 6 })
    .play("garden:222222")
    .choose({ game: "nerdle" })
    .play("12+35=47:22222222");
  assert.deepEqual(listed(tab), [
    "Wordle 1,657 won 3",
    "Wordle 1,109, archive won 1",
    "Wordle, practice won 1",
    "Wordle, your own words, 6 letters won 1",
    "Nerdle won 1",
  ]);
});
