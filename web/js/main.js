/** Starts the page: the stored games, then the language, then the address, then the views, then the advice. */

import { startFeatures } from "./features/loader.js";
import { languageFor, speak } from "./locale.js";
import { say } from "./messages.js";
import { keepOffline } from "./offline.js";
import { setBanner } from "./state/actions.js";
import { startAdvisor } from "./state/advisor.js";
import { followDevice, loadGames } from "./state/device.js";
import { startNavigation } from "./state/navigation.js";
import { followAlphabet } from "./state/spelling.js";
import { getState, when } from "./state/store.js";
import { listenForInput } from "./views/input.js";
import { showScreen } from "./views/screen.js";
import { speakChanges } from "./views/speech.js";
import { handsOff } from "./views/suggestions.js";

function goOffline() {
  keepOffline({
    onReady: () => document.body.setAttribute("data-offline", "ready"),
    onUpdate: (run) =>
      setBanner("update", {
        text: say("A new version is ready. Your game is kept."),
        action: { label: say("Update"), run },
      }),
  });
}

if (!document.documentElement.hasAttribute("data-unsupported")) {
  const migration = loadGames();
  if (migration) await migration;
  const language = languageFor(getState().model.preferences.pageLanguage ?? "");
  if (language !== "en") await speak(language);
  startNavigation();
  followDevice();
  followAlphabet();
  showScreen();
  listenForInput();
  speakChanges();
  startAdvisor(handsOff);
  startFeatures();
  if (language !== "en")
    import("./state/language.js").then((late) => late.offerGameInOwnLanguage(), console.warn);
  // Saving the rest of the site waits for the solver, so that the two do not share the connection.
  void when(({ solver }) => solver.phase === "ready").then(goOffline);
}
