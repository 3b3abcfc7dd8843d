/** Keeps the model up with the device: its storage, its other tabs and its date. */

import { computed, effect } from "../../vendor/preact.js";
import { runFeature } from "../features/loader.js";
import { say } from "../messages.js";
import { isBlank, isCounted, preferred } from "../model/games.js";
import { notify } from "../ui/notices.js";
import { PREFIX, storedNames } from "../ui/storage.js";
import { act, setBanner } from "./actions.js";
import { holdsNewerData, readStorage } from "./saving.js";
import { dispatch, getState, live } from "./store.js";

/** Read what the device remembers. Only a first visit after the first release has to wait. */
export function loadGames() {
  dispatch(readStorage(getState().model));
  return storedNames().some((name) => name === "games" || name === "game") && migrate().catch(console.warn);
}

async function migrate() {
  const { earlierGames, forgetEarlierGames } = await import("./migration.js");
  dispatch(earlierGames(getState().model));
  if (!getState().unsaved) forgetEarlierGames();
}

export function followDevice() {
  tidyDaily();
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) dispatch(readStorage(getState().model, [key.slice(PREFIX.length)]));
  });
  // A tab that was asleep has heard of no change, and its timers have stood still.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || dispatch(readStorage(getState().model)),
  );
  effect(showLook);
  computed(() => isCounted(live.stored)).subscribe((isResult) => isResult && protectResult());
  computed(() => live.stored.unclaimed).subscribe(askWhoseGame);
  if (holdsNewerData(getState().model))
    notify(say("A newer Tilewise has saved data here. It is left untouched: reload to update."), {
      sticky: true,
    });
  if ("standalone" in navigator && navigator.standalone) offerGamesFromSafari();
}

/** @param {boolean} isUnclaimed */
function askWhoseGame(isUnclaimed) {
  const action = { label: say("Yes, count it"), run: () => act({ type: "claim" }) };
  setBanner("whose", isUnclaimed ? { text: say("Is this your own game?"), action } : null);
}

/**
 * On iOS a page on the home screen has storage of its own, so it starts without the games that were played in Safari.
 */
function offerGamesFromSafari() {
  // Safari lets a page read the clipboard only during the tap, so that cannot wait for the feature to load.
  const run = () =>
    runFeature(
      "stats",
      "pasteGames",
      navigator.clipboard.readText().catch(() => null),
    );
  const banner = {
    text: say("Played in Safari? Copy your games in its Statistics."),
    action: { label: say("Paste games"), run },
  };
  computed(() => !live.draft && Object.values(live.model.games).every(isBlank)).subscribe((isNew) =>
    setBanner("from-safari", isNew ? banner : null),
  );
}

function tidyDaily() {
  dispatch({ type: "tidy" });
  setTimeout(tidyDaily, new Date().setHours(24, 0, 1) - Date.now());
}

function showLook() {
  const { theme, contrast } = preferred(live.model);
  const { dataset } = document.documentElement;
  for (const [name, value] of Object.entries({ theme, contrast: contrast && "high" })) {
    if (value) dataset[name] = value;
    else delete dataset[name];
  }
}

let askedToPersist = false;

/**
 * A browser may clear a site's storage, unless the site asks it not to. Some then ask the player, so this waits for a
 * result.
 */
function protectResult() {
  const action = { label: say("Export"), run: () => runFeature("stats", "open") };
  if (getState().unsaved) notify(say("This browser would not save the game."), { action });
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}
