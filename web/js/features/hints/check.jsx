/** "Check my word": whether it still fits, and which clue it breaks. */

import { useState } from "../../../vendor/preact.js";
import { gameRequest } from "../../game/request.js";
import { say } from "../../messages.js";
import { getState, live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, LetterBox } from "../../ui/controls.js";

/** The form starts with the word that is typed on the board, if it is whole. */
export function CheckWord() {
  const { game, draft } = getState();
  const [typed, setTyped] = useState([...draft].length === game.length ? draft : "");
  const [sent, setSent] = useState("");
  const isAsked = sent === typed && typed.trim() !== "";
  const check = useAsk("hints.check", isAsked && { game: gameRequest(live.game), word: typed });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    setSent(typed);
  };
  return (
    <form class="stack hints-check" onSubmit={submit}>
      <div class="hints-entry">
        <Field label={say("Check my {term.word}")}>
          {(link) => <LetterBox {...link} class="word" initial={typed} onChange={setTyped} />}
        </Field>
        <Button type="submit">{say("Check")}</Button>
      </div>
      <div class="hints-verdicts" role="status">
        <Result work={check} reveal>
          {({ verdicts }) => verdicts.map((verdict) => <Verdict key={verdict.board} {...verdict} />)}
        </Result>
      </div>
    </form>
  );
}

/** @param {import("../../solver/replies.js").Verdict} props */
const Verdict = ({ board, fits, text, reasons }) => (
  <div class={fits ? "callout" : "callout warn"}>
    <strong>
      {live.game.boards > 1 ? say("Board {board}: {verdict}", { board: board + 1, verdict: text }) : text}
    </strong>
    {reasons.map((reason) => (
      <p key={reason} class="small">
        {reason}
      </p>
    ))}
  </div>
);
