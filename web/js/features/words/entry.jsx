/** A word's entry: its meanings, and whether it has been the answer. */

import { useState } from "../../../vendor/preact.js";
import { numberOf } from "../../game/days.js";
import { guessOf, normalize } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { listOf, say, sentences } from "../../messages.js";
import { playWord } from "../../state/entry.js";
import { live } from "../../state/store.js";
import { Result, useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { longDate } from "../../ui/format.js";
import { openSheet, useSheet } from "../../ui/sheet.js";

/** @typedef {import("../../solver/replies.js").Entry} Entry */

const SHOWN_SENSES = 4;
const LATELY_DAYS = 365;

/** @param {string} [tapped] A word on screen. Without one, the player types a word or picks one of their rows. */
export const openEntry = (tapped) =>
  tapped
    ? openSheet({ title: capital(tapped) }, <TappedWord word={tapped} />)
    : openSheet({ title: say("Look up a word") }, <LookUp />);

/** @param {string} word An empty one asks nothing. */
export const useEntry = (word) =>
  useAsk("lexicon.look_up", word ? { game: gameRequest(live.game), word } : null);

/** @param {{word: string}} props */
const TappedWord = ({ word }) => (
  <>
    <WordEntry word={word} />
    <PlayButton word={word} />
  </>
);

function LookUp() {
  const { length, rows } = live.game;
  const [word, setWord] = useState("");
  // A new key gives the box the word that was picked.
  const [picks, setPicks] = useState(0);
  /** @param {string} played */
  const pick = (played) => {
    setWord(played);
    setPicks(picks + 1);
  };
  return (
    <>
      <Field label={say("Word")} help={say("What it means, and whether it has been the answer.")}>
        {(link) => (
          <LetterBox
            key={picks}
            {...link}
            class="word"
            initial={word}
            onChange={(text) => setWord(normalize(text))}
          />
        )}
      </Field>
      <div class="cluster">
        {[...new Set(rows.map(guessOf))].map((played) => (
          <Button key={played} kind="small" onClick={() => pick(played)}>
            {capital(played)}
          </Button>
        ))}
      </div>
      {[...word].length < length ? (
        <p class="muted">{say("Type a word of {length} letters.", { length })}</p>
      ) : (
        <WordEntry word={word} />
      )}
    </>
  );
}

/** @param {{word: string}} props */
const WordEntry = ({ word }) => (
  <Result work={useEntry(word)}>
    {(entry) => (
      <>
        <Meanings entry={entry} most={SHOWN_SENSES} />
        <PastUses {...entry} />
      </>
    )}
  </Result>
);

/**
 * Closes its sheet, and plays the word.
 * @param {{word: string, kind?: string, children?: import("preact").ComponentChildren}} props
 */
export function PlayButton({ word, kind = "primary", children }) {
  const { close } = useSheet();
  const label = say("Play {word}", { word: capital(word) });
  const play = () => {
    close();
    playWord(word);
  };
  return (
    <Button kind={kind} aria-label={children ? label : undefined} onClick={play}>
      {children ?? label}
    </Button>
  );
}

/** @param {{entry: Entry, most: number}} props */
export function Meanings({ entry: { word, known, senses }, most }) {
  if (!senses?.length)
    return (
      <p class="muted">
        {sentences(
          senses
            ? say("Our dictionary does not have {word}.", { word: capital(word) })
            : say("Our dictionary is for the English lists, so it lacks {word}.", { word: capital(word) }),
          known ? say("The game accepts it.") : say("It is not on the word list."),
        )}
      </p>
    );
  return (
    <div class="stack">
      {senses.slice(0, most).map(({ part, text, of }) => (
        <p>
          <i class="muted">
            {of === word
              ? partName(part)
              : say("{part}, from {stem}", { part: partName(part), stem: capital(of) })}
          </i>{" "}
          <span lang="en">{text}</span>
        </p>
      ))}
      {document.documentElement.lang !== "en" && <p class="muted small">{say("Meanings are in English.")}</p>}
    </div>
  );
}

/** @param {string} part */
const partName = (part) =>
  ({
    noun: say("noun"),
    verb: say("verb"),
    adjective: say("adjective"),
    adverb: say("adverb"),
    interjection: say("interjection"),
    preposition: say("preposition"),
    pronoun: say("pronoun"),
    conjunction: say("conjunction"),
    determiner: say("determiner"),
  })[part] ?? part;

/** @param {Entry} props */
function PastUses({ used, until }) {
  if (!used || !until) return null;
  const days = used.map(({ date, number }) =>
    say("{date} (puzzle {number})", { date: longDate(date), number }),
  );
  const puzzle = numberOf(live.game.date || live.model.today);
  const isRecent = used.some(({ number }) => puzzle - number <= LATELY_DAYS);
  return (
    <p class="callout">
      <b>
        {days.length
          ? say("It was the answer on {days}.", { days: listOf(days) })
          : say("Not among the past answers.")}
      </b>{" "}
      {sentences(
        isRecent && say("A word that was the answer lately is unlikely to come again soon."),
        say("Tilewise knows the answers up to {date}, and those of your own games since.", {
          date: longDate(until),
        }),
      )}
    </p>
  );
}
