/** What the lab plays with. It starts from the game's settings, and never changes them. */

import { signal } from "../../../vendor/preact.js";
import { isOwnList } from "../../game/language.js";
import { supports } from "../../game/presets.js";
import { applies, gameRequest, optionsRequest } from "../../game/request.js";
import { GAMES, POSITION } from "../../game/settings.js";
import { listOf, say, sayCount } from "../../messages.js";
import { getState, live } from "../../state/store.js";
import { listTitle } from "../../views/header.js";

/**
 * `onlyAnswers` is kept apart from `everyday`, so that turning it off brings back the pool that there was.
 * @typedef {import("../../game/game.js").Game & {opener: string, onlyAnswers: boolean, everyday: boolean}} Setup
 */

/** The choices made in the lab's form. */
const chosen = signal(/** @type {Partial<Setup>} */ ({}));
/** What sets strategy B of a comparison apart from A, which is the form's. */
const chosenForB = signal(/** @type {Partial<Setup>} */ ({}));
/** The place in `answerSets` of the games to play. */
export const chosenAnswers = signal(0);
let gameOfChoices = "";

/** @param {Partial<Setup>} changes */
export function choose(changes) {
  chosen.value = { ...chosen.peek(), ...changes };
}

/** @param {Partial<Setup>} changes */
export function chooseForB(changes) {
  chosenForB.value = { ...chosenForB.peek(), ...changes };
}

/** An opener or a list that was chosen for one kind of game makes no sense in another. */
export function forgetOtherGamesChoices() {
  const { game, list, length, boards } = getState().game;
  const kind = [game, list, length, boards].join();
  if (kind !== gameOfChoices) [chosen.value, chosenForB.value, chosenAnswers.value] = [{}, {}, 0];
  gameOfChoices = kind;
}

/** @returns {Setup} */
export function currentSetup() {
  const { game } = live;
  const pools = { onlyAnswers: game.pool === "candidates", everyday: game.pool !== "all" };
  const setup = { ...game, ...POSITION, opener: "", ...pools, ...chosen.value };
  return { ...setup, pool: setup.onlyAnswers ? "candidates" : setup.everyday ? "everyday" : "all" };
}

/** @returns {Setup} */
export function setupOfB() {
  const a = currentSetup();
  return { ...a, strategy: a.strategy === "entropy" ? "best" : "entropy", opener: "", ...chosenForB.value };
}

/**
 * The fields of a request that say who plays.
 * @param {Setup} setup
 */
export const playerRequest = (setup) => ({ options: optionsRequest(setup), opener: setup.opener.trim() });

/** @param {Setup} setup */
export const requestFor = (setup) => ({ game: gameRequest(setup), ...playerRequest(setup) });

/**
 * The sets of games on offer. A sample is the same every time, so that runs can be compared.
 * @param {Setup} setup
 * @returns {{title: string, request: {games?: number, original?: boolean}}[]}
 */
export function answerSets({ absurdle, boards, length, list, language, game }) {
  // The adversary always answers in the same way, so one game says it all.
  if (absurdle) return [{ title: say("The adversary"), request: {} }];
  const samples = [100, 1000].map((games) => ({
    title: say("A sample of {games}", { games }),
    request: { games },
  }));
  // Several boards have too many sets of answers to play them all.
  if (boards > 1) return samples;
  const hasOriginals = length === 5 && language === "en" && !isOwnList(list) && supports({ game }, "list");
  return [
    ...samples,
    { title: say("Every answer"), request: {} },
    ...(hasOriginals ? [{ title: say("The 2,315 original answers"), request: { original: true } }] : []),
  ];
}

/** @param {Setup} setup */
export const answersRequest = (setup) =>
  (answerSets(setup)[chosenAnswers.value] ?? answerSets(setup)[0]).request;

/**
 * The setting that is a strategy's weight, if it has one.
 * @param {Setup} setup
 */
export const weightOf = (setup) =>
  /** @type {const} */ (["elimWeight", "frequencyWeight"]).find((key) => applies(key, setup));

/** @param {Setup} setup */
export const strategyOf = (setup) => live.catalog?.strategies.find(({ name }) => name === setup.strategy);

/** @param {Setup} setup */
export const titleOf = (setup) => strategyOf(setup)?.title ?? setup.strategy;

/**
 * Whatever else sets one run apart from another.
 * @param {Setup} setup
 */
export function describe(setup) {
  const weight = weightOf(setup);
  const parts = [
    setup.game !== "wordle" && supports(setup, "list") && GAMES[setup.game].title,
    listTitle(setup.list),
    setup.ultra ? say("ultra hard mode") : setup.hard && say("hard mode"),
    setup.guesses &&
      applies("guesses", setup) &&
      sayCount("{count} guess allowed", "{count} guesses allowed", setup.guesses),
    setup.pool === "candidates" && say("possible answers only"),
    hasEverydayWords(setup) && setup.pool === "everyday" && say("everyday words"),
    hasEverydayWords(setup) && setup.pool === "all" && say("rare words too"),
    weight && say("weight {weight}", { weight: setup[weight] }),
    applies("objective", setup) && setup.objective === "worst" && say("protect my streak"),
    setup.length !== 5 && sayCount("{count} {term.letter}", "{count} {term.letters}", setup.length),
    setup.topN > 0 && sayCount("top {count} {term.word}", "top {count} {term.words}", setup.topN),
    setup.boards > 1 && sayCount("{count} board", "{count} boards", setup.boards),
    setup.absurdle && "Absurdle",
  ];
  return listOf(
    parts.flatMap((part) => part || []),
    "commas",
  );
}

/** @param {Setup} setup */
export const hasEverydayWords = (setup) => supports(setup, "list");
