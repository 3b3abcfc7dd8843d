/** Keeps the model up with the device: its storage, its other tabs and its date. */

import { runFeature } from "../features/loader.js";
import { isCounted, preferred } from "../model/games.js";
import { notify } from "../ui/notices.js";
import { set } from "../ui/old/dom.js";
import { PREFIX, storedNames } from "../ui/storage.js";
import { holdsNewerData, readStorage } from "./saving.js";
import { dispatch, getState, watch } from "./store.js";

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
  watch(({ model }) => [model.preferences], showLook);
  watch(({ stored }) => [isCounted(stored)], keepResult);
  if (holdsNewerData(getState().model))
    notify("A newer Tilewise has saved data here. It is left untouched: reload to update.", { sticky: true });
}

function tidyDaily() {
  dispatch({ type: "tidy" });
  setTimeout(tidyDaily, new Date().setHours(24, 0, 1) - Date.now());
}

/** @param {import("./types.js").State} state */
function showLook({ model }) {
  const { theme, contrast } = preferred(model);
  set(document.documentElement, { "data-theme": theme || null, "data-contrast": contrast ? "high" : null });
}

let askedToPersist = false;

/** Browsers may clear a site's storage, unless it asks. Some put that to the player, so it waits for a result. @param {import("./types.js").State} state */
function keepResult({ stored, unsaved }) {
  if (!isCounted(stored)) return;
  const action = { label: "Export", run: () => runFeature("stats", "open") };
  if (unsaved) notify("This browser would not save the game.", { action });
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}
