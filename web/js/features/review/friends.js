/** Games that friends have sent for review, and which of the player's own was the same puzzle. */

import { LinkError } from "../../game/address.js";
import { DEFAULT_GAME } from "../../game/game.js";
import { BLANK, rulesOf } from "../../model/games.js";
import { same } from "../../model/objects.js";
import { variantOf } from "../../model/variants.js";
import { stored } from "../../ui/storage.js";
import { formatLink, parseLink } from "../links/link.js";
import { dayPlayed } from "../stats/puzzles.js";
import { finishedGames, hadSameAnswers, wordsOf } from "../stats/results.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {import("../links/link.js").Link} Link */

const MOST_KEPT = 20;

/** The links that were opened last, so that one which came before the player's own game is there after it. */
const kept = stored(
  "friends-reviews",
  1,
  (links) => Array.isArray(links) && links.every((link) => typeof link === "string"),
);

/**
 * The link to a game's review. It holds the rules, the rows, the answers and the puzzle's day, and nothing else.
 * @param {StoredGame} game
 * @returns {Link}
 */
export const linkTo = (game) => ({
  kind: "review",
  game: { ...DEFAULT_GAME, ...game.rules, rows: game.rows },
  answers: game.answers,
  level: 0,
  day: game.kind === "practice" ? "" : dayPlayed(game),
});

/**
 * @param {Link} link
 * @returns {StoredGame}
 */
export const gameIn = ({ game, answers, day }) => ({
  ...BLANK,
  ...{ id: "friend", kind: "friend", rules: rulesOf(game), rows: game.rows, answers, day },
});

/**
 * Remember a link, and return its game.
 * @param {Link} link
 */
export function keepFriendsGame(link) {
  const fragment = formatLink(link);
  const others = (kept.read() ?? []).filter((/** @type {string} */ each) => each !== fragment);
  kept.write([fragment, ...others].slice(0, MOST_KEPT));
  return gameIn(link);
}

/** @returns {StoredGame[]} */
const friendsGames = () =>
  (kept.read() ?? []).flatMap((/** @type {string} */ fragment) => {
    try {
      return [gameIn(parseLink(fragment))];
    } catch (error) {
      if (error instanceof LinkError) return [];
      throw error;
    }
  });

/**
 * Whether a finished game of the player's was a friend's puzzle. The same word on another day is not enough: to show
 * it would spoil today's. Practice has no day, so a friend's goes by its word, and the player's must not be the older.
 * @param {StoredGame} mine
 * @param {StoredGame} theirs
 */
function isSamePuzzle(mine, theirs) {
  const isInTime =
    mine.kind === "practice" ? mine.day >= theirs.day : [dayPlayed(mine), ""].includes(theirs.day);
  // Two players who lost may neither have named the answer.
  const areUnknown = mine.kind === "own" && theirs.day !== "" && !wordsOf(mine) && !wordsOf(theirs);
  const isSameWord = areUnknown || Boolean(theirs.rules?.absurdle) || hadSameAnswers(mine, theirs);
  return isInTime && isSameGame(mine, theirs) && isSameWord;
}

/**
 * Two players of one puzzle may have chosen different lists of English words.
 * @param {StoredGame} mine
 * @param {StoredGame} theirs
 */
function isSameGame(mine, theirs) {
  const [own, other] = [mine, theirs].map(({ rules }) => ({ ...variantOf(rules), list: "" }));
  return same(own, other);
}

/**
 * The player's finished game of a friend's puzzle. Once the words `areShown`, any game with its answer will do.
 * @param {Pick<import("../../model/types.js").Model, "games">} model
 * @param {StoredGame} theirs
 * @param {boolean} areShown
 */
export function ownGameOf(model, theirs, areShown) {
  const games = finishedGames(model);
  return (
    games.find((mine) => isSamePuzzle(mine, theirs)) ??
    games.findLast((mine) => areShown && isSameGame(mine, theirs) && hadSameAnswers(mine, theirs))
  );
}

/**
 * The games of one of the player's puzzles that friends have sent, newest first.
 * @param {StoredGame} mine
 */
export const friendsGamesOf = (mine) =>
  friendsGames().filter((theirs) => isSamePuzzle(mine, theirs) && String(theirs.rows) !== String(mine.rows));
