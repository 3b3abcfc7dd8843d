/** Starts the page: the stored games, then the address, then the views, then the advice. */

import { jsx, render } from "../vendor/preact.js";
import { startFeatures } from "./features/loader.js";
import { keepOffline } from "./offline.js";
import { setBanner } from "./state/actions.js";
import { startAdvisor } from "./state/advisor.js";
import { followDevice, loadGames } from "./state/device.js";
import { startNavigation } from "./state/navigation.js";
import { followAlphabet } from "./state/spelling.js";
import { watch } from "./state/store.js";
import { Slot } from "./ui/slots.js";
import { showBanner } from "./views/banner.js";
import { showBoards } from "./views/board.js";
import { showCandidates } from "./views/candidates.js";
import { showDetails } from "./views/details.js";
import { showHeader } from "./views/header.js";
import { listenForInput } from "./views/input.js";
import { showKeyboard } from "./views/keyboard.js";
import { showMessage } from "./views/message.js";
import { speakChanges } from "./views/speech.js";
import { handsOff, showSuggestions } from "./views/suggestions.js";
import { showSummary } from "./views/summary.js";

const VIEWS = [
  showHeader,
  showBoards,
  showBanner,
  showKeyboard,
  showSummary,
  showMessage,
  showSuggestions,
  showCandidates,
  showDetails,
];

/** Saving the rest of the site waits for the solver, so that the two do not share the connection. */
function goOfflineWhenReady() {
  let asked = false;
  /** @param {() => void} run */
  const onUpdate = (run) =>
    setBanner("update", {
      text: "A new version is ready. Your game is kept.",
      action: { label: "Update", run },
    });
  watch(
    ({ solver }) => [solver.phase],
    ({ solver }) => {
      if (asked || solver.phase !== "ready") return;
      asked = true;
      keepOffline({ onReady: () => document.body.setAttribute("data-offline", "ready"), onUpdate });
    },
  );
}

if (!document.documentElement.hasAttribute("data-unsupported")) {
  const migration = loadGames();
  if (migration) await migration;
  startNavigation();
  followDevice();
  followAlphabet();
  for (const show of VIEWS) show();
  for (const name of ["ending", "repair", "opener", "hints"])
    render(
      jsx(/** @type {any} */ (Slot), { name }),
      /** @type {Element} */ (document.getElementById(`slot-${name}`)),
    );
  listenForInput();
  speakChanges();
  startAdvisor(handsOff);
  startFeatures();
  goOfflineWhenReady();
}
