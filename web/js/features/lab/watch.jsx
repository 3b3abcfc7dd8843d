/** The Watch tab: the solver plays an answer that it is not told, row by row. */

import { useEffect, useState } from "../../../vendor/preact.js";
import { guessOf, patternsOf } from "../../game/game.js";
import { say } from "../../messages.js";
import { live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { announce } from "../../ui/notices.js";
import { MiniRow } from "../../ui/tiles.js";
import { currentSetup, requestFor } from "./setup.js";

/** @typedef {import("../../solver/replies.js").Playback} Playback */

export function Watch() {
  const [typed, setTyped] = useState("");
  const [request, setRequest] = useState(/** @type {Record<string, unknown> | null} */ (null));
  const [played, setup] = [useAsk("lab.play", request), currentSetup()];
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    // The lab writes several boards as LIGHT+WOOZY, but in an equation a plus is one of the symbols.
    setRequest({ ...requestFor(setup), answers: typed.split(/(?<=\p{L})\+/u), seed: Date.now() });
  };
  return (
    <>
      <form class="lab-start" onSubmit={onSubmit}>
        <Field label={setup.boards > 1 ? say("Answers, one a board") : say("Answer")}>
          {(link) => (
            <LetterBox
              {...link}
              placeholder={setup.absurdle ? say("the adversary") : say("a random one")}
              onChange={setTyped}
            />
          )}
        </Field>
        <Button type="submit" kind="primary">
          {say("Watch")}
        </Button>
      </form>
      <Result work={played} reveal>
        {(game) => <Game key={game.rows.join()} game={game} />}
      </Result>
    </>
  );
}

/** @param {{game: Playback}} props */
function Game({ game }) {
  useEffect(() => announce(game.ending), [game]);
  return (
    <div class="stack lab-replay">
      <div class="lab-boards">
        {game.left[0].map((_, board) => (
          <Board game={game} board={board} />
        ))}
      </div>
      <p style={{ "--turn": game.rows.length }}>
        <strong>{game.ending}</strong>
      </p>
    </div>
  );
}

/** @param {{game: Playback, board: number}} props */
function Board({ game: { rows, left }, board }) {
  const Row = live.look.Row ?? MiniRow;
  return (
    <ol aria-label={say("Board {number}", { number: board + 1 })}>
      {rows.map((row, turn) => {
        const [pattern, count] = [patternsOf(row)[board], left[turn][board]];
        return (
          pattern && (
            <li style={{ "--turn": turn }}>
              <Row guess={guessOf(row)} pattern={pattern} />
              <span class="muted small">{count ? say("{words} left", { words: count }) : say("solved")}</span>
            </li>
          )
        );
      })}
    </ol>
  );
}
