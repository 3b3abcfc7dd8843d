/** The view of several boards: an overview of all, the board in hand, and its likeliest colours to pick from. */

import { byId, el, loadStyles } from "../../ui/old/dom.js";
import { showCaptions } from "./captions.js";
import { followChosen } from "./chosen.js";
import { showOverview } from "./overview.js";
import { showPicker } from "./picker.js";

await loadStyles(new URL("boards.css", import.meta.url));

export function start() {
  const [boards, frame] = [byId("boards"), el("div", { id: "many" })];
  boards.replaceWith(frame);
  frame.append(showOverview(), boards);
  byId("keyboard").before(showPicker());
  showCaptions();
  followChosen();
}
