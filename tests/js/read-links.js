/** Read a JSON list of fragments from standard input as the page would, for `tests/formats/test_link_twins.py`. */

import { readFileSync } from "node:fs";
import { formatAddress, LinkError } from "../../web/js/game/address.js";
import { SETTINGS } from "../../web/js/game/settings.js";
import { openFragment } from "./open-fragment.js";

function read(fragment) {
  try {
    const { game, ...rest } = openFragment(fragment);
    const fields = Object.entries(SETTINGS).map(([key, { field }]) => [field, game[key]]);
    return { link: { ...rest, ...Object.fromEntries(fields) }, written: formatAddress(game) };
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
