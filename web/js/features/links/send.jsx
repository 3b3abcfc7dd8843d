/** Making a link: the player's position, hints for a word that they know, or a game for a friend to play. */

import { useState } from "../../../vendor/preact.js";
import { foundWords } from "../../game/colours.js";
import { DEFAULT_GAME, isSolved } from "../../game/game.js";
import { isOwnList } from "../../game/language.js";
import { gameRequest } from "../../game/request.js";
import { RULES } from "../../game/settings.js";
import { say, sayCount } from "../../messages.js";
import { puzzleDay } from "../../model/calendar.js";
import { pick } from "../../model/objects.js";
import { isWhole } from "../../state/spelling.js";
import { getState, live } from "../../state/store.js";
import { useAsk } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, LetterBox, Segmented, Select } from "../../ui/controls.js";
import { loadStyles } from "../../ui/styles.js";
import { LADDER, LINK_CARDS, titleOf } from "../hints/kinds.js";
import { Outlets } from "./outlets.js";
import { MAX_CLUE } from "./secrets.js";

await loadStyles(new URL("links.css", import.meta.url));

/** @typedef {import("../../game/game.js").Game} Game */
/** @typedef {Exclude<import("./link.js").Link["kind"], "review">} Kind */

/** @param {{first?: Kind}} props By default it starts with the kind that suits the game on the board. */
export function LinkView({ first }) {
  const { game } = live;
  const [kind, setKind] = useState(first ?? usualKind(game));
  /** @type {[Kind, string][]} */
  const kinds = [
    ["position", say("My position")],
    ["hints", say("Hints for {term.a_word}")],
    ["practice", say("A game to play")],
  ];
  const Page = { position: PositionLink, hints: HintsLink, practice: PracticeLink }[kind];
  return (
    <>
      <Segmented
        label={say("Send")}
        options={kinds.filter(([each]) => each !== "hints" || !game.absurdle)}
        value={kind}
        onChange={setKind}
      />
      <Page game={game} />
      {isOwnList(game.list) && (
        <p class="callout small">
          {say("This game uses your own word list. The link says so, and your friend needs the same file.")}
        </p>
      )}
    </>
  );
}

/**
 * @param {Game} game
 * @returns {Kind}
 */
function usualKind(game) {
  if (game.rows.length && !isSolved(game)) return "position";
  return game.referee || game.absurdle ? "practice" : "hints";
}

/**
 * The game before its first row, without the sender's taste in strategies.
 * @param {Game} game
 * @returns {Game}
 */
const rulesOf = (game) => ({ ...DEFAULT_GAME, ...pick(game, RULES) });

/** @param {{game: Game}} props */
function PositionLink({ game }) {
  const { rows, stillPlaying, gray, green, yellow, friends } = game;
  const [level, setLevel] = useState(0);
  const steps = LADDER.map((kind, place) =>
    say("{level}. {title}", { level: place + 1, title: titleOf(kind) }),
  );
  return (
    <>
      <p>
        {isSolved(game)
          ? say("Your friend sees your rows, answer and all, after a spoiler warning.")
          : say("Your friend sees your rows after a spoiler warning.")}
      </p>
      <Select
        label={say("With hints up to")}
        options={[say("Just my rows"), ...steps].map((title, each) => [each, title])}
        value={level}
        onChange={setLevel}
      />
      <Outlets
        link={{
          kind: "position",
          game: { ...rulesOf(game), rows, stillPlaying, gray, green, yellow, friends },
          level,
        }}
      />
    </>
  );
}

/** @param {{game: Game}} props */
function PracticeLink({ game }) {
  const { answers, box } = useAnswers(game);
  const link = { kind: /** @type {const} */ ("practice"), game: rulesOf(game) };
  if (game.absurdle)
    return (
      <>
        <p>{say("Your friend plays a whole game here, against the Absurdle adversary.")}</p>
        <Outlets link={link} />
      </>
    );
  return (
    <>
      <p>{say("Your friend plays a whole game here, against {term.a_word} of your choice.")}</p>
      {box}
      {answers && <Warnings game={link.game} answers={answers} />}
      {answers && <Outlets link={{ ...link, answers }} />}
    </>
  );
}

/** @param {{game: Game}} props */
function HintsLink({ game }) {
  const { answers, box } = useAnswers(game);
  const [cards, setCards] = useState(LINK_CARDS);
  const [clue, setClue] = useState("");
  // Hard mode is the receiver's own choice.
  const rules = { ...rulesOf(game), hard: false, ultra: false };
  const taken = ["vowels", "repeats", "first", "last", "meaning", "part"].map((kind) => ({ kind }));
  const preview = useAsk(
    "hints.cards",
    answers && { game: gameRequest(rules), answer: answers, board: 0, taken },
  );
  const hints = preview.result?.given.flatMap((given) => (given ? [given.hint] : []));
  const ours = hints?.find(({ kind }) => kind === "meaning")?.text;
  return (
    <>
      {box}
      {answers && (
        <>
          <CardChoice hints={hints} cards={cards} onChange={setCards} />
          <Field label={say("A clue of your own (optional)")}>
            {(link) => (
              <input
                {...link}
                type="text"
                maxLength={MAX_CLUE}
                autocomplete="off"
                value={clue}
                onInput={({ currentTarget }) => setClue(currentTarget.value)}
              />
            )}
          </Field>
          {ours && !clue && (
            <div class="cluster">
              <Button kind="small" onClick={() => setClue(ours)}>
                {say("Start from our clue")}
              </Button>
            </div>
          )}
          <Warnings game={rules} answers={answers} clue={clue} />
          <Outlets link={{ kind: "hints", game: rules, answers, day: dayOfWord(), clue, cards }} />
        </>
      )}
    </>
  );
}

/** A word that was found belongs to its puzzle's day. */
function dayOfWord() {
  const { stored, game, model } = getState();
  return (isSolved(game) && puzzleDay(stored)) || model.today;
}

/**
 * The cards to offer, each with what the friend will read on it.
 * @param {object} props
 * @param {import("../../solver/replies.js").Hint[]} [props.hints] Absent until Python has answered.
 * @param {string[]} props.cards
 * @param {(cards: string[]) => void} props.onChange
 */
function CardChoice({ hints, cards, onChange }) {
  /** @param {string} card */
  function textOf(card) {
    if (card === "nudge") return say("Small hints and a good guess, fitted to their own rows.");
    if (card === "answer") return say("Only after they confirm.");
    const hint = hints?.find(({ kind }) => kind === card || (card === "meaning" && kind === "part"));
    return hints ? hint?.text : "…";
  }
  /** @param {string} card */
  const turn = (card) =>
    onChange(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]);
  return (
    <fieldset class="field links-cards">
      <legend>
        {live.game.boards > 1
          ? say("What your friend can open, as it reads for board 1")
          : say("What your friend can open, one tap at a time")}
      </legend>
      {LINK_CARDS.filter(textOf).map((card) => (
        <label key={card}>
          <input type="checkbox" checked={cards.includes(card)} onChange={() => turn(card)} />
          <b>{titleOf(card)}</b> <span class="muted small">{textOf(card)}</span>
        </label>
      ))}
    </fieldset>
  );
}

/**
 * A box for one answer a board, and the answers once they are whole. It starts with the words that the player has
 * found, never with a hidden one.
 * @param {Game} game
 */
function useAnswers(game) {
  const [typed, setTyped] = useState(foundWords(game).filter(Boolean).join(" "));
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const answers = words.length === game.boards && words.every(isWhole) ? words : null;
  const wanted = sayCount(
    "Type {term.a_word} of {length} {term.letters} to get the link.",
    "Type {count} {term.words} of {length} {term.letters}, one for each board, to get the link.",
    game.boards,
    { length: game.length },
  );
  const box = (
    <Field label={sayCount("The answer", "The answers", game.boards)} help={!answers && wanted}>
      {(link) => <LetterBox {...link} class="word" maxLength={400} initial={typed} onChange={setTyped} />}
    </Field>
  );
  return { answers, box };
}

/**
 * A slip in the word would cost the friend their game. The link does not wait for Python to say so.
 * @param {{game: Game, answers: string[], clue?: string}} props
 */
function Warnings({ game, answers, clue }) {
  const { result } = useAsk("links.check", { game: gameRequest(game), answers, clue });
  return (
    <div class="stack links-warnings" role="status">
      {result?.warnings.map((warning) => (
        <p key={warning} class="callout warn small">
          {warning}
        </p>
      ))}
    </div>
  );
}
