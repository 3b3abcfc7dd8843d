/** Keeps the address and the game the same, whichever of them changes. */

import { runFeature } from "../features/loader.js";
import { formatAddress, LinkError, parseAddress } from "../game/address.js";
import { isSolved } from "../game/game.js";
import { dismissNotices, notify } from "../ui/notices.js";
import { guessesOf, newGameId, replaceGame, setBanner, showGame } from "./actions.js";
import { gameAt, lastGame, rememberedSettings } from "./memory.js";
import { getState, update, watch } from "./store.js";

/** Browsers ignore or refuse a page that writes its address 100 to 200 times in ten seconds. */
const BURST = { writes: 90, withinMs: 10_000, waitMs: 110, retryMs: 1000 };

/** The fragment last read or written, and the games that it stood for. */
let shown = { fragment: "", game: getState().game, home: getState().home };
/** @type {number[]} */
let writes = [];
let timer = 0;

const fragment = () => location.hash.slice(1);
const isPacked = () => /^h(=|%3D)/i.test(fragment());

export function startNavigation() {
  const last = lastGame.read();
  const first = isPacked() && last ? last : rememberedSettings();
  showGame(first, { gameId: newGameId() });
  if (!fragment()) offerLastGame(last);
  readAddress();
  watch(({ game, home }) => [game, home], followGame);
  // Which of the two events comes first differs between browsers.
  for (const event of ["popstate", "hashchange"]) {
    addEventListener(event, () => fragment() !== shown.fragment && readAddress());
  }
}

/** @param {import("../game/game.js").Game | null} last */
function offerLastGame(last) {
  if (!last?.rows.length || isSolved(last)) return;
  setBanner("resume", {
    text: "You left a game unfinished.",
    action: { label: "Resume", run: () => replaceGame(last) },
  });
}

function readAddress() {
  // What a sheet or a notice says is about the game that is leaving.
  dismissNotices();
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  shown = { fragment: fragment(), game: getState().game, home: getState().home };
  if (isPacked()) return void runFeature("share", "receive", fragment());
  try {
    openGame(fragment() ? parseAddress(fragment()) : rememberedSettings());
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(`This link could not be opened. ${error.message}`, { tone: "error", sticky: true });
  }
  restoreAddress();
}

/** @param {import("../game/game.js").Game} game */
function openGame(game) {
  const { game: old, gameId } = getState();
  const [guesses, oldGuesses] = [guessesOf(game), guessesOf(old)];
  const samePuzzle =
    guesses && oldGuesses && (guesses.startsWith(oldGuesses) || oldGuesses.startsWith(guesses));
  shown.game = game;
  shown.home = gameAt(history.state?.home);
  showGame(game, {
    past: [],
    played: false,
    gameId: history.state?.gameId ?? (samePuzzle ? gameId : newGameId()),
    home: shown.home,
  });
}

/** @param {import("./types.js").State} state */
function followGame({ game, home, played, past }) {
  if (game === shown.game && home === shown.home) return;
  if (!home && (played || past.length || game.rows.length)) lastGame.write(game);
  writes = writes.filter((time) => time > performance.now() - BURST.withinMs);
  if (writes.length < BURST.writes) return restoreAddress();
  writeLater(BURST.waitMs);
  update({ addressLate: true });
}

/** Write the game into the address. A change of guesses is a step for Back; colours and settings are not. */
export function restoreAddress() {
  clearTimeout(timer);
  const { game, home } = getState();
  const wanted = formatAddress(game);
  const isStep =
    (guessesOf(game) !== guessesOf(shown.game) || game.referee !== shown.game.referee) && !isPacked();
  if (tryWriting(wanted, isStep)) shown = { fragment: wanted, game, home };
  else writeLater(BURST.retryMs);
  update({ addressLate: false });
}

/** What belongs to this tab and not to a link stays with the entry of its history. @param {string} wanted @param {boolean} isStep */
function tryWriting(wanted, isStep) {
  const { gameId, home } = getState();
  writes.push(performance.now());
  try {
    history[isStep ? "pushState" : "replaceState"](
      { gameId, home: home && formatAddress(home) },
      "",
      `#${wanted}`,
    );
  } catch {
    return false;
  }
  return fragment() === wanted;
}

/** @param {number} delay */
function writeLater(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(restoreAddress, delay);
}
