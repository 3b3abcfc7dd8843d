/** The sheet that starts a practice game. */

import { supports } from "../../game/presets.js";
import { GAMES } from "../../game/settings.js";
import { say } from "../../messages.js";
import { isUnfinished, latest } from "../../model/games.js";
import { act, freshGame } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { report } from "../../ui/notices.js";
import { segmented, toggle } from "../../ui/old/controls.js";
import { button, el, fill } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { runFeature } from "../loader.js";

/** @typedef {import("../../game/game.js").Game} Game */

/** Each opponent by its number of boards; 0 is the adversary. @type {[number, string][]} */
const OPPONENTS = [
  [1, "One word"],
  [2, "Two"],
  [4, "Four"],
  [8, "Eight"],
  [0, "Absurdle"],
];

/** @param {(game: Game, signal: AbortSignal) => Promise<void>} deal */
export function openSetup(deal) {
  const usual = freshGame();
  const known = OPPONENTS.some(([boards]) => boards === usual.boards);
  /** @type {[number, string][]} */
  const offered = known ? OPPONENTS : [...OPPONENTS, [usual.boards, String(usual.boards)]];
  const choice = { boards: usual.absurdle ? 0 : usual.boards, hard: usual.hard || usual.ultra };
  const { body, close, signal } = openSheet({ title: "Practice" });
  const [about, hard] = [
    el("p", { class: "muted" }),
    toggle(usual.ultra ? "Ultra hard mode" : "Hard mode", choice.hard, (on) => change({ hard: on })),
  ];
  const change = (/** @type {Partial<typeof choice>} */ changes) => {
    Object.assign(choice, changes);
    fill(
      about,
      supports(usual, "boards")
        ? describe(choice.boards)
        : `${GAMES[usual.game].title}: Tilewise picks an answer at random, and replies to your guesses as the game would.`,
    );
    hard.hidden = choice.boards > 1 || !supports(usual, "hard");
  };
  const forFriend = () => {
    close();
    void runFeature("share", "open", "practice");
  };
  const play = playButton(() => deal(gameFor(usual, choice), signal).then(close));
  const opponents =
    supports(usual, "boards") &&
    segmented("Play against", offered, choice.boards, (boards) => change({ boards }));
  fill(
    body,
    opponents,
    about,
    hard,
    el(
      "div",
      { class: "cluster" },
      play,
      resumeButton(close),
      button(say("Set {term.a_word} for a friend"), forFriend),
    ),
  );
  change({});
}

/** @param {() => void} close */
function resumeButton(close) {
  const { model } = getState();
  const last = latest(model, ({ kind, played }) => kind === "practice" && played);
  if (!last || last.id === model.shown || !isUnfinished(last)) return null;
  return button("Resume the last one", () => {
    close();
    act({ type: "resume", id: last.id });
  });
}

/** Python may still be loading, so the button says that it is at work. @param {() => Promise<void>} begin */
function playButton(begin) {
  const play = button("Play", onclick, "primary");
  async function onclick() {
    fill(play, "Starting…").disabled = true;
    await begin().catch(report);
    fill(play, "Play").disabled = false;
  }
  return play;
}

/** @param {number} boards */
function describe(boards) {
  if (!boards)
    return "The adversary has no word. It dodges every guess for as long as it can, and you have no limit.";
  const hidden =
    boards > 1 ? `${boards} likely words at random, and each guess goes to all` : "a likely word at random";
  return `Tilewise picks ${hidden}. Hints are at hand, and a review comes at the end.`;
}

/** @param {Game} usual @param {{boards: number, hard: boolean}} choice @returns {Game} */
function gameFor(usual, { boards, hard }) {
  // With every accepted word to hide behind, the adversary would end on one that nobody knows.
  const classic = !boards && usual.length === 5 && ["nyt", "open"].includes(usual.list);
  return {
    ...usual,
    list: classic ? "original" : usual.list,
    boards: boards || 1,
    absurdle: !boards,
    hard: hard && boards <= 1,
    ultra: usual.ultra && hard && boards <= 1,
    guesses: boards === usual.boards ? usual.guesses : null,
  };
}
