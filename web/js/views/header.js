/** The buttons that act on the whole game. */

import { runFeature } from "../features/loader.js";
import { canUndo, newGame, undo } from "../state/actions.js";
import { watch } from "../state/store.js";
import { byId, set } from "../ui/dom.js";
import { openPanel } from "./panels.js";

export function showHeader() {
  set(byId("undo"), { onclick: undo });
  set(byId("new-game"), { onclick: newGame });
  set(byId("picture"), { onclick: () => runFeature("picture", "open") });
  set(byId("hint"), { onclick: () => runFeature("hints", "open") });
  set(byId("menu"), { onclick: () => openPanel("menu") });
  watch(
    (state) => [canUndo(state)],
    (state) => byId("undo").classList.toggle("idle", !canUndo(state)),
  );
}
