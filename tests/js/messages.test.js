import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  formatDay,
  listOf,
  say,
  sayCount,
  setCatalogue,
  setVoice,
  voice,
  worded,
} from "../../web/js/messages.js";

afterEach(() => {
  setVoice("wordle", false);
  setCatalogue({ locale: "en-GB", translations: {} });
});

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

test("a number takes Python's formats", () => {
  const line = say("{a} {a:d} {b:.2f} {b:+.1f} {b:.1%} {a:,.1f}", { a: 2026, b: 0.5 });
  assert.equal(line, "2,026 2026 0.50 +0.5 50.0% 2,026.0");
});

test("a translation has its own plurals, numbers, dates and forms of the terms", () => {
  const translations = {
    "{count} game": ["{count} partie", "{count} parties"],
    "The {term.word} is rare.": "{term.The_word} est peu courant{term.word_e}.",
    "word=word; words=words; a_word=a word; letter=letter; letters=letters; a_letter=a letter":
      "the_word=le mot; word_e=",
    "word=equation; words=equations; a_word=an equation; letter=symbol; letters=symbols; a_letter=a symbol":
      "the_word=l’équation; word_e=e",
  };
  setCatalogue({ locale: "fr", translations });
  const games = (count) => sayCount("{count} game", "{count} games", count);
  assert.deepEqual([0, 1, 2.5].map(games), ["0 partie", "1 partie", "2,5 parties"]);
  assert.equal(say("The {term.word} is rare."), "Le mot est peu courant.");
  setVoice("nerdle", false);
  assert.equal(say("The {term.word} is rare."), "L’équation est peu courante.");
  assert.equal(formatDay("2023-06-21", { month: "long", year: "numeric" }), "juin 2023");
  assert.equal(sayCount("{count} row", "{count} rows", 0), "0 rows");
  assert.equal(say("constructor"), "constructor");
});

test("Python's messages are worded wherever they stand in a reply", () => {
  setCatalogue({ locale: "de", translations: { "{count} row": ["{count} Zeile", "{count} Zeilen"] } });
  const rows = { $message: ["{count} row", "{count} rows"], values: { count: 1200 } };
  const text = { $message: ["{s0} {name}"], values: { s0: rows, name: "{s0}" } };
  assert.deepEqual(worded({ notes: [{ text }], best: null }), {
    notes: [{ text: "1.200 Zeilen {s0}" }],
    best: null,
  });
});
