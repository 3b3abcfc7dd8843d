/** Clues without rows: for when you know the letters, but not the guesses that showed them. */

import { useState } from "../../../vendor/preact.js";
import { hasClues } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { say, sayCount } from "../../messages.js";
import { replaceGame } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { dispatch, getState, isConcealed, live } from "../../state/store.js";
import { Problem, Result, useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { useSheet } from "../../ui/sheet.js";

const NO_CLUES = { gray: "", green: "", yellow: "" };
const NAMED_WORDS = 12;

export function Clues() {
  return live.game.boards > 1 ? (
    <p class="muted">{say("Clues need a game with one board.")}</p>
  ) : (
    <CluesForm />
  );
}

function CluesForm() {
  const { game } = live;
  const { close, signal } = useSheet();
  const [clues, setClues] = useState(() => {
    const { gray, green, yellow } = game;
    return { gray, green, yellow, ...getState().stored.typedClues };
  });
  const request = { game: gameRequest({ ...game, ...clues }), limit: NAMED_WORDS };
  const preview = useAsk("game.status", request);

  /** @param {typeof NO_CLUES} chosen */
  const use = ({ gray, green, yellow }) => {
    replaceGame({ gray: gray.trim(), green: green.trim(), yellow: yellow.trim(), typedClues: null });
    close();
  };
  /**
   * Clues that Python refuses never reach the game, and the preview says why.
   * @param {Event} event
   */
  const onSubmit = async (event) => {
    event.preventDefault();
    if (await ask("game.status", request, { signal }).catch(() => null)) use(clues);
  };
  /**
   * What is typed is kept with the game, so that closing the sheet does not lose it.
   * @param {Partial<typeof NO_CLUES>} change
   */
  const type = (change) => {
    const typed = { ...clues, ...change };
    setClues(typed);
    dispatch({ type: "typeClues", clues: Object.values(typed).join("") || hasClues(game) ? typed : null });
  };
  /** @type {[keyof typeof NO_CLUES, string, string][]} */
  const boxes = [
    ["gray", say("{term.Grey} letters"), say("Not in the word, as in aistn.")],
    ["green", say("{term.Green} letters"), say("Each with its slot, from 1: e4, r5.")],
    ["yellow", say("{term.Yellow} letters"), say("Each with the slots where it is not: r12, f3.")],
  ];
  return (
    <form class="stack" onSubmit={onSubmit}>
      {boxes.map(([colour, label, help]) => (
        <Field key={colour} label={label} help={help}>
          {(link) => (
            <LetterBox {...link} initial={clues[colour]} onChange={(text) => type({ [colour]: text })} />
          )}
        </Field>
      ))}
      <Result work={preview}>{({ boards }) => <WordsLeft {...boards[0]} />}</Result>
      <div class="cluster">
        <button type="submit" class="button primary">
          {say("Use these clues")}
        </button>
        {hasClues(game) && <Button onClick={() => use(NO_CLUES)}>{say("Remove the clues")}</Button>}
      </div>
    </form>
  );
}

/** @param {import("../../solver/replies.js").BoardStatus} props */
function WordsLeft({ count, candidates }) {
  if (!count) return <Problem error={say("No word on this list fits.")} />;
  if (isConcealed(live)) return null;
  const words = [...candidates.map(({ word }) => word), ...(count > candidates.length ? ["…"] : [])].join(
    " ",
  );
  return (
    <p class="callout">{sayCount("{count} word: {words}", "{count} words: {words}", count, { words })}</p>
  );
}
