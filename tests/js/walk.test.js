/** A seeded random walk through thousands of days of use, with the page's promises checked after every step. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { packAnswers } from "../../web/js/features/links/secrets.js";
import { resultsOf } from "../../web/js/features/stats/results.js";
import { formatAddress, parseAddress } from "../../web/js/game/address.js";
import { DEFAULT_GAME, guessOf } from "../../web/js/game/game.js";
import { shownDay } from "../../web/js/model/calendar.js";
import { isBlank, preferred } from "../../web/js/model/games.js";
import { meaningsTaken } from "../../web/js/model/hints.js";
import { Device } from "./device.js";

const [PLAYERS, DAYS] = [250, 8];
const WORDS = { 4: ["tile", "wise", "game"], 5: ["soare", "clint", "light", "limit"] };
const CHOICES = {
  hintsOnly: [true, false],
  hard: [true, false],
  absurdle: [true, false],
  boards: [1, 1, 2],
  length: [5, 5, 4],
  guesses: [null, 2, 3],
  game: ["wordle", "dordle", "fibble"],
  list: ["nyt", "original"],
  strategy: ["best", "entropy"],
  theme: ["", "dark"],
  trueHints: [true, false],
  autoColour: [true, true, false],
};
const KIND = ["game", "list", "length", "boards", "absurdle"];
const LINKS = [
  "list=all",
  "hints=1",
  "rows=soare:00000",
  "rows=soare:00000&hints=1",
  "rows=light:22222",
  "boards=2&guesses=2",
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
  (any, { boards }) => ({ type: "takeMeaning", board: any(upTo(boards)) }),
  (any) => ({ type: "edit", changes: { otherPuzzle: any([true, false]) } }),
  (any, { length, boards }) => ({ type: "fillColours", answers: upTo(boards).map(() => any(WORDS[length])) }),
  ...["confirm", "undo", "undo", "redo", "newGame", "arrive", "goHome"].map((type) => () => ({ type })),
  (any, { length }) => ({ type: "type", draft: any(WORDS[length]).slice(0, any([0, 2])) }),
  (any) => ({ type: "edit", changes: any([{ struck: ["soare"] }, { gray: "z" }, { list: "open" }]) }),
  (any, { length }) => ({
    type: "load",
    rows: upTo(any([1, 2])).map(() => `${any(WORDS[length])}:${pattern(any, length)}`),
  }),
  ...Array(2).fill((any) => {
    const key = any(Object.keys(CHOICES));
    return { type: "choose", changes: { [key]: any(CHOICES[key]) } };
  }),
  (any) => ({ type: "link", game: parseAddress(`v=1&${any(LINKS)}`) }),
  (_, game) => ({ type: "link", game }),
  (any) => ({
    type: "visit",
    ...any([
      { kind: "practice", game: { ...DEFAULT_GAME, guesses: 2, referee: packAnswers(["light"]) } },
      { kind: "own", game: { ...DEFAULT_GAME, secret: packAnswers(["light"]) } },
      { kind: "friend", game: { ...DEFAULT_GAME, rows: ["clint:01102"] } },
    ]),
  }),
  (any, _, games) => ({ type: any(["resume", "reopen"]), id: any(Object.keys(games)) }),
  (any, _, games) => ({ type: "put", games: any([{}, {}, { [any(Object.keys(games))]: null }]) }),
];

const EDITS = ["enter", "turn", "solve", "fillColours", "confirm", "edit", "load"];
const isHidden = (game) => Boolean(game.hintsOnly || game.referee || game.secret);
const position = ({ rows, gray, struck, referee, secret }) => ({ rows, gray, struck, referee, secret });

/** The results, counted the slow and obvious way. */
function recount(games) {
  const lines = Object.values(games).flatMap(({ kind, played, day, rows, rules, unconfirmed }) => {
    const { boards = 1, guesses, absurdle } = rules ?? {};
    const limit = absurdle ? 99 : (guesses ?? boards + 5);
    const patterns = rows.slice(0, limit).map((row) => row.split(":")[1].split("/"));
    const won = upTo(boards).every((board) => patterns.some((row) => /^2+$/.test(row[board])));
    const lost = rows.length > limit || (rows.length === limit && !unconfirmed.length);
    return played && kind !== "friend" && (won || lost) ? [`${day} ${kind === "practice"} ${rows}`] : [];
  });
  return [...new Set(lines)].sort();
}

function checkNothingVanished(before, tab, action) {
  const mayChange = [...EDITS, "undo", "redo", "colourIn"].includes(action.type)
    ? [before.model.shown, tab.model.shown]
    : [];
  for (const old of Object.values(before.model.games)) {
    if (isBlank(old) || action.games?.[old.id] === null || tab.model.games[old.id] === old) continue;
    const now = tab.model.games[old.id];
    assert.ok(now, "a game vanished");
    if (!mayChange.includes(old.id)) assert.deepEqual([position(now), now.day], [position(old), old.day]);
  }
  // A picture or a paste may add to a game, but never takes a guess from it.
  if (action.type === "load")
    for (const [number, row] of before.game.rows.entries())
      assert.equal(tab.model.games[before.model.shown].rows[number].split(":")[0], row.split(":")[0]);
}

function checkPreferences(before, tab, { type, changes }) {
  const [old, now] = [preferred(before.model), preferred(tab.model)];
  const changed = Object.keys(now).filter((key) => now[key] !== old[key]);
  const tookBackChoice = before.stored[type]?.at?.(-1)?.preferences;
  const withList = ["list", "length", "absurdle"].some((key) => key in (changes ?? {}))
    ? ["list", "length", "usualList"]
    : [];
  const allowed =
    type === "choose"
      ? [...Object.keys(changes), ...withList, ...(changes.game ? [...KIND, "guesses", "usualList"] : [])]
      : tookBackChoice
        ? KIND
        : [];
  assert.deepEqual(
    changed.filter((key) => !allowed.includes(key)),
    [],
  );
}

function checkHiding(before, tab, { type, changes }, shownOnRequest) {
  if (changes?.hintsOnly === false) shownOnRequest.add(tab.stored.id);
  if (shownOnRequest.has(tab.stored.id)) return;
  const sameGame = tab.stored.id === before.stored.id || type === "load";
  const byChoice = before.stored.kind === "practice" && type === "load" && !before.game.hintsOnly;
  if (
    preferred(tab.model).hintsOnly ||
    tab.stored.kind === "friend" ||
    (sameGame && isHidden(before.game) && !byChoice)
  )
    assert.ok(isHidden(tab.game), "a hidden word was shown");
}

/** No clue is shown unasked, and no tile is coloured unless the player has asked and left it alone. */
function checkHints(before, tab, { type, board }, asked) {
  const key = (number) => `${tab.game.secret}${tab.game.referee} ${shownDay(tab.model)} ${number}`;
  if (type === "takeMeaning") asked.push(key(board));
  for (const number of upTo(tab.game.boards))
    assert.ok(meaningsTaken(tab.model, number) <= asked.filter((each) => each === key(number)).length);
  if (type !== "colourIn") return;
  assert.deepEqual(tab.game.rows.map(guessOf), before.game.rows.map(guessOf));
  assert.equal(tab.stored.undo, before.stored.undo);
  for (const [number, row] of before.game.rows.entries())
    if (!preferred(tab.model).autoColour || !before.stored.unconfirmed.length || row.includes("1"))
      assert.equal(tab.game.rows[number], row);
}

function checkUndo(before, tab, { type }) {
  const isStep = tab.stored.undo !== before.stored.undo && tab.stored.undo.length > 0;
  if (
    !isStep ||
    ![...EDITS, "newGame"].includes(type) ||
    before.stored.kind !== "own" ||
    before.stored.secret
  )
    return;
  const look = ({ stored, game }) => [stored.id, formatAddress(game), stored.unconfirmed];
  const [after, results] = [look(tab), recount(tab.model.games)];
  tab.do("type", { draft: "" }).do("undo");
  assert.deepEqual([look(tab), recount(tab.model.games)], [look(before), recount(before.model.games)]);
  assert.deepEqual([look(tab.do("redo")), recount(tab.model.games)], [after, results]);
}

function step(tab, any, shownOnRequest, cluesAsked) {
  const before = { model: tab.model, game: tab.game, stored: tab.stored };
  const action = any(MOVES)(any, before.game, before.model.games);
  tab.do(action.type, action);
  try {
    checkNothingVanished(before, tab, action);
    checkPreferences(before, tab, action);
    checkHiding(before, tab, action, shownOnRequest);
    checkHints(before, tab, action, cluesAsked);
    const counted = resultsOf(tab.model).map(({ day, practice, rows }) => `${day} ${practice} ${rows}`);
    assert.deepEqual(counted.sort(), recount(tab.model.games));
    checkUndo(before, tab, action);
  } catch (cause) {
    throw new Error(`${JSON.stringify(action)} on ${JSON.stringify(before.stored)}`, { cause });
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

test(`the promises hold for ${PLAYERS * DAYS} days`, () => {
  let results = 0;
  for (let player = 1; player <= PLAYERS; player++) {
    const [any, device, shownOnRequest, cluesAsked] = [seeded(player), new Device(), new Set(), []];
    device.open();
    for (let day = 0; day < DAYS; day++) {
      for (const _ of upTo(any([2, 6, 14]))) step(any(device.tabs), any, shownOnRequest, cluesAsked);
      if (any([true, false])) reload(device, any(device.tabs), any);
      device.midnight();
    }
    results += resultsOf(device.tabs[0].model).length;
  }
  assert.ok(results > PLAYERS, "the walk must finish games to test the statistics");
});
