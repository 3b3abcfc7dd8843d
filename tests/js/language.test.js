import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf } from "../../web/js/game/language.js";
import { openerKey, ownOpener } from "../../web/js/model/games.js";
import { capital, capitalOn, useCapitalsOf, withDotless } from "../../web/js/ui/capitals.js";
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
  assert.deepEqual(wordsOf(choose(tomorrow, { language: "en" })), ["en", "nyt", 6]);
});

test("English comes back with the list that it had, in any game", () => {
  const roundTrip = (tab) =>
    choose(choose(choose(tab, { language: "es" }), { language: "de" }), { language: "en" });
  assert.equal(roundTrip(choose(new Device().open(), { list: "original" })).game.list, "original");
  for (const [game, list] of Object.entries({ quordle: "open", absurdle: "original", fibble: "open" })) {
    const tab = roundTrip(choose(new Device().open(), { game }));
    assert.equal(tab.game.list, list);
    assert.equal(choose(tab, { game: "wordle" }).game.list, "nyt");
  }
});

test("each language has its own opener", () => {
  const device = new Device();
  const tab = device.open();
  choose(tab, { openers: { [openerKey(tab.game)]: "crane" } });
  assert.equal(ownOpener(choose(tab, { language: "es" })), "");
  assert.equal(ownOpener(choose(choose(device.restart(), { language: "en" }), { game: "quordle" })), "crane");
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
  assert.deepEqual([capitalOn("light", "open"), capitalOn("kitap", "tr")], ["LIGHT", "KİTAP"]);
  assert.equal(withDotless("KADIN KI\u0307TAP"), "KADıN KİTAP");
});
