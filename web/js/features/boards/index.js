/** The view of several boards: an overview of all, the board in hand, and its likeliest colours to pick from. */

import { watch } from "../../state/store.js";
import { byId, el, loadStyles } from "../../ui/dom.js";
import { showCaptions } from "./captions.js";
import { followChosen } from "./chosen.js";
import { showOverview } from "./overview.js";
import { showPicker } from "./picker.js";

await loadStyles(new URL("boards.css", import.meta.url));

export function start() {
  const [boards, frame] = [byId("boards"), el("div", { id: "many" })];
  const extras = [showOverview(), showPicker()];
  boards.replaceWith(frame);
  frame.append(extras[0], boards, extras[1]);
  watch(
    ({ game }) => [game.boards > 1],
    ({ game }) => {
      for (const extra of extras) extra.hidden = game.boards === 1;
    },
  );
  showCaptions();
  followChosen();
}
