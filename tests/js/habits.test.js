import assert from "node:assert/strict";
import { test } from "node:test";
import { costliestHabit, costsOf, readCosts } from "../../web/js/features/stats/habits.js";

const row = (kind, cost, risk = 0) => ({ lesson: kind && { kind, text: "" }, cost, risk });

test("only faults cost, and a loss is one more guess", () => {
  const rows = [
    row(null, 0.2),
    row("test_word", 0.1),
    row("look_alikes", 0.5),
    row("look_alikes", 0.1, 0.25),
  ];
  assert.deepEqual(costsOf([...rows, row("last_guess", null, 1)]), { look_alikes: 0.85, last_guess: 1 });
});

test("one bad row is no habit, and both slips with a yellow are one", () => {
  const games = [
    { last_guess: 3, weak_opener: 0.25 },
    { yellow_ignored: 0.5, weak_opener: 0.25 },
    { yellow_unmoved: 0.25 },
  ];
  const known = ["last_guess", "weak_opener", "yellow_unmoved"];
  assert.deepEqual(costliestHabit(games, known), { habit: "yellow_unmoved", games: 2, cost: 0.75 });
  assert.equal(costliestHabit(games.slice(0, 1), known), undefined);
});

test("damaged costs are left out", () => {
  assert.deepEqual(readCosts({ sure_win: 1, weak_split: "1", look_alikes: -1, "<b>": 1 }), { sure_win: 1 });
  for (const value of [undefined, null, [1], "x"]) assert.equal(readCosts(value), null);
});
