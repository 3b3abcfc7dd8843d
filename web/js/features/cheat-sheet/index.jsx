/** The cheat sheet: what to play after each colouring of the player's opener, to keep or to print. */

import { useState } from "../../../vendor/preact.js";
import { isDaily } from "../../game/days.js";
import { guessOf } from "../../game/game.js";
import { gameRequest, optionsRequest } from "../../game/request.js";
import { say, sayCount, sentences } from "../../messages.js";
import { emptyOf, ownOpener } from "../../model/games.js";
import { getState, live } from "../../state/store.js";
import { Problem, useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { longDate, percent } from "../../ui/format.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { MiniRow, Word } from "../../ui/tiles.js";
import { listTitle } from "../../views/header.js";

/** @typedef {import("../../game/game.js").Game} Game */

await loadStyles(new URL("cheat-sheet.css", import.meta.url));

export function open() {
  const state = getState();
  const opener = ownOpener(state) || guessOf(state.game.rows[0] ?? "");
  openSheet({ title: say("Cheat sheet"), wide: true }, <CheatSheet game={state.game} firstOpener={opener} />);
}

/** @param {{game: Game, firstOpener: string}} props With no opener, the solver chooses one. */
function CheatSheet({ game, firstOpener }) {
  const [opener, setOpener] = useState(firstOpener);
  const isWhole = !opener || [...opener].length === game.length;
  const empty = gameRequest(emptyOf(game));
  const checked = useAsk("game.check", isWhole && opener !== "" && { game: empty, word: opener });
  const request = isWhole && { game: empty, options: optionsRequest(game), opener };
  const { result, error, waiting } = useAsk("lab.cheat_sheet", request, { early: true });
  return (
    <div class="stack cheat-sheet">
      <div class="cheat-controls">
        <Field label={say("Opener")}>
          {(link) => (
            <LetterBox
              {...link}
              class="word"
              initial={firstOpener}
              placeholder={say("our choice")}
              onChange={(text) => setOpener(text.trim())}
            />
          )}
        </Field>
        <Button kind="primary" disabled={waiting || !result} onClick={() => window.print()}>
          {say("Print")}
        </Button>
      </div>
      {!isWhole && (
        <p class="muted">{say("Type {term.a_word} of {length} {term.letters}.", { length: game.length })}</p>
      )}
      {error && <Problem error={error} />}
      {!error && checked.result?.known === false && (
        <Problem
          error={say("{opener} is not on the {term.word} list, so the game may refuse it.", {
            opener: capital(opener),
          })}
        />
      )}
      {waiting && !result && <p>{say("Working…")}</p>}
      {result && <Replies sheet={result} game={game} />}
    </div>
  );
}

/** @param {{sheet: import("../../solver/replies.js").CheatSheet, game: Game}} props */
function Replies({ sheet: { opener, colourings, replies }, game }) {
  const Row = live.look.Row ?? MiniRow;
  return (
    <>
      <p>{instructions(opener, game)}</p>
      {replies.length < colourings && (
        <progress aria-label={say("Colourings worked out")} value={replies.length} max={colourings} />
      )}
      <ol class="cheat-replies" style={{ "--letters": game.length }}>
        {replies.map(({ pattern, guess, chance, plausible }) => (
          <li key={pattern}>
            <Row guess={opener} pattern={pattern} />
            <Word word={guess} />
            <span class="muted">
              <span class="cheat-chance">{percent(chance)} · </span>
              {sayCount("{count} {term.word}", "{count} {term.words}", plausible)}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

/**
 * On paper nothing else says which rules and words the sheet is for.
 * @param {string} opener
 * @param {Game} game
 */
const instructions = (opener, game) =>
  sentences(
    say("Play {opener}, find your colours, and play the {term.word} beside them.", {
      opener: capital(opener),
    }),
    say("The likeliest come first."),
    game.ultra ? say("It keeps to ultra hard mode.") : game.hard && say("It keeps to hard mode."),
    isDaily(game) && game.day
      ? say("Made for {date}.", { date: longDate(game.day) })
      : say("Word list: {list}.", { list: listTitle(game.list) }),
  );
