/** Whose review is on show: the player's own, a friend's behind its spoiler guard, or the two together. */

import { useState } from "../../../vendor/preact.js";
import { makeRow } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { say, sayCount } from "../../messages.js";
import { outcomeOf, viewOf } from "../../model/games.js";
import { visit } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState, live } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { Tabs } from "../../ui/controls.js";
import { Table } from "../../ui/figures.js";
import { useSheet } from "../../ui/sheet.js";
import { MiniBoard } from "../../ui/tiles.js";
import { packAnswers } from "../links/secrets.js";
import { puzzleName } from "../stats/puzzles.js";
import { InGame, resultOf, SideBySide, sideOf } from "./boards.js";
import { WordsForm } from "./forms.js";
import { friendsGamesOf, ownGameOf } from "./friends.js";
import { requestFor, useReview } from "./request.js";
import { openSend } from "./send.js";
import { Story } from "./story.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {import("./request.js").Reviewed} Reviewed */

const MOST_GRIDS = 4;

/**
 * The review of a game whose answers the player may yet name.
 * @param {StoredGame} stored
 * @returns {[Reviewed, (answers: string[]) => void]}
 */
function useOwnReview(stored) {
  const [answers, nameAnswers] = useState(/** @type {string[] | null} */ (null));
  return [useReview({ ...stored, answers: answers ?? stored.answers }), nameAnswers];
}

/** @param {{stored: StoredGame}} props */
export function OwnReview({ stored }) {
  const [reviewed, nameAnswers] = useOwnReview(stored);
  const [friend, choose] = useState(/** @type {StoredGame | null} */ (null));
  if (friend) return <Comparison mine={reviewed.stored} theirs={friend} />;
  const friends = outcomeOf(stored) === "playing" ? [] : friendsGamesOf(reviewed.stored);
  return (
    <InGame game={reviewed.game}>
      <Story name={say("You")} reviewed={reviewed} nameAnswers={nameAnswers}>
        <SendButton reviewed={reviewed} />
        {friends.map((theirs) => (
          <Button onClick={() => choose(theirs)}>
            {outcomeOf(theirs) === "won"
              ? say("Compare with a friend who won in {score}", { score: theirs.rows.length })
              : say("Compare with a friend who lost")}
          </Button>
        ))}
      </Story>
    </InGame>
  );
}

/** @param {{reviewed: Reviewed}} props */
const SendButton = ({ reviewed }) =>
  reviewed.review?.outcome === "playing" ? null : (
    <Button kind="primary" disabled={reviewed.waiting} onClick={() => openSend(reviewed)}>
      {say("Send this review")}
    </Button>
  );

/** @param {{theirs: StoredGame}} props */
export function FriendsReview({ theirs }) {
  const [areShown, setShown] = useState(false);
  const [typed, setTyped] = useState(/** @type {StoredGame | null} */ (null));
  const mine = ownGameOf(live.model, theirs, areShown) ?? typed;
  if (mine) return <Comparison mine={mine} theirs={theirs} />;
  if (areShown) return <FriendAlone theirs={theirs} compare={setTyped} />;
  return <Guard theirs={theirs} show={() => setShown(true)} />;
}

/**
 * Only what a share grid would tell. Python is not asked, so no word reaches the page.
 * @param {{theirs: StoredGame, show: () => void}} props
 */
function Guard({ theirs, show }) {
  const { close } = useSheet();
  const { model } = getState();
  const game = viewOf(model, theirs);
  const colours = theirs.rows.map((row) => row.slice(row.indexOf(":")));
  const play = () => {
    close();
    visit({ ...game, rows: [], referee: packAnswers(game.absurdle ? [] : theirs.answers) }, "practice");
  };
  return (
    <InGame game={game}>
      <p class="review-headline">{puzzleName(theirs)}</p>
      <p>
        {outcomeOf(theirs) === "won"
          ? sayCount(
              "Your friend won in {count} guess.",
              "Your friend won in {count} guesses.",
              colours.length,
            )
          : say("Your friend did not solve it.")}
      </p>
      {game.boards <= MOST_GRIDS && (
        <div class="review-grids">
          {Array.from({ length: game.boards }, (_, board) => (
            <MiniBoard rows={colours} board={board} />
          ))}
        </div>
      )}
      <p>
        {say(
          "The {term.words} are hidden, so that nothing is spoilt. Finish this puzzle, and your own review will offer the two games side by side.",
        )}
      </p>
      <div class="cluster">
        <Button kind="primary" onClick={close}>
          {say("I’ll finish it first")}
        </Button>
        <Button onClick={show}>{say("Show the {term.words}")}</Button>
        {(game.absurdle || theirs.answers.length > 0) && (
          <Button onClick={play}>{say("Play it here")}</Button>
        )}
      </div>
    </InGame>
  );
}

/**
 * A reader who played elsewhere can type their guesses. That game is compared, and not stored.
 * @param {{theirs: StoredGame, compare: (mine: StoredGame) => void}} props
 */
function FriendAlone({ theirs, compare }) {
  const reviewed = useReview(theirs);
  /** @param {string[]} guesses */
  const use = async (guesses) => {
    const mine = { ...theirs, id: "typed", rules: { ...theirs.rules, hard: false, ultra: false } };
    const game = { ...requestFor(mine), rows: [] };
    const { rows } = await ask("review.game", { game, guesses, answers: theirs.answers });
    compare({ ...mine, rows: rows.map((row) => makeRow(row.guess, [row.pattern])) });
  };
  const canColour = theirs.answers.length > 0 && !reviewed.game.absurdle && supports(reviewed.game, "groups");
  return (
    <InGame game={reviewed.game}>
      <FriendsStory reviewed={reviewed}>
        {canColour && (
          <details class="card review-typed">
            <summary>{say("Compare with your own game")}</summary>
            <WordsForm label={say("Your guesses, in order")} action={say("Compare")} use={use} />
          </details>
        )}
      </FriendsStory>
    </InGame>
  );
}

/** @param {{reviewed: Reviewed, children?: import("preact").ComponentChildren}} props */
const FriendsStory = ({ reviewed, children }) => (
  <>
    <p class="muted small">{say("This is the review that your friend saw, so “you” means them.")}</p>
    <Story name={say("Your friend")} reviewed={reviewed} nameAnswers={() => {}}>
      {children}
    </Story>
  </>
);

/** @param {{mine: StoredGame, theirs: StoredGame}} props */
function Comparison({ mine, theirs }) {
  const friend = useReview({ ...theirs, answers: theirs.answers.length ? theirs.answers : mine.answers });
  const known = mine.answers.length || mine.rules?.absurdle ? mine.answers : theirs.answers;
  const [own, nameAnswers] = useOwnReview({ ...mine, answers: known });
  const sides = [sideOf(say("You"), own), sideOf(say("Your friend"), friend)];
  /** @param {"skill" | "luck"} key */
  const scores = (key) =>
    [own, friend].map(({ review, waiting }) => (waiting ? "…" : (review?.[key] ?? "–")));
  const ownStory = (
    <Story name={say("You")} reviewed={own} nameAnswers={nameAnswers}>
      <SendButton reviewed={own} />
    </Story>
  );
  return (
    <InGame game={friend.game}>
      <p class="review-headline">{whoWon(sides)}</p>
      <SideBySide sides={sides} game={friend.game} look={friend.look} />
      <Table
        headings={[puzzleName(theirs), ...sides.map(({ name }) => name)]}
        rows={[
          [say("Result"), ...sides.map((side) => resultOf(side) || "–")],
          [say("Skill"), ...scores("skill")],
          [say("Luck"), ...scores("luck")],
        ]}
      />
      <Tabs
        pages={[
          { title: say("Their review"), view: <FriendsStory reviewed={friend} /> },
          { title: say("Your review"), view: ownStory },
        ]}
      />
    </InGame>
  );
}

/** @param {import("./boards.js").Side[]} sides The player's, then the friend's. */
function whoWon(sides) {
  if (sides.some(({ outcome }) => outcome === "playing")) return say("Your two games, side by side.");
  const [own, other] = sides.map(({ outcome, rows }) => (outcome === "won" ? rows.length : 0));
  if (!own && !other) return say("This one beat you both.");
  if (!own) return say("Your friend solved it, and you did not.");
  if (!other) return say("You solved it, and your friend did not.");
  if (own === other) return say("A draw: you both won in {score}.", { score: own });
  return own < other
    ? sayCount("You were {count} guess quicker.", "You were {count} guesses quicker.", other - own)
    : sayCount(
        "Your friend was {count} guess quicker.",
        "Your friend was {count} guesses quicker.",
        own - other,
      );
}
