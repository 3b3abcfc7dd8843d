import assert from "node:assert/strict";
import { test } from "node:test";
import { finishedGame } from "../../web/js/features/grids/finished.js";
import { exported, imported } from "../../web/js/features/stats/backup.js";
import { byOpener } from "../../web/js/features/stats/figures.js";
import { streaks } from "../../web/js/features/stats/puzzles.js";
import { savedForm, storedGame } from "../../web/js/features/stats/records.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { miscoloured } from "../../web/js/game/colours.js";
import { dayOf, numberOf } from "../../web/js/game/days.js";
import { scene } from "./device.js";

const WON = ["soare:00000", "clint:01102", "limit:22002", "light:22222"];
const LOST = [..."bchlmp"].map((letter) => `${letter}atch:02222`);

const typed = (tab, words) => words.split(" ").reduce((each, guess) => each.do("enter", { guess }), tab);

scene("the last word colours the rest, in one step", (tab) => {
  const before = typed(tab, "soare clint limit light").game.rows;
  assert.deepEqual(tab.do("solve", { board: 0 }).game.rows, WON);
  assert.equal(miscoloured(tab.game), undefined);
  assert.deepEqual(tab.do("undo").game.rows, before);
});

scene("a game that was coloured half way is filled in too", (tab) => {
  typed(tab.play(...WON.slice(0, 2)), "limit light").do("solve", { board: 0 });
  assert.deepEqual(tab.game.rows, WON);
});

scene("the player's own colours give way only when they say so", (tab) => {
  typed(tab.play("soare:00000", "clint:01100"), "limit light").do("solve", { board: 0 });
  assert.deepEqual(tab.game.rows.slice(1, 3), ["clint:01100", "limit:00000"]);
  assert.equal(miscoloured(tab.game), "clint:01102");
  assert.deepEqual(tab.do("fillColours", { answers: ["light"] }).game.rows, WON);
});

scene("a lost game takes its colours from the answer", (tab) => {
  typed(tab, "batch catch hatch latch match patch").do("fillColours", { answers: ["watch"] });
  assert.deepEqual([tab.game.rows, resultsOf(tab.model)[0].outcome], [LOST, "lost"]);
});

scene("each board is filled in from its own word", (tab) => {
  typed(tab.choose({ boards: 2 }), "clint light").do("solve", { board: 1 });
  typed(tab, "limit").do("solve", { board: 0 });
  assert.deepEqual(tab.game.rows, ["clint:01102/01102", "light:22002/22222", "limit:22222/"]);
});

scene("a streak is of puzzles: a gap ends it, and the archive can close the gap", (tab, device) => {
  const first = numberOf(device.today);
  const now = () => streaks(resultsOf(tab.model), device.today);
  for (const plays of [true, true, false, true]) {
    if (plays)
      tab
        .do("newGame")
        .play("light:22222")
        .do("newGame")
        .play(...LOST);
    device.midnight();
  }
  assert.deepEqual(now(), { current: 1, longest: 2 });
  tab.do("archive", { date: dayOf(first + 2) }).play(...WON);
  assert.deepEqual(now(), { current: 4, longest: 4 });
  device.midnight();
  assert.deepEqual(now(), { current: 0, longest: 4 });
  tab.do("newGame").do("edit", { changes: { rows: LOST, number: first + 4 } });
  tab.do("newGame").play(...WON);
  assert.deepEqual(now(), { current: 1, longest: 4 });
});

scene("an exported game keeps the day of its puzzle", (tab) => {
  const { model } = tab.do("archive", { date: "2024-07-02" }).play(...WON);
  const [game] = imported(exported(model)).games;
  assert.equal(savedForm(storedGame(game)).date, "2024-07-02");
});

test("results by opener", () => {
  const games = [
    { rows: LOST, outcome: "lost" },
    { rows: WON, outcome: "won" },
    { rows: [WON[0], WON[3]], outcome: "won" },
  ];
  const lines = byOpener(games).map(({ word, played, won, guesses }) => [word, played, won, guesses]);
  assert.deepEqual(lines, [
    ["soare", 2, 2, 3],
    ["batch", 1, 0, null],
  ]);
});

scene("friends' rows wait until that very puzzle is finished", (tab, device) => {
  const first = numberOf(device.today);
  const answer = (puzzle) => finishedGame(tab.model, puzzle)?.answer;
  tab.play(...WON.slice(0, 3));
  assert.deepEqual([answer(first), answer(null)], [undefined, undefined]);
  tab.play(WON[3]);
  assert.deepEqual([answer(first), answer(null), answer(first + 1)], ["light", "light", undefined]);
  device.midnight();
  tab.do("newGame").play(LOST[0]);
  assert.deepEqual([answer(first), answer(first + 1)], ["light", undefined]);
  assert.equal(finishedGame(tab.play(...LOST.slice(1)).model, first + 1).answer, "");
});
