/** The cards, and the hints that they have given. On a phone's main screen, styles leave one hint and one row of cards. */

import { useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { numberOf } from "../../game/days.js";
import { guessOf, hasClues, openBoards } from "../../game/game.js";
import { say, sentences } from "../../messages.js";
import { askAgain } from "../../state/actions.js";
import { getState, live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { confirmSheet } from "../../ui/sheet.js";
import { classes } from "../../ui/styles.js";
import { isSettledRow, Misfit } from "./colours.js";
import { hintAt, take, useHand } from "./hand.js";
import { titleOf } from "./kinds.js";
import { followsPuzzle, isLooking, knownAnswers, puzzleDay, puzzleWord, setOtherPuzzle } from "./word.js";

/** @typedef {import("./hand.js").Card} Card */
/** @typedef {import("./hand.js").Hand} Hand */

export function Cards() {
  const hand = useHand();
  const { hints, cards, misfit, error } = hand;
  // A tap on an open card brings its hint back, until the next one is taken.
  const [recalled, setRecalled] = useState({ kind: "", count: 0 });
  const isRecalled = (/** @type {Card["hint"]} */ hint) =>
    hint?.kind === recalled.kind && recalled.count === hints.length;
  const current = hints.findLast(isRecalled) ?? hints.at(-1);
  const latest = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => latest.current?.scrollIntoView({ block: "nearest" }), [current?.text]);
  if (misfit !== null && isSettledRow(misfit)) return <Misfit word={guessOf(live.game.rows[misfit])} />;
  return (
    <div class={classes("hints", hints.length > 0 && "has-hints")}>
      <Boards board={hand.board} />
      <p class="hints-source">{error ? error.message : sourceOf(hand)}</p>
      {error ? (
        <Button kind="small hints-aside" onClick={askAgain}>
          {say("Try again")}
        </Button>
      ) : (
        <OtherSite />
      )}
      <div class="hints-cards" role="group" aria-label={say("Hints to choose from")}>
        {cards.map((card) => (
          <CardButton
            key={card.kind}
            card={card}
            isCurrent={card.kind === current?.kind}
            onTap={() =>
              card.hint ? setRecalled({ kind: card.kind, count: hints.length }) : open(card, hand.board)
            }
          />
        ))}
      </div>
      <ol class="hints-taken" aria-label={say("Your hints")} aria-live="polite">
        {hints.map((hint) => (
          <li
            key={hint.text}
            ref={hint === current ? latest : undefined}
            class={classes(hint === current && "current")}
            data-hint={hint.kind}
          >
            <small>{captionOf(hint.kind, hand.board)}</small>
            <p>{hint.text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

/**
 * What the hints go by. It is said here once, and no hint repeats it.
 * @param {Hand} hand
 */
function sourceOf({ cards, isSettled }) {
  const { game, stored } = live;
  if (isLooking.value) return say("Getting the hints ready…");
  if (followsPuzzle.value)
    return say("Hints for Wordle {number}. Tap any card.", { number: numberOf(puzzleDay.value) });
  if (game.secret) return say("Hints for your friend’s {term.word}. Tap any card.");
  if (knownAnswers.value.length) return say("Every hint is true of the hidden {term.word}. Tap any card.");
  const isBegun = game.rows.length > 0 || hasClues(game);
  const isMissing = puzzleDay.value && !stored.otherPuzzle;
  const why = game.absurdle
    ? say("Absurdle has no fixed answer.")
    : isMissing
      ? say("This site doesn’t have the word of Wordle {number}.", { number: numberOf(puzzleDay.value) })
      : say("Tilewise doesn’t know your {term.word}.");
  if (!isBegun) return sentences(why, say("Type your guesses, and hints will go by them."));
  const isSpent = isSettled && !cards.length;
  return sentences(
    why,
    isSpent ? say("There is nothing to add to your rows.") : say("Hints go by your rows."),
  );
}

/**
 * @param {string} kind
 * @param {number | null} board
 */
function captionOf(kind, board) {
  const title = titleOf(kind);
  if (followsPuzzle.value)
    return say("Wordle {number} · {title}", { number: numberOf(puzzleDay.value), title });
  return live.game.boards > 1 ? say("Board {board} · {title}", { board: (board ?? 0) + 1, title }) : title;
}

/** One tap says that the game is another site's, and one takes it back. */
function OtherSite() {
  if (!puzzleWord.value) return null;
  const isOther = live.stored.otherPuzzle;
  return (
    <Button kind="small quiet hints-aside" onClick={() => setOtherPuzzle(!isOther)}>
      {isOther
        ? say("It is Wordle {number}", { number: numberOf(puzzleDay.value) })
        : say("I play another site")}
    </Button>
  );
}

/** @param {{board: number | null}} props */
function Boards({ board }) {
  const open = openBoards(live.game);
  if (open.length < 2) return null;
  return (
    <select
      class="hints-aside"
      aria-label={say("The board to hint at")}
      value={board ?? open[0]}
      onChange={({ currentTarget }) => hintAt(Number(currentTarget.value))}
    >
      {open.map((each) => (
        <option key={each} value={each}>
          {say("Board {board}", { board: each + 1 })}
        </option>
      ))}
    </select>
  );
}

/** @param {{card: Card, isCurrent: boolean, onTap: () => unknown}} props */
function CardButton({ card, isCurrent, onTap }) {
  const { kind, hint, tells, isWaiting } = card;
  const face = faceOf(card);
  return (
    <button
      type="button"
      class={classes(
        "hints-card",
        hint && "open",
        isCurrent && hint && "current",
        tells?.startsWith("what_") && "answered",
      )}
      data-card={kind}
      aria-busy={isWaiting}
      onClick={() => isWaiting || onTap()}
    >
      <span>{titleOf(kind)}</span>
      {face && [" ", hint ? <b>{face}</b> : <small>{face}</small>]}
    </button>
  );
}

/**
 * What a card shows under its title.
 * @param {Card} card
 */
function faceOf({ hint, tells, isWaiting }) {
  if (isWaiting) return "…";
  if (tells === "what_rows_show") return say("in your rows");
  if (tells === "what_hints_show") return say("in your hints");
  if (tells === "a_definition") return say("definition");
  if (typeof hint?.value === "boolean") return hint.value ? say("Yes") : say("No");
  return capital(String(hint?.value ?? ""));
}

/**
 * @param {Card} card
 * @param {number | null} board
 */
async function open({ kind, tells }, board) {
  const { stored } = getState();
  const word = knownAnswers.peek().join();
  if (board === null || (tells === "the_word" && !(await confirmSheet(questionBefore(kind))))) return;
  if (getState().stored.id === stored.id && knownAnswers.peek().join() === word) take(kind, board);
}

/** @param {string} kind */
function questionBefore(kind) {
  const no = say("Keep trying");
  if (kind === "answer")
    return {
      title: say("Show the answer?"),
      text: say("You cannot unsee it."),
      yes: say("Show the answer"),
      no,
    };
  if (kind === "likely")
    return {
      title: say("Show the likely answers?"),
      text: say("Yours is probably among them."),
      yes: say("Show them"),
      no,
    };
  const text = say("With what you know already, this card gives the {term.word} away.");
  return { title: say("Open this card?"), text, yes: say("Open it"), no };
}
