/** The sheet that starts a practice game. */

import { useState } from "../../../vendor/preact.js";
import { usesHistory, usualList } from "../../game/lists.js";
import { supports } from "../../game/presets.js";
import { GAMES } from "../../game/settings.js";
import { say, sayCount, sentences } from "../../messages.js";
import { isUnfinished, latest } from "../../model/games.js";
import { act, freshGame } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { Segmented, Toggle } from "../../ui/controls.js";
import { report } from "../../ui/notices.js";
import { useSheet } from "../../ui/sheet.js";
import { runFeature } from "../loader.js";

/** @typedef {import("../../game/game.js").Game} Game */

/** An opponent is named by its number of boards, and this one is Absurdle's. */
const ADVERSARY = 0;

/** @param {{deal: (game: Game, signal: AbortSignal) => Promise<void>}} props */
export function Setup({ deal }) {
  const { close, signal } = useSheet();
  const [usual] = useState(freshGame);
  const [boards, setBoards] = useState(usual.absurdle ? ADVERSARY : usual.boards);
  const [hard, setHard] = useState(usual.hard || usual.ultra);
  // Python may still be loading, so the button says that it is at work.
  const [isStarting, setStarting] = useState(false);
  const last = latest(live.model, ({ kind, played }) => kind === "practice" && played);
  const play = async () => {
    setStarting(true);
    await deal(gameFor(usual, boards, hard), signal).then(close, report);
    setStarting(false);
  };
  /** @param {() => unknown} run */
  const leaving = (run) => () => {
    close();
    run();
  };
  return (
    <>
      {supports(usual, "boards") && (
        <Segmented
          label={say("Play against")}
          options={opponents(usual)}
          value={boards}
          onChange={setBoards}
        />
      )}
      <p class="muted">{describe(usual, boards)}</p>
      {boards <= 1 && supports(usual, "hard") && (
        <Toggle
          label={usual.ultra ? say("Ultra hard mode") : say("Hard mode")}
          value={hard}
          onChange={setHard}
        />
      )}
      <div class="cluster">
        <Button kind="primary" disabled={isStarting} onClick={play}>
          {isStarting ? say("Starting…") : say("Play")}
        </Button>
        {last && last.id !== live.model.shown && isUnfinished(last) && (
          <Button onClick={leaving(() => act({ type: "resume", id: last.id }))}>
            {say("Resume the last one")}
          </Button>
        )}
        <Button onClick={leaving(() => runFeature("share", "open", "practice"))}>
          {say("Set {term.a_word} for a friend")}
        </Button>
      </div>
    </>
  );
}

/**
 * @param {Game} usual
 * @returns {[number, string][]}
 */
function opponents({ boards }) {
  /** @type {[number, string][]} */
  const named = [
    [1, say("One word")],
    [2, say("Two")],
    [4, say("Four")],
    [8, say("Eight")],
    [ADVERSARY, GAMES.absurdle.title],
  ];
  return named.some(([each]) => each === boards) ? named : [...named, [boards, String(boards)]];
}

/**
 * @param {Game} usual
 * @param {number} boards
 */
function describe(usual, boards) {
  if (boards === ADVERSARY)
    return say(
      "The adversary has no word. It dodges every guess for as long as it can, and you have no limit.",
    );
  return sentences(
    supports(usual, "boards")
      ? sayCount(
          "Tilewise picks a likely word at random.",
          "Tilewise picks {count} likely words at random, and each guess goes to all.",
          boards,
        )
      : say("Tilewise picks an answer at random, and replies to your guesses as {game} would.", {
          game: GAMES[usual.game].title,
        }),
    say("Hints are at hand, and a review comes at the end."),
  );
}

/**
 * @param {Game} usual
 * @param {number} boards
 * @param {boolean} hard
 * @returns {Game}
 */
function gameFor(usual, boards, hard) {
  const absurdle = boards === ADVERSARY;
  // With every accepted word to hide behind, the adversary would end on one that nobody knows.
  const isWideList = usesHistory(usual) || usual.list === usualList("", usual.length);
  return {
    ...usual,
    list: absurdle && isWideList ? usualList("absurdle", usual.length) : usual.list,
    boards: boards || 1,
    absurdle,
    hard: hard && boards <= 1,
    ultra: usual.ultra && hard && boards <= 1,
    guesses: boards === usual.boards ? usual.guesses : null,
  };
}
