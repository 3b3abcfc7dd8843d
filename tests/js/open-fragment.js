/** Open a link's fragment as the page does. */

import { parseLink } from "../../web/js/features/links/link.js";
import { answersOf, cardsOf, clueOf } from "../../web/js/features/links/secrets.js";
import { parseAddress } from "../../web/js/game/address.js";

export function openFragment(fragment) {
  if (/^h(=|%3D)/.test(fragment)) return parseLink(fragment);
  const game = parseAddress(fragment);
  const kind = game.referee ? "practice" : game.secret ? "hints" : "game";
  return {
    kind,
    game: { ...game, referee: "", secret: "" },
    answers: answersOf(game),
    level: 0,
    day: "",
    clue: clueOf(game),
    cards: cardsOf(game),
  };
}
