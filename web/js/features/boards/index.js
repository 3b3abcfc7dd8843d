/** The view of several boards: an overview of all, the board in hand, and its likeliest colours to pick from. */

import { fillSlot } from "../../ui/slots.js";
import { loadStyles } from "../../ui/styles.js";
import { Caption } from "./captions.js";
import { followChosen } from "./chosen.js";
import { LostCause } from "./lost-cause.js";
import { Overview } from "./overview.js";
import { Picker } from "./picker.js";
import { watchForUnseen } from "./unseen.js";

await loadStyles(new URL("boards.css", import.meta.url));

export function start() {
  fillSlot("aboveBoards", Overview);
  fillSlot("boardTop", Caption);
  fillSlot("overKeyboard", Picker);
  fillSlot("inMessage", LostCause);
  followChosen();
  watchForUnseen();
}
