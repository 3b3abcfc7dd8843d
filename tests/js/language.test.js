import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf } from "../../web/js/game/language.js";
import { capital, useCapitalsOf, withDotless } from "../../web/js/ui/capitals.js";
import { Device } from "./device.js";

const wordsOf = ({ game }) => [game.language, game.list, game.length];
const choose = (tab, changes) => tab.do("choose", { changes });

test("a language brings its list, keeps the game that was on screen, and lasts", () => {
  const device = new Device();
  const tab = choose(device.open(), { length: 6 }).do("enter", { guess: "garden" });
  assert.deepEqual(wordsOf(choose(tab, { language: "es" })), ["es", "es", 5]);
  assert.deepEqual(tab.game.rows, []);
  assert.ok(Object.values(tab.model.games).some(({ rows }) => rows[0] === "garden:000000"));
  device.midnight();
  const tomorrow = device.restart();
  assert.deepEqual(wordsOf(tomorrow), ["es", "es", 5]);
  assert.deepEqual(wordsOf(choose(tomorrow, { language: "en" })), ["en", "nyt", 5]);
});

test("an accent rule stays with its language", () => {
  const tab = choose(choose(new Device().open(), { language: "fr" }), { accents: "keep" });
  assert.equal(choose(tab, { language: "sv" }).game.accents, "usual");
});

test("a list of one's own ends the language", () => {
  const tab = choose(new Device().open(), { language: "de" });
  assert.deepEqual(wordsOf(choose(tab, { list: "own-1", length: 6 })), ["en", "own-1", 6]);
});

test("the keyboard follows the accent rule", () => {
  assert.equal(keysOf({ language: "es", accents: "usual" })[1], "asdfghjklñ");
  assert.equal(keysOf({ language: "es", accents: "fold" })[1], "asdfghjkl");
  assert.equal(keysOf({ language: "es", accents: "keep" })[0], "áéíóúü");
  assert.equal(keysOf({ language: "en", accents: "usual" }), undefined);
});

test("capitals keep one character a letter, and Turkish dots", () => {
  assert.equal(capital("gefäß kitap"), "GEFÄẞ KITAP");
  useCapitalsOf("ıi");
  assert.equal(capital("kadın kitap"), "KADIN KİTAP");
  assert.equal(withDotless("KADIN KI\u0307TAP"), "KADıN KİTAP");
});
