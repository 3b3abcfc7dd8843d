import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { listOf, say, sayCount, setVoice, voice } from "../../web/js/messages.js";

afterEach(() => setVoice("wordle", false));

test("placeholders are filled, and counts choose their form", () => {
  assert.equal(say("Row {row} does not fit.", { row: 3 }), "Row 3 does not fit.");
  const games = (count) => sayCount("{count} game", "{count} games", count);
  assert.deepEqual([0, 1, 1234].map(games), ["0 games", "1 game", "1,234 games"]);
  assert.throws(() => say("Row {row}"), /No value for \{row\}/);
});

test("terms follow the game and the colours", () => {
  const line = () => say("{term.A_word} has {term.a_green} {term.letter} and {term.a_yellow} one.");
  assert.equal(line(), "A word has a green letter and a yellow one.");
  setVoice("nerdle", false);
  assert.equal(line(), "An equation has a green symbol and a purple one.");
  setVoice("wordle", true);
  assert.equal(line(), "A word has an orange letter and a blue one.");
  assert.deepEqual(voice.value, {
    language: "en",
    guess: "word",
    green: "orange",
    yellow: "blue",
    grey: "grey",
  });
});

test("a player's own text is never read as a message", () => {
  assert.equal(say("{name} won.", { name: "{term.green} {name}" }), "{term.green} {name} won.");
  assert.equal(listOf(["{1}", "b"]), "{1} and b");
});

test("an element keeps its place in a sentence or a list", () => {
  const link = { type: "a" };
  assert.deepEqual(say("See {link} now.", { link }), ["See ", link, " now."]);
  assert.deepEqual(listOf([link, "b"], "or").filter(Boolean), [link, " or ", "b"]);
  assert.equal(listOf(["A", "B", "C"]), "A, B and C");
  assert.equal(listOf(["A", "B", "C"], "commas"), "A, B, C");
});
