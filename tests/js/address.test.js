import assert from "node:assert/strict";
import { test } from "node:test";
import { formatAddress, LinkError, parseAddress } from "../../web/js/game/address.js";
import { DEFAULT_GAME } from "../../web/js/game/game.js";

const FULL = {
  rows: ["añejo:01102/22222", "clint:00000/"],
  list: "own-12ab",
  game: "wordle",
  date: "2024-07-02",
  language: "es",
  accents: "keep",
  strategy: "common",
  hard: true,
  ultra: true,
  guesses: 12,
  length: 5,
  boards: 2,
  absurdle: true,
  topN: 3000,
  limit: 0,
  pool: "candidates",
  stillPlaying: true,
  objective: "worst",
  elimWeight: 0.25,
  frequencyWeight: 1,
  gray: "a&b=c?#",
  green: "e4, r5",
  yellow: "r12 + 100%",
  struck: ["soare", "roate"],
  friends: ["00102"],
  hintsOnly: true,
  referee: "w.Ab-_~",
  secret: "x1",
};

test("every field survives the address", () => {
  assert.deepEqual(Object.keys(FULL).sort(), Object.keys(DEFAULT_GAME).sort());
  assert.deepEqual(parseAddress(new URL(`https://example.org/#${formatAddress(FULL)}`).hash), FULL);
});

test("a named game brings its settings, and an equation keeps its signs", () => {
  const game = parseAddress("v=1&game=nerdle&rows=12+35=47:01020010,96/8/4=3:00000100");
  assert.deepEqual([game.list, game.length, game.rows[0]], ["nerdle", 8, "12+35=47:01020010"]);
  assert.deepEqual(parseAddress(formatAddress(game)), game);
  assert.equal(formatAddress(parseAddress("v=1&game=quordle")), "v=1&list=open&boards=4");
  assert.throws(() => parseAddress("v=1&game=fibble&boards=2"), /“boards” does not go with its game/);
});

test("defaults are left out, and the order is fixed", () => {
  const address = "v=1&rows=soare:00000,clint:01102&list=original&strategy=entropy&hard=1";
  assert.equal(formatAddress(parseAddress(address)), address);
  assert.equal(formatAddress(DEFAULT_GAME), "v=1");
});

test("a link opens as people and chat apps leave it", () => {
  const clean = parseAddress("v=1&rows=soare:01102&hard=1");
  for (const untidy of [
    "#v=1&rows=SOARE:bYyxG&hard=true",
    "v=1&rows=soare%3A⬛️🟨🟨⬜🟩&hard=1).",
    "v=1&amp;hard=1&amp;rows=soare:01102,",
    "v=1&hard=1&rows=soare:01102.",
    "v=1&rows=soare:01102&hard=1&list=nyt!",
    "v=1&rows=soare:01102&hard=1?utm_source=chat",
    "rows=soare:01102&hard=1&fbclid=x&list=",
  ]) {
    assert.deepEqual(parseAddress(untidy), clean, untidy);
  }
});

test("each limit is refused by name", () => {
  const rows = (count) => `v=1&rows=${Array(count).fill("soare:00000")}`;
  assert.equal(parseAddress(rows(50)).rows.length, 50);
  assert.throws(() => parseAddress(rows(51)), /limit is 50/);
  assert.throws(() => parseAddress("v=1&boards=33"), /boards/);
  assert.throws(() => parseAddress("v=1&length=2"), /length/);
  assert.throws(() => parseAddress("v=1&length=11"), /length/);
  assert.throws(() => parseAddress(`v=1&gray=${"a".repeat(8192)}`), /8 KB/);
});

test("a damaged link gives a game that can be written again, or a LinkError", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const scraps = [
    "",
    "%",
    "%00",
    "&",
    "=",
    ":",
    ",",
    "/",
    "?",
    "2",
    "e",
    "-",
    "\ud800",
    "🟩",
    "İ",
    "<b>",
    "&v=9",
  ];
  const outcomes = new Set();
  for (let round = 0; round < 5000; round++) {
    let text = formatAddress(FULL);
    for (let edits = 1 + below(3); edits; edits--) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + scraps[below(scraps.length)] + text.slice(at + below(6));
    }
    try {
      const game = parseAddress(text);
      assert.deepEqual(parseAddress(formatAddress(game)), game, text);
      outcomes.add("game");
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      outcomes.add("refusal");
    }
  }
  assert.equal(outcomes.size, 2);
});
