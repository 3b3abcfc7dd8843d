/** Read a JSON list of fragments from standard input as the page would, for `tests/formats/test_link_twins.py`. */

import { readFileSync } from "node:fs";
import { parseLink } from "../../web/js/features/share/links.js";
import { answersOf, clueOf } from "../../web/js/features/share/secrets.js";
import { formatAddress, LinkError, parseAddress } from "../../web/js/game/address.js";
import { SETTINGS } from "../../web/js/game/settings.js";

function open(fragment) {
  if (fragment.startsWith("h=")) return parseLink(fragment);
  const game = parseAddress(fragment);
  const kind = game.referee ? "practice" : game.secret ? "hints" : "game";
  return {
    kind,
    game: { ...game, referee: "", secret: "" },
    answers: answersOf(game),
    level: 0,
    day: "",
    clue: clueOf(game),
  };
}

function read(fragment) {
  try {
    const { game, ...rest } = open(fragment);
    const fields = Object.entries(SETTINGS).map(([key, { field }]) => [field, game[key]]);
    return { link: { ...rest, ...Object.fromEntries(fields) }, written: formatAddress(game) };
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
