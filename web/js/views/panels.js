/** The core's own sheets, which load on first use as features do. */

import { notLoaded } from "../features/loader.js";
import { notify } from "../ui/notices.js";

const PANELS = {
  menu: () => import("../panels/menu.js"),
  settings: () => import("../panels/settings.js"),
  strategy: () => import("../panels/strategy.js"),
  rows: () => import("../panels/rows.js"),
  won: () => import("../panels/won.js"),
  help: () => import("../panels/help.js"),
};

let opening = false;

/** @param {keyof typeof PANELS} name @param {number} [row] The row to start at, when editing rows. */
export async function openPanel(name, row) {
  if (opening) return;
  opening = true;
  const panel = await PANELS[name]().catch(() => null);
  opening = false;
  if (panel) panel.open(row);
  else
    notify(notLoaded(), {
      tone: "error",
    });
}
