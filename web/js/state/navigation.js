/** The address, which is a view of the game on screen, and the Back button. */

import { computed } from "../../vendor/preact.js";
import { runFeature } from "../features/loader.js";
import { formatAddress, LinkError, MAX_LINK, parseAddress } from "../game/address.js";
import { isSolved } from "../game/game.js";
import { say, sentences } from "../messages.js";
import { isBlank, isFromEarlierDay, isVisit, viewOf } from "../model/games.js";
import { same } from "../model/objects.js";
import { EMPTY_MODEL } from "../model/reduce.js";
import { longDate } from "../ui/format.js";
import { dismissNotices, notify } from "../ui/notices.js";
import { dispatch, getState, live, update } from "./store.js";

/**
 * What an entry of the tab's history remembers. While a sheet or a visit is open, an "extra" entry lies on a "base"
 * one,
 * so that Back has something to take away. The page never removes it itself, since `history.back()` is slow and could
 * land after the player's next tap.
 * @typedef {{id: string, layer?: "base" | "extra"}} Entry
 */

/** Browsers ignore or refuse a page that writes its address 100 to 200 times in ten seconds. */
const BURST = { writes: 90, withinMs: 10_000, waitMs: 110, retryMs: 1000 };
const BARE = "v=1";

/**
 * The entry that was last read or written.
 * @type {{fragment: string, entry: Entry | null}}
 */
let known = { fragment: "", entry: null };
/** @type {number[]} */
let writes = [];
let timer = 0;

const fragment = () => location.hash.slice(1);
const isPacked = () => /^h(=|%3D)/i.test(fragment());
const sheets = () => [
  .../** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog[open]")),
];

export function startNavigation() {
  readAddress();
  const id = computed(() => live.stored.id);
  computed(() => [live.game, id.value, live.unsaved]).subscribe(followGame);
  // Which of the two events comes first differs between browsers.
  for (const event of ["popstate", "hashchange"]) addEventListener(event, onMove);
}

function onMove() {
  if (fragment() === known.fragment && same(history.state, known.entry)) return;
  if (known.entry?.layer === "extra" && history.state?.layer === "base") return goBack();
  // What a sheet or a notice says is about the game that is leaving.
  dismissNotices();
  for (const sheet of sheets()) sheet.close();
  readAddress();
}

/** Close the top sheet, or else leave the visit, or else go on to where Back would have gone. */
function goBack() {
  const [sheet, visiting] = [sheets().at(-1), isVisit(getState().stored)];
  if (sheet) sheet.close();
  else if (visiting) dispatch({ type: "goHome" });
  restoreAddress();
  if (!sheet && !visiting) history.back();
}

function readAddress() {
  known = { fragment: fragment(), entry: history.state };
  const id = history.state?.id;
  if (getState().model.games[id] && !isPacked()) dispatch({ type: "reopen", id });
  else if (!isPacked()) openLink();
  if (!getState().model.shown) dispatch({ type: "arrive" });
  if (isPacked()) void runFeature("links", "receive", fragment());
  else restoreAddress();
}

function openLink() {
  try {
    const game = parseAddress(fragment() || BARE, (text) => notify(text, { tone: "error", sticky: true }));
    const isBare = !fragment().includes("&") && formatAddress(game) === BARE;
    dispatch(isBare ? { type: "arrive" } : { type: "link", game, leavesPool: leavesPool(fragment()) });
    if (game.rows.length && !isSolved(game) && isFromEarlierDay(getState().model)) offerAsNew(game);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(sentences(say("This link could not be opened."), error.message), { tone: "error", sticky: true });
  }
}

/**
 * Whether a link names a game, and not the words to suggest in it.
 * @param {string} text
 */
function leavesPool(text) {
  const fields = new URLSearchParams(text.replace(/^#/, ""));
  return fields.has("game") && !fields.has("pool");
}

/**
 * An address from another device may begin just as one of the player's earlier games did.
 * @param {import("../game/game.js").Game} game
 */
function offerAsNew(game) {
  const action = { label: say("Open as today’s"), run: () => dispatch({ type: "link", game, asNew: true }) };
  notify(say("These rows began your game of {date}.", { date: longDate(getState().stored.day) }), { action });
}

function followGame() {
  // A packed link stays in the address until the player has answered it.
  if (isPacked()) return;
  writes = writes.filter((time) => time > performance.now() - BURST.withinMs);
  if (writes.length < BURST.writes) return restoreAddress();
  writeLater(BURST.waitMs);
  update({ addressLate: true });
}

/** The page's own first board is bare, so that a bookmark of it opens the day's game. */
function addressOfGame() {
  const { game, stored } = getState();
  const address = formatAddress(game);
  // Many boards of long words outgrow a link. The game is stored all the same.
  if (address.length > MAX_LINK) return BARE;
  return isBlank(stored) && !stored.options && address === formatAddress(viewOf(EMPTY_MODEL))
    ? BARE
    : address;
}

/** Write the game into the address, and give Back something to take away if it needs that. */
export function restoreAddress() {
  clearTimeout(timer);
  const { stored, unsaved } = getState();
  // A game that storage refused is read back from the address.
  const [wanted, id, layer] = [addressOfGame(), unsaved ? "" : stored.id, history.state?.layer];
  const needsExtra = layer !== "extra" && (isVisit(stored) || sheets().length > 0);
  const written = needsExtra
    ? write("replaceState", { id, layer: "base" }, wanted) &&
      write("pushState", { id, layer: "extra" }, wanted)
    : write("replaceState", { id, layer }, wanted);
  if (!written) writeLater(BURST.retryMs);
  update({ addressLate: false });
}

/** Let Back close a sheet that has just opened. */
export const noteSheet = () => history.state?.layer === "extra" || followGame();

/**
 * @param {"replaceState" | "pushState"} method
 * @param {Entry} entry
 * @param {string} wanted
 */
function write(method, entry, wanted) {
  writes.push(performance.now());
  try {
    history[method](entry, "", `#${wanted}`);
  } catch {
    return false;
  }
  known = { fragment: fragment(), entry: history.state };
  return fragment() === wanted;
}

/** @param {number} delay */
function writeLater(delay) {
  clearTimeout(timer);
  timer = window.setTimeout(restoreAddress, delay);
}
