import assert from "node:assert/strict";
import { test } from "node:test";
import { formatLink, parseLink } from "../../web/js/features/links/link.js";
import { gameIn, linkTo, ownGameOf } from "../../web/js/features/review/friends.js";
import { BLANK } from "../../web/js/model/games.js";

const DAY = "2026-03-02";
const WON = { ...BLANK, id: "a", day: DAY, played: true, rules: {}, rows: ["crane:00000", "light:22222"] };
const LOST_ROWS = Array(6).fill("might:02222");
const sent = (game) => gameIn(parseLink(formatLink(linkTo(game))));
const THEIRS = sent({
  ...WON,
  rows: ["soare:00000", "light:22222"],
  answers: ["light"],
  rules: { hard: true },
});
const isShown = (changes, theirs = THEIRS, areShown = false) =>
  Boolean(ownGameOf({ games: { a: { ...WON, ...changes } } }, theirs, areShown));

test("a link carries the game", () => {
  const { rows, answers, day, rules } = THEIRS;
  assert.deepEqual(
    [rows, answers, day, rules],
    [["soare:00000", "light:22222"], ["light"], DAY, { hard: true }],
  );
});

test("the words show to a reader who has finished that puzzle, won or lost, on any English list", () => {
  for (const changes of [
    {},
    { rows: LOST_ROWS },
    { rules: { list: "original" } },
    { day: "2026-04-01", date: DAY },
  ])
    assert.ok(isShown(changes), JSON.stringify(changes));
  assert.ok(isShown({ rows: LOST_ROWS }, sent({ ...WON, rows: LOST_ROWS })));
});

test("they stay hidden from everyone else", () => {
  const others = [
    { rows: ["crane:00000"] },
    { rows: ["night:22222"] },
    { day: "2026-03-01" },
    { kind: "practice", day: "2026-03-01" },
    { played: false },
    { rules: { game: "peaks" } },
  ];
  for (const changes of others) assert.ok(!isShown(changes), JSON.stringify(changes));
});

test("once they are shown, or the friend's game was practice, the same word on any day is compared", () => {
  assert.ok(isShown({ day: "2026-03-01" }, THEIRS, true));
  assert.ok(isShown({ day: "2026-03-01" }, sent({ ...WON, kind: "practice", answers: ["light"] })));
});
