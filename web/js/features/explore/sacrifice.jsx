/** Sacrifice words: guesses that are played to test letters, not to win. */

import { useState } from "../../../vendor/preact.js";
import { hasClues } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { formatNumber, say } from "../../messages.js";
import { live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { capital, face } from "../../ui/capitals.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { Table } from "../../ui/figures.js";
import { PlayButton } from "../words/entry.js";

const SHOWN = 30;

export function TestLetters() {
  const { game } = live;
  const [letters, setLetters] = useState("");
  const [positions, setPositions] = useState("");
  const canAsk = Boolean((letters + positions).trim() || game.rows.length || hasClues(game));
  const request = { game: gameRequest(game), options: { pool: game.pool }, letters, positions, limit: SHOWN };
  const work = useAsk("explore.sacrifice", canAsk && request);
  return (
    <>
      <p class="muted small">{say("A guess that cannot win may still settle several letters at once.")}</p>
      <div class="explore-pair">
        <Field label={say("Letters to test")}>
          {(link) => <LetterBox {...link} placeholder="hml" onChange={setLetters} />}
        </Field>
        <Field label={say("In these slots")}>
          {(link) => <LetterBox {...link} placeholder="h1, t5" onChange={setPositions} />}
        </Field>
      </div>
      {canAsk ? (
        <Result work={work}>{(found) => <Ranking {...found} />}</Result>
      ) : (
        <p class="muted">
          {say("Type the letters to test. Once you have played a row, they are found for you.")}
        </p>
      )}
    </>
  );
}

/** @param {import("../../solver/replies.js").Sacrifices} props */
function Ranking({ unit, suggestions }) {
  const inBits = unit === "bits";
  const useful = suggestions.filter(({ score }) => score > 1e-9);
  if (!useful.length)
    return (
      <p class="muted">
        {inBits ? say("There is nothing left to test.") : say("No guess that is allowed has these letters.")}
      </p>
    );
  const rows = useful.map(({ word, tests, score }) => [
    <PlayButton word={word} kind="small word">
      {face(word)}
    </PlayButton>,
    tests === word ? say("every letter") : [...capital(tests)].join(" "),
    inBits ? formatNumber(score, ".2f") : score,
  ]);
  return (
    <Table
      headings={[say("Play"), say("Tests"), inBits ? say("Bits") : say("Points")]}
      rows={rows}
      caption={
        inBits
          ? say("These best tell the words left apart. Each bit halves them, on average.")
          : say("A point for each letter and each slot")
      }
    />
  );
}
