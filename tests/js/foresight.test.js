import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { endingsOf, Foresight } from "../../web/js/solver/foresight.js";

const LIKELIEST_FIRST = ["00000", "10000", "00010", "10010", "20000", "01000", "10020", "11000"];
const request = (pattern) => ({ game: { rows: [`adieu:${pattern}`] }, options: {} });
const listening = () => ({ signal: new AbortController().signal });

/** A Python whose searches end when the test says so. */
function setUp() {
  const searches = [];
  const ask = (command, { game }, { signal, onSlice }) =>
    new Promise((resolve, reject) => {
      if (command === "game.patterns") return resolve([LIKELIEST_FIRST]);
      signal.addEventListener("abort", () => reject(signal.reason));
      searches.push({ row: game.rows[0], signal, onSlice, resolve, reject });
    });
  return { searches, foresight: new Foresight(ask) };
}

test("a row's endings keep the tiles that were tapped before the last", () => {
  assert.deepEqual(endingsOf("00000", LIKELIEST_FIRST), LIKELIEST_FIRST.slice(1));
  assert.deepEqual(endingsOf("10000", LIKELIEST_FIRST), ["10010", "20000", "10020", "11000"]);
  assert.deepEqual(endingsOf("10010", LIKELIEST_FIRST), ["10020"]);
});

test("advice that was worked out ahead is not asked for again, and a search under way goes on", async () => {
  const { searches, foresight } = setUp();
  foresight.thinkAhead(request("10000"), listening().signal).catch(() => {});
  await turn();
  searches[0].resolve("first");
  await turn();
  const heard = [];
  const second = foresight.advice(request("20000"), { ...listening(), onSlice: (each) => heard.push(each) });
  foresight.rest();
  searches[1].onSlice("early");
  searches[1].resolve("second");
  assert.deepEqual([await second, heard], ["second", ["early"]]);
  assert.equal(await foresight.advice(request("10010"), listening()), "first");
  assert.equal(searches.filter(({ row }) => row === "adieu:10010").length, 1);
});

test("other colours stop the search ahead, and a stopped or failed search is not remembered", async () => {
  const { searches, foresight } = setUp();
  const ahead = foresight.thinkAhead(request("10000"), listening().signal);
  await turn();
  const other = foresight.advice(request("11000"), listening());
  await assert.rejects(ahead);
  searches[1].reject(new Error("crashed"));
  await assert.rejects(other);
  for (const pattern of ["10010", "11000"]) {
    const again = foresight.advice(request(pattern), listening());
    searches.at(-1).resolve(pattern);
    assert.equal(await again, pattern);
  }
  assert.equal(searches.length, 4);
});
