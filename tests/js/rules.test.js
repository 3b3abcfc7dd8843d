/** The model's four rules, each with the slips that once broke it. `walk.test.js` checks them at random. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import { packAnswers } from "../../web/js/features/links/secrets.js";
import { DEFAULT_GAME } from "../../web/js/game/game.js";
import { calendarOf } from "../../web/js/model/calendar.js";
import { isFromEarlierDay, isUnfinished, offeredGame, settingsOf } from "../../web/js/model/games.js";
import { rowsOfToday, strayRows } from "../../web/js/model/loading.js";
import { canUndo } from "../../web/js/model/steps.js";
import { listed, scene } from "./device.js";
import { hintsShown, takeHint } from "./hinting.js";

const TWO = ["soare:00000", "clint:01102"];
const WON = [...TWO, "light:22222"];
const LOST = [..."bchlmp"].map((letter) => `${letter}atch:02222`);
const OTHERS_WIN = ["soare:00000", "might:22222"];
const hints = (rows, word = "light") => ({
  kind: "own",
  game: { ...DEFAULT_GAME, rows, secret: packAnswers([word]) },
});
const CHALLENGE = { kind: "practice", game: { ...DEFAULT_GAME, referee: packAnswers(["watch"]) } };
const words = ({ game }) => `${game.list} ${game.length}`;
const withRows = (tab) => Object.values(tab.model.games).filter(({ rows }) => rows.length);

describe("a setting never rewrites a game that has rows", () => {
  scene("seven rows of Absurdle are no lost Wordle", (tab) => {
    const rows = [...LOST, "natch:02222"];
    tab
      .choose({ game: "absurdle" })
      .play(...rows)
      .choose({ game: "wordle" });
    assert.deepEqual([tab.game.rows, words(tab), tab.game.absurdle, listed(tab)], [[], "nyt 5", false, []]);
    assert.deepEqual(tab.choose({ game: "absurdle" }).game.rows, rows);
  });

  scene("a loss outlasts Absurdle and a new game", (tab) => {
    tab
      .play(...LOST)
      .choose({ game: "absurdle" })
      .do("newGame")
      .choose({ game: "wordle" });
    assert.deepEqual([tab.game.rows, listed(tab)], [LOST, ["Wordle 1,657 lost 6"]]);
  });

  scene("an own list has a game of its own, and its removal leaves both games whole", (tab) => {
    tab.play(...TWO).choose({ list: "own-1", length: 5 });
    assert.deepEqual(tab.game.rows, []);
    const { id } = tab.play("mango:01000").stored;
    tab.do("forgetList", { list: "own-1" });
    assert.deepEqual([tab.game.rows, words(tab), tab.model.games[id].rules.list], [TWO, "nyt 5", "own-1"]);
    assert.equal(tab.do("resume", { id }).do("dropLinkSettings").model.games[id].rules.list, "own-1");
    assert.deepEqual([tab.game.rows, words(tab)], [[], "nyt 5"]);
  });

  scene("rows go to another list only when the player brings them", (tab) => {
    const { id } = tab.play(...TWO).stored;
    tab.choose({ list: "open" }).do("bringRows", { id });
    assert.deepEqual([tab.game.rows, words(tab), withRows(tab).length], [TWO, "open 5", 1]);
    assert.deepEqual(tab.choose({ length: 6 }).do("bringRows", { id }).game.rows, []);
  });

  scene("each accent rule has its own game, and outlasts another language", (tab) => {
    tab.choose({ language: "es" }).play("niños:01000");
    assert.deepEqual(tab.choose({ accents: "fold" }).game.rows, []);
    tab.play("ninos:00000").choose({ language: "en" });
    assert.deepEqual(tab.choose({ language: "es" }).game.rows, ["ninos:00000"]);
    assert.deepEqual(tab.choose({ accents: "usual" }).game.rows, ["niños:01000"]);
  });

  for (const [how, open] of Object.entries({
    chosen: (tab, changes) => tab.choose(changes),
    linked: (tab, changes) => tab.link(`v=1&${new URLSearchParams(changes)}`),
  })) {
    scene(`a ${how} Absurdle has its list again after six letters`, (tab) => {
      assert.equal(words(open(tab, { game: "absurdle" }).choose({ length: 6 })), "open 6");
      assert.equal(words(tab.choose({ length: 5 })), "original 5");
    });

    scene(`a ${how} length outlasts Nerdle`, (tab) => {
      assert.equal(
        words(open(tab, { length: 6 }).choose({ game: "nerdle" }).choose({ game: "wordle" })),
        "nyt 6",
      );
    });
  }

  scene("a list that is chosen for another game leaves Wordle's alone", (tab) => {
    tab.choose({ game: "quordle" }).choose({ list: "all" });
    assert.deepEqual(
      [words(tab.choose({ game: "wordle" })), words(tab.choose({ game: "quordle" }))],
      ["nyt 5", "all 5"],
    );
  });

  scene("a limit on guesses neither makes a loss nor takes one away", (tab) => {
    tab.play(...LOST.slice(0, 3)).choose({ guesses: 2 });
    assert.deepEqual([tab.game.guesses, listed(tab)], [null, []]);
    tab.play(...LOST.slice(3)).choose({ guesses: 8 });
    assert.deepEqual([listed(tab), tab.do("newGame").game.guesses], [["Wordle 1,657 lost 6"], 8]);
  });
});

describe("one puzzle is one game", () => {
  scene("a friend's hints go onto my game, and leave it won", (tab) => {
    tab
      .play(...TWO)
      .do("visit", hints(TWO))
      .play("light:22222")
      .do("goHome");
    assert.deepEqual([tab.game.rows, tab.game.secret, withRows(tab).length], [WON, "", 1]);
    assert.deepEqual(listed(tab), ["Wordle 1,657 won 3"]);
  });

  scene("my clues to the meaning are not given of a friend's word, and come back", (tab) => {
    takeHint(tab.play(...TWO), "meaning").do("visit", hints(TWO, "limit"));
    assert.deepEqual([hintsShown(tab.model), hintsShown(tab.do("goHome").model)], [[], ["meaning"]]);
  });

  scene("hints that I take in a friend's position leave my own as they were", (tab) => {
    takeHint(takeHint(tab.play(...TWO), "count"), "nudge");
    tab.do("visit", { kind: "friend", game: { ...DEFAULT_GAME, rows: ["crane:00000"] } });
    assert.deepEqual(hintsShown(takeHint(tab, "guess").model), ["guess"]);
    assert.deepEqual(hintsShown(tab.do("goHome").model), ["count", "nudge"]);
  });

  scene("a puzzle that is entered twice counts once, by its first try", (tab) => {
    tab
      .play(...LOST)
      .do("newGame")
      .play("watch:22222")
      .do("visit", hints([], "watch"))
      .play("batch:02222", "watch:22222");
    assert.deepEqual(listed(tab), ["Wordle 1,657 lost 6"]);
    assert.deepEqual(
      listed(
        tab
          .do("newGame")
          .do("newGame")
          .play(...WON),
      ).slice(1),
      ["Wordle, an extra game won 3"],
    );
  });

  scene("an archive puzzle has its rows again, by its date or by a link", (tab, device) => {
    tab.do("archive", { date: "2024-07-02" }).play(TWO[0]);
    device.midnight();
    assert.deepEqual(device.restart().do("archive", { date: "2024-07-02" }).game.rows, [TWO[0]]);
    device.restart().link("v=1&date=1000").play("crane:00000");
    assert.deepEqual(device.restart().link("v=1&date=1000").game.rows, ["crane:00000"]);
  });

  scene("the archive opens the game that was played on its day", (tab, device) => {
    tab.play(...TWO);
    device.midnight();
    device.restart().do("archive", { date: "2026-01-01" }).play("light:22222");
    assert.deepEqual(
      [listed(device.restart()), withRows(device.restart()).length],
      [["Wordle 1,657 won 3"], 1],
    );
  });

  scene("a challenge or hints that are opened twice have their rows", (tab, device) => {
    tab.do("visit", CHALLENGE).do("enter", { guess: "batch", pattern: "02222" });
    tab.do("visit", hints([])).play(TWO[0]);
    assert.deepEqual(device.restart().do("visit", hints([])).game.rows, [TWO[0]]);
    device.midnight();
    assert.deepEqual(device.restart().do("visit", CHALLENGE).game.rows, [LOST[0]]);
  });

  scene("a word that Tilewise drew is never the game of a link, nor played twice", (tab) => {
    tab.do("deal", CHALLENGE).do("enter", { guess: "watch", pattern: "22222" });
    assert.deepEqual([tab.do("deal", CHALLENGE).game.rows, tab.do("visit", CHALLENGE).game.rows], [[], []]);
  });

  scene("a finished game from a picture counts only once it is claimed", (tab, device) => {
    tab.play(TWO[0]).do("load", { rows: OTHERS_WIN });
    assert.deepEqual([tab.game.rows, tab.stored.unclaimed, listed(tab)], [OTHERS_WIN, true, []]);
    assert.deepEqual([tab.do("goHome").game.rows, device.restart().game.rows], [[TWO[0]], [TWO[0]]]);
    const mine = device.restart().do("load", { rows: WON }).do("claim");
    assert.deepEqual([listed(mine), withRows(mine).filter(isUnfinished)], [["Wordle 1,657 won 3"], []]);
  });

  scene("a picture carries on today's game, whichever is on screen", (tab) => {
    tab.play(TWO[0]).do("newGame").do("load", { rows: TWO });
    assert.deepEqual([tab.game.rows, withRows(tab).length], [TWO, 1]);
  });
});

describe("an old address never overrules the player", () => {
  scene("a bookmark of the empty board has today's game and today's choices", (tab, device) => {
    const bookmark = tab.choose({ hintsOnly: true }).address;
    tab.choose({ hard: true });
    device.midnight();
    assert.deepEqual(
      [device.restart().link(bookmark).game.hard, device.restart().link("v=1&hints=1").game.hard],
      [true, true],
    );
    device
      .restart()
      .play(...TWO)
      .choose({ hintsOnly: false });
    const { rows, hard, hintsOnly } = device.restart().link(bookmark).game;
    assert.deepEqual([rows, hard, hintsOnly], [TWO, true, false]);
  });

  scene("a bookmark does not bring back a setting that was turned off", (tab) => {
    const bookmark = tab.choose({ hard: true, strategy: "entropy" }).address;
    const { hard, strategy } = tab.choose({ hard: false, strategy: "best" }).link(bookmark).game;
    assert.deepEqual([hard, strategy], [false, "best"]);
  });

  scene("a bookmark of another game opens today's game of it", (tab, device) => {
    const bookmark = tab.choose({ game: "fibble" }).address;
    tab.choose({ game: "wordle" }).link(bookmark).play(TWO[0]);
    assert.deepEqual(
      [device.restart().link(bookmark).game.game, device.tabs[0].game.rows],
      ["fibble", [TWO[0]]],
    );
    device.midnight();
    assert.deepEqual([device.restart().game.game, device.tabs[0].link(bookmark).game.rows], ["wordle", []]);
  });

  scene("a bookmark from another device brings the settings that were never chosen here", (tab) => {
    assert.equal(tab.link("v=1&hard=1&pool=everyday").game.hard, true);
  });

  scene("a bookmark of a game opens that game with its date, and leads to today's", (tab, device) => {
    const bookmarks = [tab.play(TWO[0]).address, tab.choose({ hard: true }).play(...WON.slice(1)).address];
    device.midnight();
    device.restart().play("crane:00000");
    for (const bookmark of bookmarks) {
      const { game, model } = device.restart().link(bookmark);
      assert.deepEqual(
        [game.rows, calendarOf(model).day, isFromEarlierDay(model)],
        [WON, "2026-01-01", true],
      );
      assert.deepEqual(device.tabs[0].do("arrive").game.rows, ["crane:00000"]);
    }
    assert.deepEqual(listed(device.restart()), ["Wordle 1,657 won 3"]);
  });

  scene("somebody's link is not taken for an earlier game with the same opener", (tab, device) => {
    const bookmark = tab.play(TWO[0]).address;
    tab.play(...WON.slice(1));
    device.midnight();
    assert.deepEqual(tab.link(`v=1&rows=${TWO[0]}`).game.rows, [TWO[0]]);
    assert.deepEqual(tab.link(bookmark, { asNew: true }).game.rows, [TWO[0]]);
  });

  for (const bookmark of ["v=1&hints=1", "v=1&pool=everyday&hints=1", "v=1&list=original&hints=1"])
    scene(`with no choice of mine, the hints of ${bookmark} last into tomorrow`, (tab, device) => {
      tab.link(bookmark).play(...WON);
      device.midnight();
      assert.deepEqual(
        [tab.do("arrive").game.rows, tab.game.hintsOnly, device.restart().game.hintsOnly],
        [[], true, true],
      );
      assert.equal(device.restart().choose({ hintsOnly: false }).do("arrive").game.hintsOnly, false);
    });

  for (const address of ["v=1&pool=everyday", "v=1&strategy=entropy"])
    scene(`after a win at ${address}, Settings shows the choice for the next game`, (tab, device) => {
      tab
        .link(address)
        .play(...WON)
        .choose({ hard: true });
      const next = device.restart();
      assert.deepEqual([next.game.rows, next.game.hard, settingsOf(next.model).hard], [WON, false, true]);
      assert.equal(next.do("newGame").game.hard, true);
    });

  scene("the game that I chose last is there after a restart", (tab, device) => {
    tab.play(...TWO).choose({ game: "nerdle" });
    assert.deepEqual([device.restart().game.game, offeredGame(device.tabs[0].model).rows], ["nerdle", TWO]);
  });

  scene("rows are not offered to today's game after Resume, or once today's is over", (tab, device) => {
    const { id } = tab.play(...TWO).stored;
    device.midnight();
    assert.deepEqual(strayRows(tab.do("arrive").do("resume", { id }).play("might:02222").model), []);
    device.midnight();
    tab.do("arrive").play(...WON);
    assert.deepEqual(strayRows(tab.do("reopen", { id }).play("night:02222").model), []);
  });

  scene("a win that repeats yesterday's opener can still move to today's game", (tab, device) => {
    tab.play(WON[0]);
    device.midnight();
    assert.deepEqual(strayRows(tab.play(...WON).model), WON);
  });

  scene("Undo leaves an earlier day's win alone", (tab, device) => {
    const bookmark = tab.play(...TWO).address;
    tab.play(WON[2]);
    device.midnight();
    assert.deepEqual([canUndo(tab.model), tab.do("undo").game.rows], [false, WON]);
    const bookmarked = device.restart().link(bookmark);
    assert.deepEqual([canUndo(bookmarked.model), bookmarked.game.rows], [false, WON]);
  });

  scene("yesterday's game keeps its date through a new row, which can move to today's", (tab, device) => {
    const { id } = tab.play(...TWO).stored;
    device.midnight();
    tab.play("crane:01000");
    assert.deepEqual([isFromEarlierDay(tab.model), rowsOfToday(tab.model)], [true, ["crane:01000"]]);
    tab.do("moveToToday");
    assert.deepEqual(
      [tab.game.rows, tab.stored.day, tab.model.games[id].rows],
      [["crane:01000"], "2026-01-02", TWO],
    );
  });
});

describe("Undo stays inside one game", () => {
  const undoAll = (tab) => [1, 2, 3, 4, 5].reduce((each) => each.do("undo"), tab);

  for (const overnight of [true, false])
    for (const rows of [["crane:00000"], []])
      scene(
        `it never reaches a win, ${overnight ? "overnight" : "that day"}, after ${rows.length} rows`,
        (tab, device) => {
          tab.play(...WON);
          if (overnight) device.midnight();
          undoAll(tab.do("newGame").play(...rows));
          assert.deepEqual(
            [tab.game.rows, canUndo(tab.model), listed(tab)],
            [[], false, ["Wordle 1,657 won 3"]],
          );
        },
      );

  scene(
    "it takes back the tap that left an unfinished game, but not after a row or a night",
    (tab, device) => {
      const { id } = tab.play(...TWO).stored;
      assert.equal(tab.do("newGame").do("undo").stored.id, id);
      assert.deepEqual(undoAll(tab.do("newGame").play("crane:00000")).model.games[id].rows, TWO);
      tab.do("resume", { id }).do("newGame");
      device.midnight();
      assert.deepEqual([undoAll(tab).game.rows, tab.model.games[id].rows], [[], TWO]);
    },
  );

  scene("a game that was left by a slip is offered", (tab) => {
    assert.deepEqual(offeredGame(tab.play(...WON).do("newGame").model).rows, WON);
  });
});
