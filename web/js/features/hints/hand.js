/** The hints that the player holds, and the cards that are left. Python is asked only for those that were taken. */

import { computed, signal, useLayoutEffect } from "../../../vendor/preact.js";
import { openBoards } from "../../game/game.js";
import { hasMeanings } from "../../game/presets.js";
import { gameRequest } from "../../game/request.js";
import { voice } from "../../messages.js";
import { preferred } from "../../model/games.js";
import { chooseBoard } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { dispatch, getState, live } from "../../state/store.js";
import { useWork } from "../../ui/asking.js";
import { cardsOf, clueOf } from "../links/secrets.js";
import { isAmong, KINDS, LADDER, LINK_CARDS } from "./kinds.js";
import { claimsAction, hintsTaken, subjectOf, takeAction } from "./taken.js";
import { isLooking, knownAnswers } from "./word.js";

/** @typedef {import("../../solver/replies.js").Hint} Hint */

/**
 * @typedef {object} Card
 * @property {string} kind
 * @property {import("../../solver/replies.js").Card["tells"]} [tells] Absent once it is open.
 * @property {Hint} [hint] What it said when it was opened.
 * @property {boolean} [isWaiting] It was tapped, and Python has yet to answer.
 *
 * @typedef {object} Hand
 * @property {number | null} board Null until it is known which of several boards has the fewest words left.
 * @property {Card[]} cards
 * @property {Hint[]} hints In the order in which they were taken.
 * @property {number | null} misfit The first row that the known answer would colour otherwise.
 * @property {boolean} isSettled Python has said which cards there are.
 * @property {Error} [error]
 */

const subject = computed(() => subjectOf(live.model, knownAnswers.value.length > 0));

/** The board that the player has chosen, and in which game. */
const chosen = signal({ id: "", board: 0 });

/**
 * A phone shows one of many boards at a time, so the one that is hinted at is brought into sight.
 * @param {number} board
 */
export function hintAt(board) {
  chosen.value = { id: getState().stored.id, board };
  chooseBoard(board);
}

/**
 * Hints stay with the board that was chosen or last hinted at, until that one is solved.
 * @param {import("../../model/types.js").TakenHint[]} taken
 */
function boardFor(taken) {
  const open = openBoards(live.game);
  const wanted = chosen.value.id === live.stored.id ? [chosen.value.board] : [];
  const boards = [...wanted, ...taken.map(({ board }) => board).reverse()];
  return boards.find((board) => open.includes(board)) ?? (open.length === 1 ? open[0] : null);
}

/**
 * @param {string} kind
 * @param {number} board
 */
export function take(kind, board) {
  dispatch(takeAction(getState().model, { subject: subject.peek(), kinds: [kind], board }));
  chooseBoard(board);
}

/**
 * Open the ladder's hints up to the level that a link names. Its answer still waits for a confirmation.
 * @param {number} level
 */
export async function takeLevel(level) {
  const { game, stored } = getState();
  const [answer, wanted] = [knownAnswers.peek(), subject.peek()];
  const kinds = LADDER.slice(0, level).filter((kind) => kind !== "likely" || !answer.length);
  const board = game.boards > 1 ? (await ask("hints.cards", { game: gameRequest(game), answer })).board : 0;
  if (getState().stored.id === stored.id)
    dispatch(takeAction(getState().model, { subject: wanted, kinds, board }));
}

/** @returns {Hand} */
export function useHand() {
  const { game, model, stored, attempt } = live;
  const [taken, answer] = [hintsTaken(model, subject.value), knownAnswers.value];
  const board = boardFor(taken);
  const request = {
    game: gameRequest(game),
    options: { pool: game.pool },
    taken: taken.map(({ kind, board, claim }) => ({ kind, board, claim })),
    answer,
    board,
    clue: clueOf(game),
    kept_back: LINK_CARDS.filter((card) => !cardsOf(game).includes(card)),
    likely_guess: preferred(model).likelyGuess,
  };
  const about = `${stored.id} ${subject.value}`;
  const { result, earlier, error, waiting } = useWork(
    !isLooking.value &&
      (async (signal) => ({ about, taken, ...(await ask("hints.cards", request, { signal })) })),
    [about, request, attempt],
  );
  useLayoutEffect(() => {
    const action =
      result &&
      claimsAction(
        getState().model,
        result.taken,
        result.given.map((given) => given?.claim),
      );
    if (action) dispatch(action);
  }, [result]);
  // While Python thinks, its last reply stands in, but only for the hints that still hold.
  const reply = [result, earlier].find(
    (each) => each?.about === about && each.board === (board ?? each.board),
  );
  const answered = (reply?.taken ?? []).map(identity);
  const hints = (reply?.given ?? []).flatMap((given, place) =>
    given && taken.map(identity).includes(answered[place]) ? [given.hint] : [],
  );
  const unanswered =
    waiting || isLooking.value ? taken.slice(reply ? countAnswered(taken, answered) : 0) : [];
  const closed = (reply?.cards ?? firstCards()).filter(({ kind }) => isAmong(kind, cardsOf(game)));
  return {
    board: board ?? reply?.board ?? null,
    cards: laidOut(
      closed,
      hints,
      unanswered.map(({ kind }) => kind),
    ),
    hints,
    misfit: result?.misfit ?? null,
    isSettled: Boolean(reply),
    error,
  };
}

/** @param {import("../../model/types.js").TakenHint} hint */
const identity = ({ kind, board, position }) => `${kind} ${board} ${position}`;

/**
 * How many of the hints taken were already in an earlier request. New ones are always at the end.
 * @param {import("../../model/types.js").TakenHint[]} taken
 * @param {string[]} answered
 */
const countAnswered = (taken, answered) =>
  answered.filter((each) => taken.map(identity).includes(each)).length;

/**
 * The cards of any known answer, so that a player can tap one while Python is still starting.
 * @returns {Card[]}
 */
function firstCards() {
  const { game } = live;
  const kinds = [
    voice.value.guess === "word" && "vowels",
    "repeats",
    "first",
    "last",
    clueOf(game) && "clue",
    hasMeanings(game) && "meaning",
    "answer",
  ];
  /** @type {(kind: string) => Card} */
  const card = (kind) => ({ kind, tells: kind === "answer" ? "the_word" : "news" });
  return knownAnswers.value.length ? kinds.flatMap((kind) => (kind ? [card(kind)] : [])) : [];
}

/**
 * One card for each kind, so that none moves when it is opened. The nudge stays closed while there is another.
 * @param {Card[]} closed
 * @param {Hint[]} hints
 * @param {string[]} waiting
 * @returns {Card[]}
 */
const laidOut = (closed, hints, waiting) =>
  KINDS.flatMap((kind) => {
    const [card, hint] = [
      closed.find((each) => each.kind === kind),
      hints.findLast((each) => each.kind === kind),
    ];
    const shown = card ?? (hint && { kind, hint });
    return shown ? [{ ...shown, isWaiting: waiting.includes(kind) }] : [];
  });
