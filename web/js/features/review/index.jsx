/** The ways into a review: the game on the board, a saved game, and a friend's link. */

import { computed, useState } from "../../../vendor/preact.js";
import { foundWords, miscoloured } from "../../game/colours.js";
import { guessLimit, isSolved } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { say } from "../../messages.js";
import { outcomeOf } from "../../model/games.js";
import { act } from "../../state/actions.js";
import { getState, isConcealed, live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { oneAtATime } from "../../ui/work.js";
import { answersOf } from "../links/secrets.js";
import { Endings, WholeGameForm } from "./forms.js";
import { FriendsReview, OwnReview } from "./friend.js";
import { keepFriendsGame } from "./friends.js";
import { giveHeadStart, requestFor } from "./request.js";
import { DifficultyLookUp } from "./yardstick.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {(answers?: string[]) => void} Begin Starts the review of the game on the board. */

await loadStyles(new URL("review.css", import.meta.url));

/** A win on one board is often followed by its review, so Python starts on that at once. */
export function start() {
  const next = oneAtATime();
  const wonGame = () =>
    live.game.boards === 1 && isSolved(live.game) && JSON.stringify(requestFor(live.stored));
  computed(wonGame).subscribe((isWon) => {
    const signal = next();
    if (isWon) giveHeadStart(getState().stored, signal);
  });
}

/** Review the game on the board. */
export const open = () => openSheet({ title: say("Review") }, <BoardReview />);

/**
 * Review a saved game.
 * @param {StoredGame} stored
 * @param {string[]} answers
 */
export const openSaved = (stored, answers) =>
  openSheet({ title: say("Review") }, <OwnReview stored={{ ...stored, answers }} />);

/**
 * Show the review that a friend has sent.
 * @param {import("../links/link.js").Link} link
 */
export const openLink = (link) =>
  openSheet({ title: say("A friend’s game") }, <FriendsReview theirs={keepFriendsGame(link)} />);

/** @param {string[]} [named] */
function gameOnBoard(named) {
  const { game, stored } = getState();
  return { ...stored, answers: named ?? (game.referee ? answersOf(game) : stored.answers) };
}

/** A hidden answer stays hidden until it is asked for, even after a loss. */
function isReady() {
  const { game, stored } = getState();
  if (isSolved(game)) return !miscoloured(game);
  return outcomeOf(stored) === "lost" && (Boolean(game.referee) || !isConcealed({ game }));
}

function BoardReview() {
  const [reviewed, setReviewed] = useState(() => (isReady() ? gameOnBoard() : null));
  if (reviewed) return <OwnReview stored={reviewed} />;
  const { game, stored } = getState();
  /** @type {Begin} */
  const begin = (answers) => setReviewed(gameOnBoard(answers));
  if (isSolved(game)) return <Miscoloured begin={begin} />;
  if (outcomeOf(stored) !== "lost") return <NotOver begin={begin} />;
  return (
    <>
      <p>{say("A review names the answer.")}</p>
      <Button kind="primary" onClick={() => begin()}>
        {say("Show the review")}
      </Button>
    </>
  );
}

/** @param {{begin: Begin}} props */
function Miscoloured({ begin }) {
  const mend = () => {
    act({ type: "fillColours", answers: foundWords(getState().game) });
    begin([]);
  };
  return (
    <>
      <p>{say("Some colours do not match the {term.word} that won.")}</p>
      <Button kind="primary" onClick={mend}>
        {say("Fill in the colours")}
      </Button>
    </>
  );
}

/**
 * The best moves would spoil a game that is still on, so they take a second tap.
 * @param {{begin: Begin}} props
 */
function NotOver({ begin }) {
  const { game } = getState();
  const canColour = game.boards === 1 && !game.referee && supports(game, "clues");
  if (!game.rows.length)
    return (
      <>
        {canColour ? (
          <WholeGameForm then={() => begin([])} />
        ) : (
          <p>{say("Play a game, and its review will be here.")}</p>
        )}
        <DifficultyLookUp game={game} />
      </>
    );
  return (
    <>
      {canColour && <Endings isFull={game.rows.length >= guessLimit(game)} then={(word) => begin([word])} />}
      <p>
        {say(
          "This game is not over on the board. A review names the best moves, which could give the {term.word} away.",
        )}
      </p>
      {!isConcealed({ game }) && <Button onClick={() => begin([])}>{say("Review the rows so far")}</Button>}
    </>
  );
}
