/** A seeded random walk through thousands of days of use, with the page's promises checked after every step. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { packAnswers } from "../../web/js/features/links/secrets.js";
import { exported, imported } from "../../web/js/features/stats/backup.js";
import { merged } from "../../web/js/features/stats/merge.js";
import { finishedGames, puzzlesOf, resultsOf } from "../../web/js/features/stats/results.js";
import { formatAddress, parseAddress } from "../../web/js/game/address.js";
import { DEFAULT_GAME, guessOf } from "../../web/js/game/game.js";
import { nameOf } from "../../web/js/game/presets.js";
import { GAMES, PREFERENCES, RULES, SETTINGS } from "../../web/js/game/settings.js";
import { puzzleDay, shownDay } from "../../web/js/model/calendar.js";
import {
  BLANK,
  isBlank,
  isFinished,
  isUnfinished,
  outcomeOf,
  preferred,
  settingsOf,
} from "../../web/js/model/games.js";
import { differences } from "../../web/js/model/objects.js";
import { isSameVariant, VARIANT, variantOf } from "../../web/js/model/variants.js";
import { Device } from "./device.js";
import { hintAction, hintsShown } from "./hinting.js";

const [PLAYERS, DAYS] = [250, 8];
const WORDS = {
  4: ["tile", "wise", "game"],
  5: ["soare", "clint", "light", "limit"],
  8: ["12+35=47", "48-32=16"],
};
const FLAG = [true, false];
const CHOICES = {
  game: ["wordle", "wordle", "wordle", "dordle", "absurdle", "nerdle", "fibble", "peaks", "word500"],
  list: ["nyt", "nyt", "original", "open", "own-1"],
  language: ["en", "en", "es"],
  accents: SETTINGS.accents.choices,
  length: [5, 5, 4],
  boards: [1, 1, 2],
  absurdle: [true, false, false],
  hard: FLAG,
  ultra: FLAG,
  guesses: [null, 2, 3],
  topN: [0, 400],
  strategy: ["best", "entropy"],
  limit: [10, 5],
  pool: SETTINGS.pool.choices,
  objective: SETTINGS.objective.choices,
  elimWeight: [1, 0.5],
  frequencyWeight: [0.3, 0.5],
  hintsOnly: FLAG,
  theme: ["", "dark"],
  autoColour: [true, true, false],
};
/** Those that a player changes most are listed more than once. */
const SETTING_KEYS = [...Object.keys(CHOICES), "game", "game", "hard", "hintsOnly", "autoColour"];
/** The preferences that hold the choice of a variant. Another game also ends a limit on guesses. */
const VARIANT_CHOICES = [...Object.keys(VARIANT), "wordsByGame", "accentsByLanguage", "guesses"];
const LINKS = [
  "list=all",
  "hints=1",
  "rows=soare:00000",
  "rows=soare:00000&hints=1",
  "rows=light:22222",
  "boards=2&guesses=2",
  "date=1109",
  "game=nerdle",
  "language=es&accents=fold&rows=soare:01000",
  "hard=1&pool=everyday",
];

function seeded(seed) {
  let state = seed * 7919;
  return (values) => {
    state = (state * 48271) % 2147483647;
    return values[(state >> 8) % values.length];
  };
}

const upTo = (count) => [...Array(count).keys()];
const pattern = (any, length) =>
  any([
    "2".repeat(length),
    upTo(length)
      .map(() => any([0, 1, 2]))
      .join(""),
  ]);
const enter = (any, { length, boards, referee }) => ({
  type: "enter",
  guess: any(WORDS[length]),
  pattern: referee
    ? upTo(boards)
        .map(() => pattern(any, length))
        .join("/")
    : undefined,
});
const turn = (any, { rows, length, boards }) => ({
  type: "turn",
  row: any(upTo(rows.length + 1)),
  col: any(upTo(length)),
  board: any(upTo(boards)),
});
const solve = (any, { boards }) => ({ type: "solve", board: any(upTo(boards)) });

/** Python's colours may come late, for rows that have gone. */
const colourIn = (any, { rows, length }) => ({
  type: "colourIn",
  rows: rows
    .slice(any([0, 0, 0, 1]))
    .map((row) => row.replace(/\d+/g, (old) => any([old, old, `1${pattern(any, length).slice(1)}`]))),
});

/** What a player may do next. The commoner moves are listed more than once. */
const MOVES = [
  ...[enter, enter, enter, enter, turn, turn, solve, solve, colourIn, colourIn],
  (any, { boards }, _games, _bookmarks, model) => {
    const board = any(upTo(boards));
    return { ...hintAction(model, "meaning", board), board };
  },
  (any) => ({ type: "edit", changes: { otherPuzzle: any([true, false]) } }),
  (any, { length, boards }) => ({ type: "fillColours", answers: upTo(boards).map(() => any(WORDS[length])) }),
  ...[
    "confirm",
    "undo",
    "undo",
    "redo",
    "newGame",
    "arrive",
    "goHome",
    "claim",
    "moveToToday",
    "dropLinkSettings",
  ].map((type) => () => ({ type })),
  (any, { length }) => ({ type: "type", draft: any(WORDS[length]).slice(0, any([0, 2])) }),
  (any) => ({ type: "edit", changes: any([{ struck: ["soare"] }, { gray: "z" }, { topN: 400 }]) }),
  (any, { length }) => ({
    type: "load",
    rows: upTo(any([1, 2])).map(() => `${any(WORDS[length])}:${pattern(any, length)}`),
  }),
  ...Array(5).fill((any) => {
    const key = any(SETTING_KEYS);
    return { type: "choose", changes: { [key]: any(CHOICES[key]) } };
  }),
  (any) => ({ type: "link", game: parseAddress(`v=1&${any(LINKS)}`) }),
  ...Array(2).fill((any, _, __, bookmarks) => {
    const bookmark = any(bookmarks);
    return { type: "link", game: parseAddress(bookmark.address), bookmark };
  }),
  (any) => ({ type: "archive", date: any(["2024-07-02", "2026-01-01"]) }),
  () => ({ type: "forgetList", list: "own-1" }),
  () => ({ type: "deal", game: { ...DEFAULT_GAME, guesses: 2, referee: packAnswers(["light"]) } }),
  (any, { rows, length, boards }) => ({
    type: "visit",
    ...any([
      { kind: "practice", game: { ...DEFAULT_GAME, guesses: 2, referee: packAnswers(["light"]) } },
      { kind: "own", game: { ...DEFAULT_GAME, secret: packAnswers(["light"]) } },
      {
        kind: "own",
        game: {
          ...DEFAULT_GAME,
          rows: length === 5 && boards === 1 ? rows : [],
          secret: packAnswers(["limit"]),
        },
      },
      { kind: "friend", game: { ...DEFAULT_GAME, rows: ["clint:01102"] } },
    ]),
  }),
  (any, _, games) => ({ type: any(["resume", "reopen", "bringRows"]), id: any(Object.keys(games)) }),
  (any, _, games) => ({ type: "put", games: any([{}, {}, { [any(Object.keys(games))]: null }]) }),
];

const EDITS = ["enter", "turn", "solve", "fillColours", "confirm", "edit", "load"];
const isHidden = (game) => Boolean(game.hintsOnly || game.referee || game.secret);
const position = ({ rows, gray, struck, referee }) => ({ rows, gray, struck, referee });

/** The results, counted the slow and obvious way. */
function recount(games) {
  const lines = Object.values(games).flatMap(
    ({ kind, played, day, rows, rules, unconfirmed, stillPlaying }) => {
      const { game = "wordle", boards = 1, guesses, absurdle } = rules ?? {};
      const limit = absurdle ? 99 : (guesses ?? GAMES[game].guesses ?? boards + 5);
      const patterns = rows.slice(0, limit).map((row) => row.split(":")[1].split("/"));
      // In Fibble a row that is all green is a lie, unless the game ended with it.
      const endings =
        game === "fibble" ? patterns.slice(rows.length - 1).filter(() => !stillPlaying) : patterns;
      const won = upTo(boards).every((board) => endings.some((row) => /^2+$/.test(row[board])));
      const lost = rows.length > limit || (rows.length === limit && !unconfirmed.length);
      return played && kind !== "friend" && (won || lost) ? [`${day} ${kind === "practice"} ${rows}`] : [];
    },
  );
  return lines.sort();
}

function checkNothingVanished(before, tab, action) {
  const mayChange = [...EDITS, "undo", "redo", "colourIn", "claim", "moveToToday"].includes(action.type)
    ? [before.model.shown, tab.model.shown]
    : [];
  for (const old of Object.values(before.model.games)) {
    if (isBlank(old) || action.games?.[old.id] === null || tab.model.games[old.id] === old) continue;
    const now = tab.model.games[old.id];
    // A claimed picture may go into the game that it finishes.
    if (!now && action.type === "claim") assert.deepEqual(tab.game.rows, old.rows);
    else assert.ok(now, "a game vanished");
    if (!mayChange.includes(old.id)) assert.deepEqual([position(now), now.day], [position(old), old.day]);
  }
  // A picture or a paste may add to a game, but never takes a guess from it.
  if (action.type === "load")
    for (const [number, row] of before.game.rows.entries())
      assert.equal(tab.model.games[before.model.shown].rows[number].split(":")[0], row.split(":")[0]);
}

function checkPreferences(before, tab, { type, changes = {} }) {
  const [old, now] = [preferred(before.model), preferred(tab.model)];
  const changed = Object.keys(now).filter((key) => JSON.stringify(now[key]) !== JSON.stringify(old[key]));
  const isOfVariant = Object.keys(changes).some((key) => key in VARIANT) || type === "forgetList";
  const tookBackChoice = type === "undo" && before.model.wayBack?.changed.length;
  const allowed = [
    ...(type === "choose" ? Object.keys(changes) : []),
    ...(isOfVariant || tookBackChoice ? VARIANT_CHOICES : []),
  ];
  assert.deepEqual(
    changed.filter((key) => !allowed.includes(key)),
    [],
  );
}

/** Rule 1. Nothing but the player's own edit changes what a game's rows mean, or its result. */
function checkSettings(before, tab, { type, changes }) {
  if (["bringRows", "put"].includes(type)) return;
  for (const old of Object.values(before.model.games)) {
    const now = tab.model.games[old.id];
    if (!old.rows.length || !now?.rows.length || now === old) continue;
    assert.deepEqual(variantOf(now.rules), variantOf(old.rules));
    if (!["choose", "forgetList", "dropLinkSettings", "link", "archive"].includes(type)) continue;
    assert.deepEqual([now.rows, outcomeOf(now)], [old.rows, outcomeOf(old)]);
    if (isFinished(old)) assert.deepEqual(now.rules, old.rules);
  }
  if (type !== "choose") return;
  const [[key, value]] = Object.entries(changes);
  if (["hard", "ultra"].includes(key) && tab.game.boards === 1 && !(key in GAMES[tab.game.game].fixed))
    assert.equal(settingsOf(tab.model)[key], value);
  if (key === "game") assert.equal(nameOf(tab.game), value);
}

/** Rule 1, second half: a player's game of today comes back with its setting. */
function checkComesBack(before, tab, { type, changes }) {
  const [key] = Object.keys(type === "choose" ? changes : {});
  const { kind, day, date, rows } = before.stored;
  const isMine = kind === "own" && day === tab.model.today && !date && rows.length && !before.stored.options;
  const isChosen = isSameVariant(before.game, preferred(before.model));
  // Another length or language gives up an own list, and a list gives up a language: those take two choices to mend.
  const isOneChoice =
    key === "game" ||
    key === "accents" ||
    (before.game.language === "en" ? before.game.list !== "own-1" && key === "length" : key === "language");
  if (!isMine || !isChosen || !isOneChoice) return;
  tab.choose({ [key]: key === "game" ? nameOf(before.game) : before.game[key] });
  assert.equal(tab.stored.id, before.stored.id);
}

/** Rule 2. To open the same thing again is to stay where one is, and no puzzle has two lines in the statistics. */
function checkOneGame(before, tab, action) {
  const isAgain = ["visit", "archive", "link"].includes(action.type) && !isBlank(tab.stored);
  if (isAgain) {
    const [id, count] = [tab.stored.id, Object.keys(tab.model.games).length];
    tab.do(action.type, action);
    assert.deepEqual([tab.stored.id, Object.keys(tab.model.games).length], [id, count]);
  }
  if (
    action.type === "load" &&
    !before.stored.rows.length &&
    isFinished(tab.stored) &&
    !before.model.games[tab.stored.id]
  )
    assert.deepEqual(recount(tab.model.games), recount(before.model.games));
  const puzzles = puzzlesOf(tab.model);
  const wins = puzzles.flatMap(({ kind, tries: [first], result: { rows } }) =>
    rows.at(-1).endsWith(":22222") && !first.rules.absurdle
      ? [
          `${kind} ${puzzleDay(first)} ${first.answers[0] ?? guessOf(first.rules.game === "fibble" ? rows.at(-1) : rows.find((row) => row.endsWith(":22222")))}`,
        ]
      : [],
  );
  assert.equal(new Set(wins).size, wins.length);
  assert.equal(puzzles.flatMap(({ tries }) => tries).length, recount(tab.model.games).length);
}

/** Rule 3. A bookmark of the player's own board has their present choices, and one of a game leads to a stored game. */
function checkBookmark(before, tab, { bookmark }) {
  if (!bookmark?.isOwn) return;
  const source = before.model.games[bookmark.id];
  if (bookmark.wasBlank) {
    assert.ok(isBlank(tab.stored) || (tab.stored.day === tab.model.today && tab.stored.played));
    if (!isBlank(tab.stored) || tab.game.boards > 1 || tab.game.game !== "wordle") return;
    for (const key of ["hard", "ultra", "topN", ...Object.keys(PREFERENCES)])
      if (key in tab.model.preferences) assert.equal(tab.game[key], tab.model.preferences[key], key);
  } else if (
    source?.played &&
    bookmark.rows.length &&
    bookmark.rows.every((row, number) => row === source.rows[number])
  ) {
    const isAsItWas = ["gray", "struck", "secret", "date"].every(
      (key) => `${source[key]}` === `${bookmark.stored[key]}`,
    );
    const hasItsRules =
      isSameVariant(source.rules, bookmark.stored.rules) && source.rules.topN === bookmark.stored.rules.topN;
    if (isAsItWas && hasItsRules)
      assert.ok(before.model.games[tab.stored.id], "a bookmark made a second game");
  }
}

/** Rule 4. Undo and Redo change no game but the one on screen, and lead to none that is finished or of another day. */
function checkUndoStays(before, tab, { type }) {
  if (type !== "undo" && type !== "redo") return;
  for (const old of Object.values(before.model.games))
    if (old.id !== before.stored.id) assert.deepEqual(tab.model.games[old.id].rows, old.rows);
  if (tab.stored.id === before.stored.id) return;
  assert.ok(
    type === "undo" &&
      (isBlank(tab.stored) || (isUnfinished(tab.stored) && tab.stored.day === tab.model.today)),
  );
}

function checkHiding(before, tab, { type, changes }, shownOnRequest) {
  if (changes?.hintsOnly === false) shownOnRequest.add(tab.stored.id);
  if (shownOnRequest.has(tab.stored.id)) return;
  const leftHints = type === "goHome" && before.stored.hintsAdded;
  const sameGame =
    !leftHints && (tab.stored.id === before.stored.id || ["load", "moveToToday"].includes(type));
  const byChoice = before.stored.kind === "practice" && type === "load" && !before.game.hintsOnly;
  if (
    preferred(tab.model).hintsOnly ||
    (tab.stored.kind === "friend" && !tab.stored.unclaimed) ||
    (sameGame && isHidden(before.game) && !byChoice)
  )
    assert.ok(isHidden(tab.game), "a hidden word was shown");
}

/** No clue is shown unasked, and no tile is coloured unless that is wanted and the player has left it alone. */
function checkHints(before, tab, { type, board }, asked) {
  const key = (number) => `${tab.game.secret}${tab.game.referee} ${shownDay(tab.model)} ${number}`;
  if (type === "keepHints") asked.push(key(board));
  for (const number of upTo(tab.game.boards))
    assert.ok(
      hintsShown(tab.model, true, number).length <= asked.filter((each) => each === key(number)).length,
    );
  if (type !== "colourIn") return;
  assert.deepEqual(tab.game.rows.map(guessOf), before.game.rows.map(guessOf));
  assert.equal(tab.stored.undo, before.stored.undo);
  const isWanted = preferred(tab.model).autoColour || tab.game.secret;
  for (const [number, row] of before.game.rows.entries())
    if (!isWanted || !before.stored.unconfirmed.length || row.includes("1"))
      assert.equal(tab.game.rows[number], row);
}

function checkUndo(before, tab, { type }) {
  const isStep = tab.stored.id === before.stored.id && tab.stored.undo.length > before.stored.undo.length;
  if (!isStep || !EDITS.includes(type) || before.stored.kind !== "own") return;
  const look = ({ stored, game }) => [stored.id, formatAddress(game), stored.unconfirmed];
  const [after, results] = [look(tab), recount(tab.model.games)];
  tab.do("type", { draft: "" }).do("undo");
  assert.deepEqual([look(tab), recount(tab.model.games)], [look(before), recount(before.model.games)]);
  assert.deepEqual([look(tab.do("redo")), recount(tab.model.games)], [after, results]);
}

/** What the browser would keep, and what the checks need to know of that moment. */
const bookmarkOf = ({ address, stored }) => ({
  address,
  stored,
  id: stored.id,
  rows: stored.rows,
  wasBlank: isBlank(stored),
  isOwn: stored.kind === "own" && !stored.options,
});

function step(tab, any, { shownOnRequest, cluesAsked, bookmarks }) {
  bookmarks.push(bookmarkOf(tab));
  const before = { model: tab.model, game: tab.game, stored: tab.stored };
  const action = any(MOVES)(any, before.game, before.model.games, bookmarks, before.model);
  tab.do(action.type, action);
  try {
    checkNothingVanished(before, tab, action);
    checkPreferences(before, tab, action);
    checkHiding(before, tab, action, shownOnRequest);
    checkHints(before, tab, action, cluesAsked);
    const counted = finishedGames(tab.model).map(
      ({ day, kind, rows }) => `${day} ${kind === "practice"} ${rows}`,
    );
    assert.deepEqual(counted.sort(), recount(tab.model.games));
    for (const check of [checkSettings, checkBookmark, checkUndoStays, checkOneGame, checkUndo])
      check(before, tab, action);
    if (any([true, false])) checkComesBack(before, tab, action);
  } catch (cause) {
    const brief = (stored) => differences({ ...stored, undo: [], redo: [] }, BLANK);
    const facts = {
      action,
      from: brief(before.stored),
      to: brief(tab.stored),
      preferences: before.model.preferences,
    };
    throw new Error(JSON.stringify(facts), { cause });
  }
}

/** A reload, or a second tab in place of the last one: storage must hold all that the tab did. */
function reload(device, tab, any) {
  const kept = ({ games }) =>
    Object.values(games)
      .filter((game) => !isBlank(game))
      .map((game) => [game.id, position(game), game.rules])
      .sort();
  const isReload = any([true, false]);
  for (const other of device.tabs) if ((other === tab) === isReload) device.close(other);
  const next = device.open(isReload ? tab.stored.id : undefined);
  assert.deepEqual([kept(next.model), next.model.preferences], [kept(tab.model), tab.model.preferences]);
  if (isReload && !isBlank(tab.stored)) assert.deepEqual(next.game, tab.game);
}

/** All that a player has goes to an empty browser and back, and nothing is lost or doubled. */
function checkTransfer({ model }) {
  const there = merged({ games: {}, preferences: {} }, imported(exported(model)));
  const lines = (each) => resultsOf(each).map(({ day, date, outcome, rows }) => [date ?? day, outcome, rows]);
  assert.deepEqual([lines(there), there.preferences], [lines(model), model.preferences]);
  assert.deepEqual(merged(model, imported(exported(there))).games, {});
}

test("the walk tries every setting", () => {
  assert.deepEqual(
    Object.keys({ ...RULES, ...PREFERENCES }).filter((key) => !(key in CHOICES)),
    [],
  );
});

test(`the promises hold for ${PLAYERS * DAYS} days`, () => {
  let results = 0;
  for (let player = 1; player <= PLAYERS; player++) {
    const [any, device] = [seeded(player), new Device()];
    const seen = { shownOnRequest: new Set(), cluesAsked: [], bookmarks: [] };
    device.open();
    for (let day = 0; day < DAYS; day++) {
      for (const _ of upTo(any([2, 6, 14]))) step(any(device.tabs), any, seen);
      if (any([true, false])) reload(device, any(device.tabs), any);
      device.midnight();
    }
    checkTransfer(device.tabs[0]);
    results += resultsOf(device.tabs[0].model).length;
  }
  assert.ok(results > PLAYERS, "the walk must finish games to test the statistics");
});
