/** Keeps the address and the game the same, whichever of them changes. */

import { runFeature } from "../features/loader.js";
import { formatAddress, LinkError, parseAddress } from "../game/address.js";
import { isSolved } from "../game/game.js";
import { notify } from "../ui/notices.js";
import { guessesOf, newGameId, replaceGame, setBanner, showGame } from "./actions.js";
import { homeGame, lastGame, rememberedSettings } from "./memory.js";
import { getState, update, watch } from "./store.js";

/** Browsers ignore or refuse a page that writes its address 100 to 200 times in ten seconds. */
const BURST = { writes: 90, withinMs: 10_000, waitMs: 110, retryMs: 1000 };

/** The fragment last read or written, and the game that it stood for. */
let shown = { fragment: "", game: getState().game };
/** @type {number[]} */
let writes = [];
let timer = 0;

const fragment = () => location.hash.slice(1);
const isPacked = () => /^h(=|%3D)/i.test(fragment());

export function startNavigation() {
  const last = lastGame.read();
  const first = isPacked() && last ? last : rememberedSettings();
  showGame(first, { gameId: newGameId(), home: fragment() ? homeGame.read() : null });
  if (!fragment()) offerLastGame(last);
  readAddress();
  watch(({ game }) => [game], followGame);
  // Which of the two events comes first differs between browsers.
  for (const event of ["popstate", "hashchange"]) {
    addEventListener(event, () => fragment() !== shown.fragment && readAddress());
  }
}

/** @param {import("../game/game.js").Game | null} last */
function offerLastGame(last) {
  homeGame.write(null);
  if (!last?.rows.length || isSolved(last)) return;
  setBanner("resume", {
    text: "You left a game unfinished.",
    action: { label: "Resume", run: () => replaceGame(last) },
  });
}

function readAddress() {
  shown = { fragment: fragment(), game: getState().game };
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
  const { game: old, gameId, home } = getState();
  const [guesses, oldGuesses] = [guessesOf(game), guessesOf(old)];
  const samePuzzle =
    guesses && oldGuesses && (guesses.startsWith(oldGuesses) || oldGuesses.startsWith(guesses));
  const isHome = home && formatAddress(home) === formatAddress(game);
  if (isHome) homeGame.write(null);
  shown.game = game;
  showGame(game, {
    past: [],
    played: false,
    gameId: history.state?.gameId ?? (samePuzzle ? gameId : newGameId()),
    home: isHome ? null : home,
  });
}

/** @param {import("./types.js").State} state */
function followGame({ game, home, played, past }) {
  if (game === shown.game) return;
  if (!home && (played || past.length || game.rows.length)) lastGame.write(game);
  writes = writes.filter((time) => time > performance.now() - BURST.withinMs);
  if (writes.length < BURST.writes) return restoreAddress();
  writeLater(BURST.waitMs);
  update({ addressLate: true });
}

/** Write the game into the address. A change of guesses is a step for Back; colours and settings are not. */
export function restoreAddress() {
  clearTimeout(timer);
  const { game } = getState();
  const wanted = formatAddress(game);
  const isStep = guessesOf(game) !== guessesOf(shown.game) && !isPacked();
  if (wanted === fragment() || tryWriting(wanted, isStep)) shown = { fragment: fragment(), game };
  else writeLater(BURST.retryMs);
  update({ addressLate: false });
}

/** @param {string} wanted @param {boolean} isStep */
function tryWriting(wanted, isStep) {
  writes.push(performance.now());
  try {
    history[isStep ? "pushState" : "replaceState"]({ gameId: getState().gameId }, "", `#${wanted}`);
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
