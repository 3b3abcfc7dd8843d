import assert from "node:assert/strict";
import { test } from "node:test";
import { packAnswers } from "../../web/js/features/links/secrets.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { miscoloured } from "../../web/js/game/colours.js";
import { DEFAULT_GAME } from "../../web/js/game/game.js";
import { offeredGame, outcomeOf, preferred } from "../../web/js/model/games.js";
import { holdsNewerData } from "../../web/js/state/saving.js";
import { stored } from "../../web/js/ui/storage.js";
import { Device, scene } from "./device.js";

const TWO = ["soare:00000", "clint:01102"];
const WON = [...TWO, "light:22222"];
const SIX = [..."bchlmp"].map((letter) => `${letter}atch:02222`);
const PRACTICE = { kind: "practice", game: { ...DEFAULT_GAME, referee: packAnswers(["watch"]) } };
const HINTS = { kind: "own", game: { ...DEFAULT_GAME, secret: packAnswers(["light"]) } };
const FRIEND = { kind: "friend", game: { ...DEFAULT_GAME, rows: ["crane:00000"] } };

const results = (tab) =>
  resultsOf(tab.model).map(({ day, outcome, rows }) => `${day} ${outcome} ${rows.length}`);

scene("a bookmark opens today's game with my settings, and tomorrow offers it", (tab, device) => {
  tab.choose({ hard: true }).play(...TWO);
  assert.deepEqual(device.restart().game, { ...tab.game, rows: TWO, hard: true });
  device.midnight();
  const next = device.open(device.restart().stored.id);
  assert.deepEqual([next.game.rows, next.game.hard], [[], true]);
  assert.deepEqual([offeredGame(next.model).rows, offeredGame(next.model).day], [TWO, "2026-01-01"]);
});

scene("Undo after Resume takes one row, and Redo brings it back", (tab, device) => {
  const { id } = tab.play(...TWO, "limit:22002").stored;
  device.midnight();
  assert.deepEqual(tab.do("resume", { id }).do("undo").game.rows, TWO);
  assert.equal(tab.do("redo").game.rows.length, 3);
});

scene("a link without rows keeps its meaning, and offers today's game", (tab) => {
  tab
    .choose({ hard: true, strategy: "entropy" })
    .play(...TWO)
    .link("v=1&list=all");
  assert.deepEqual(tab.game, { ...DEFAULT_GAME, list: "all" });
  assert.deepEqual(offeredGame(tab.model).rows, TWO);
});

scene("a link to a stored game opens that game, and any other a game of its own", (tab, device) => {
  const { id } = tab.link("v=1&list=all").play(...TWO).stored;
  assert.equal(device.open().link(`v=1&list=all&rows=${TWO}`).stored.id, id);
  assert.notEqual(tab.link(`v=1&list=all&rows=${TWO[0]}`).stored.id, id);
  assert.deepEqual(tab.model.games[id].rows, TWO);
});

scene("my game waits through practice and a friend's position", (tab) => {
  tab
    .play(...TWO)
    .do("visit", PRACTICE)
    .do("visit", PRACTICE);
  assert.deepEqual(tab.do("goHome").game.rows, TWO);
  assert.deepEqual(tab.do("visit", FRIEND).play("light:22222").do("newGame").game.rows, TWO);
});

scene("rows under hints and in practice outlive a restart", (tab, device) => {
  tab.do("visit", PRACTICE).do("enter", { guess: "batch", pattern: "02222" });
  assert.deepEqual(offeredGame(device.restart().model).rows, [SIX[0]]);
  device
    .restart()
    .do("visit", HINTS)
    .play(...TWO);
  const { rows, secret } = device.restart().game;
  assert.deepEqual([rows, secret], [TWO, HINTS.game.secret]);
});

scene("clues outlive a restart and a change of boards, typed or in use", (tab, device) => {
  const clues = { gray: "ab", green: "", yellow: "" };
  tab.do("edit", { changes: { green: "e4" } }).do("typeClues", { clues });
  assert.equal(tab.choose({ boards: 2 }).game.green, "");
  assert.equal(tab.choose({ boards: 1 }).game.green, "e4");
  assert.deepEqual(device.restart().stored.typedClues, clues);
});

scene("pasted colours wait for their rows through a restart", (tab, device) => {
  tab.do("edit", { changes: { presets: ["01102"], number: 1109 } });
  const { rows, unconfirmed, number } = device.restart().do("enter", { guess: "clint" }).stored;
  assert.deepEqual([rows, unconfirmed, number], [["clint:01102"], [], 1109]);
});

scene("Hints only and hard mode stay on through Undo, Resume and a link", (tab) => {
  const { id } = tab.play(...TWO).stored;
  tab.do("newGame").choose({ hintsOnly: true }).choose({ hard: true });
  for (const game of [tab.do("undo").game, tab.do("resume", { id }).game])
    assert.deepEqual([game.rows, game.hintsOnly, game.hard], [TWO, true, true]);
  assert.equal(tab.link("v=1&rows=crane:00000&hints=0").game.hintsOnly, true);
});

scene("a link turns hiding on for its own game alone", (tab, device) => {
  assert.equal(tab.link("v=1&hints=1").game.hintsOnly, true);
  assert.equal(device.restart().game.hintsOnly, false);
});

scene("to see a friend's words is not to give up Hints only", (tab, device) => {
  assert.equal(
    tab.choose({ hintsOnly: true }).do("visit", FRIEND).choose({ hintsOnly: false }).game.hintsOnly,
    false,
  );
  assert.equal(tab.do("goHome").game.hintsOnly, true);
  assert.equal(device.restart().game.hintsOnly, true);
});

scene("a picture with other rows keeps a friend's hints", (tab) => {
  const { game } = tab.do("visit", HINTS).play("crane:00000").do("load", { rows: TWO });
  assert.deepEqual([game.rows, game.secret], [TWO, HINTS.game.secret]);
});

scene("a picture under hints for another day's word stays that day's puzzle", (tab) => {
  tab.do("visit", { ...HINTS, game: { ...HINTS.game, date: "2025-12-30" } }).play("crane:00000");
  assert.equal(tab.do("load", { rows: TWO }).game.date, "2025-12-30");
});

scene("Absurdle gives back the list that it found", (tab) => {
  for (const list of ["nyt", "original"]) {
    assert.equal(tab.choose({ list }).choose({ absurdle: true }).game.list, "original");
    assert.equal(tab.choose({ absurdle: false }).game.list, list);
  }
});

scene("a named game has its rules, and Wordle comes back as it was", (tab) => {
  const shape = ({ game, list, length, boards, hard }) => [game, list, length, boards, hard].join();
  tab.choose({ hard: true }).play(...TWO);
  assert.equal(shape(tab.choose({ game: "quordle" }).game), "wordle,open,5,4,false");
  assert.equal(shape(tab.choose({ game: "nerdle" }).game), "nerdle,nerdle,8,1,true");
  assert.equal(shape(tab.choose({ game: "fibble" }).game), "fibble,open,5,1,false");
  assert.equal(shape(tab.choose({ game: "wordle" }).game), "wordle,nyt,5,1,true");
  assert.deepEqual(tab.game.rows, TWO);
});

scene("today's win is there again after another game, but not tomorrow", (tab, device) => {
  tab.play("light:22222").choose({ game: "nerdle" });
  assert.deepEqual(tab.choose({ game: "wordle" }).game.rows, ["light:22222"]);
  tab.choose({ game: "nerdle" });
  device.midnight();
  assert.equal(device.restart().game.game, "nerdle");
  assert.deepEqual(device.restart().choose({ game: "wordle" }).game.rows, []);
});

scene("a picture of several boards is played without Wordle's past answers", (tab) => {
  assert.equal(tab.do("load", { rows: ["soare:00000/01000"] }).game.list, "open");
  assert.equal(tab.do("load", { rows: ["crane:00000"] }).game.list, "nyt");
});

scene("a win paints Wordle's colours on no other game's rows", (tab) => {
  for (const game of ["fibble", "peaks", "word500"]) {
    tab.choose({ game }).do("enter", { guess: "might" }).do("enter", { guess: "light" });
    assert.deepEqual(tab.do("solve", { board: 0 }).game.rows, ["might:00000", "light:22222"]);
    assert.equal(miscoloured(tab.game), undefined);
  }
});

scene("a language and a strategy outlive the games that cannot have them", (tab) => {
  tab.choose({ language: "es" }).choose({ strategy: "minimax" });
  assert.equal(tab.choose({ game: "peaks" }).game.language, "en");
  assert.equal(tab.choose({ game: "fibble" }).game.strategy, "best");
  const { language, strategy } = tab.choose({ game: "wordle" }).game;
  assert.deepEqual([language, strategy], ["es", "minimax"]);
});

scene("Undo takes back a choice of boards, and hard mode outlives it", (tab, device) => {
  assert.equal(
    tab
      .choose({ hard: true })
      .play(...TWO)
      .choose({ boards: 2 }).game.hard,
    false,
  );
  assert.deepEqual(tab.do("undo").game.rows, TWO);
  const { boards, hard } = preferred(device.restart().model);
  assert.deepEqual([boards, hard], [1, true]);
});

scene("a sixth word is no loss until it is coloured", (tab) => {
  tab.play(...SIX.slice(0, 5)).do("enter", { guess: "patch" });
  assert.deepEqual([tab.game.rows, outcomeOf(tab.stored), results(tab)], [SIX, "playing", []]);
  assert.deepEqual(results(tab.do("confirm")), ["2026-01-01 lost 6"]);
});

scene("each board's row is confirmed apart", (tab) => {
  tab.choose({ boards: 4 }).do("enter", { guess: "soare" }).do("turn", { row: 0, col: 0, board: 2 });
  assert.deepEqual(tab.stored.unconfirmed, [0, 1, 3]);
});

scene("a new row has the greens of the clues, however they are written", (tab) => {
  for (const green of ["e4, r5", "4e 5r", "...er", "E=4 R:5", "_ _ _ e r", "…er"])
    assert.deepEqual(
      tab.do("newGame").do("edit", { changes: { green } }).do("enter", { guess: "later" }).game.rows,
      ["later:00022"],
    );
});

scene("Undo takes back a tap or a tick, and not the row", (tab) => {
  tab
    .play(...TWO)
    .do("turn", { row: 0, col: 0, board: 0 })
    .do("solve", { board: 0 });
  assert.deepEqual(tab.do("undo").game.rows, ["soare:10000", TWO[1]]);
  assert.deepEqual(tab.do("undo").game.rows, TWO);
});

scene("the same opener on two days is two games, even in one tab", (tab, device) => {
  tab.do("load", { rows: WON }).do("claim");
  device.midnight();
  assert.deepEqual(results(tab.do("load", { rows: [TWO[0], "limit:22222"] }).do("claim")), [
    "2026-01-01 won 3",
    "2026-01-02 won 2",
  ]);
});

scene("a slip, a misread picture, a friend's position and an opened link count for nothing", (tab) => {
  assert.deepEqual(
    results(
      tab
        .play(...TWO)
        .do("solve", { board: 0 })
        .do("undo"),
    ),
    [],
  );
  assert.deepEqual(
    results(
      tab
        .do("load", { rows: ["crane:22222"] })
        .do("claim")
        .do("undo"),
    ),
    [],
  );
  assert.deepEqual(results(tab.do("visit", FRIEND).play("light:22222")), []);
  assert.deepEqual(results(tab.link(`v=1&rows=${WON}`)), []);
});

scene("a loss in practice stands", (tab) => {
  tab.do("visit", PRACTICE);
  for (const [guess, pattern] of SIX.map((row) => row.split(":"))) tab.do("enter", { guess, pattern });
  tab.do("undo").do("enter", { guess: "watch", pattern: "22222" });
  assert.deepEqual(results(tab), ["2026-01-01 lost 7"]);
});

scene("a result keeps the rules that it was played by", (tab) => {
  tab.play(...WON).choose({ hard: true });
  assert.deepEqual([resultsOf(tab.model)[0].hard, tab.game.hard, tab.game.rows], [false, false, WON]);
  assert.equal(tab.do("newGame").game.hard, true);
});

scene("two tabs see each other's games and choices", (tab, device) => {
  const other = device.open();
  tab.play(...WON);
  other.play("crane:22222").choose({ hintsOnly: true });
  assert.deepEqual([tab.game.rows, tab.game.hintsOnly, results(tab).length], [WON, true, 2]);
});

scene("a year of games takes under 100 KB", (_, device) => {
  for (let day = 0; day < 365; day++) {
    device.tabs[0].do("arrive").do("enter", { guess: "soare" }).do("load", { rows: WON }).do("claim");
    device.midnight();
  }
  assert.equal(results(device.restart()).length, 365);
  assert.ok(Object.entries(device.storage).join().length < 100_000);
});

test("what a newer version stored is left untouched, and is noticed", () => {
  const newer = '{"version":2,"value":{"a":1}}';
  const items = { "tilewise.games": newer, "tilewise.preferences": newer, "tilewise.game.x": newer };
  const device = new Device(items);
  const tab = device
    .open()
    .choose({ hard: true })
    .play(...WON);
  assert.equal(stored("games", 1).remove(), false);
  for (const key of Object.keys(items)) assert.equal(device.storage[key], newer);
  assert.deepEqual([holdsNewerData(tab.model), results(tab).length], [true, 1]);
  // The choice that had to wait is saved once it can be.
  delete device.storage["tilewise.preferences"];
  tab.do("tidy");
  assert.equal(device.restart().game.hard, true);
});

test("a damaged game is passed over", () => {
  const values = [
    null,
    7,
    { rows: 7 },
    { rows: ["a"] },
    { rows: ["soare:000"] },
    { rules: { boards: 99 } },
    { day: 1 },
  ];
  const items = values.map((value, id) => [`tilewise.game.x${id}`, JSON.stringify({ version: 1, value })]);
  assert.equal(Object.keys(new Device(Object.fromEntries(items)).open().model.games).length, 1);
});
