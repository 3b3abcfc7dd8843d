/** The Game picker. */

import { nameOf } from "../game/presets.js";
import { GAMES } from "../game/settings.js";
import { changeSettings } from "../state/actions.js";
import { field, select } from "../ui/old/controls.js";

/** A link or a picture may bring a number of boards that has no name. @param {import("../game/game.js").Game} game */
export function gamePicker(game) {
  const name = nameOf(game);
  /** @type {[string, string][]} */
  const options = Object.entries(GAMES).map(([each, { title, fixed }]) => [
    each,
    Number(fixed.boards) > 1 ? `${title} (${fixed.boards} boards)` : title,
  ]);
  if (!name) options.push(["", `${game.boards} boards`]);
  return field(
    "Game",
    select(options, name, (chosen) => chosen && changeSettings({ game: chosen })),
    GAMES[name]?.about,
  );
}
