import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exported, imported } from "../../web/js/features/stats/backup.js";
import { histogram, totals, trend } from "../../web/js/features/stats/figures.js";
import { merged } from "../../web/js/features/stats/merge.js";
import { kindOf } from "../../web/js/features/stats/puzzles.js";
import { savedForm, storedGame } from "../../web/js/features/stats/records.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { Device } from "./device.js";

// Every later release must read this file as it is.
const TEXT = readFileSync(new URL("saved-games-1.json", import.meta.url), "utf8");
const FILE = JSON.parse(TEXT);
const [WON, LOST, PRACTICE] = FILE.games;
const withGames = (games) => JSON.stringify({ ...FILE, games });
const NOTHING = { games: {}, preferences: {} };
const read = (text) => {
  const { games, damaged } = imported(text);
  return { games, damaged };
};
const writtenBack = (text) => exported(merged(NOTHING, imported(text)));
const kindOfSaved = (game) => kindOf(storedGame(game));

test("version 1 opens, and is written back the same", () => {
  assert.deepEqual(read(TEXT), { games: FILE.games, damaged: [] });
  assert.deepEqual(JSON.parse(writtenBack(TEXT)), FILE);
});

test("a file that an editor saved again reads the same", () => {
  const saved = [TEXT.replaceAll("\n", "\r\n"), TEXT.normalize("NFD").replace("soare", "SOARE")];
  for (const text of saved) assert.deepEqual(imported(text).games, FILE.games);
});

test("a damaged game is skipped and its place is given", () => {
  const faults = [
    { day: "2025-02-30" },
    { rows: [] },
    { rows: ["<img>:22222"] },
    { rows: ["light:222"] },
    { outcome: 1 },
  ];
  const games = [WON, null, ...faults.map((fault) => ({ ...LOST, ...fault }))];
  assert.deepEqual(read(withGames(games)), { games: [WON], damaged: [2, 3, 4, 5, 6, 7] });
});

test("a refusal names its cause", () => {
  assert.throws(() => imported(TEXT.slice(0, 200)), /cut short/);
  assert.throws(() => imported("[1, 2]"), /not a copy of games/);
  assert.throws(() => imported(TEXT.replace('"version": 1', '"version": 2')), /newer Tilewise/);
});

test("mangled files give games or a clear error", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  // An id that cannot be a key here, such as "__proto__", is changed.
  const withoutIds = (games) => games.map(({ id, ...rest }) => JSON.stringify(rest)).sort();
  const values = [null, true, -1, 1e99, "", ":", "a:/", [], [null], [":"], {}, "__proto__"];
  for (let round = 0; round < 1500; round++) {
    const field = Object.keys(WON)[random(12)];
    const bytes = Buffer.from(withGames([{ ...WON, [field]: values[random(values.length)] }, PRACTICE]));
    if (round % 2) bytes[random(bytes.length)] = random(256);
    let games = [];
    try {
      games = imported(String(bytes)).games;
    } catch (error) {
      assert.match(error.message, /^That (copy|is|has) /);
    }
    assert.deepEqual(withoutIds(imported(writtenBack(withGames(games))).games), withoutIds(games));
  }
});

test("merging adds each game once, in order of days", () => {
  const twin = { ...WON, id: "another" };
  const here = merged(NOTHING, imported(withGames([LOST])));
  const { games } = merged(here, imported(withGames([PRACTICE, WON, twin, { ...LOST, skill: 1 }])));
  assert.deepEqual(resultsOf({ games: { ...here.games, ...games } }), [WON, LOST, PRACTICE]);
});

test("totals, histogram and trend", () => {
  const games = [WON, LOST, { ...WON, rows: WON.rows.slice(1) }];
  assert.deepEqual(totals(games), { won: 2, guesses: 2.5, streak: 1 });
  assert.deepEqual(Object.fromEntries(histogram(games)), { 1: 0, 2: 1, 3: 1, 4: 0, 5: 0, 6: 0, Lost: 1 });
  assert.deepEqual(trend(games), [
    { value: 3, mean: 3 },
    { value: 7, mean: 5 },
    { value: 2, mean: 4 },
  ]);
  assert.deepEqual([WON, PRACTICE].map(kindOfSaved), ["Wordle", "Dordle, your own words, practice"]);
});

const wonWith = (changes) => savedForm(new Device().open().choose(changes).play("pasta:22222").stored);

test("another language is another kind of game, and so no part of the daily streak", () => {
  const choices = [{ hard: true }, { language: "es" }, { game: "absurdle" }];
  assert.deepEqual(choices.map(wonWith).map(kindOfSaved), ["Wordle", "Wordle, Español", "Absurdle"]);
});

test("the histogram reaches the game's own limit", () => {
  const lastBar = (game) => histogram([wonWith({ game })]).at(-2)[0];
  assert.deepEqual(["fibble", "word500", "absurdle"].map(lastBar), ["9", "8", "6"]);
});
