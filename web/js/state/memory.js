/** What the device remembers. Games are kept as addresses, so that one reader checks them all. */

import { formatAddress, parseAddress } from "../game/address.js";
import { DEFAULT_GAME, EMPTY_PUZZLE } from "../game/game.js";
import { stored } from "../ui/storage.js";

/** @typedef {import("../game/game.js").Game} Game */

/** The game of an address that was kept, or null if that is damaged. @param {unknown} address */
export function gameAt(address) {
  try {
    return typeof address === "string" ? parseAddress(address) : null;
  } catch {
    return null;
  }
}

/** @param {string} name */
function storedGame(name) {
  const address = stored(name, 1);
  return {
    read: () => gameAt(address.read()),
    /** @param {Game} game */
    write: (game) => address.write(formatAddress(game)),
  };
}

const settings = storedGame("settings");

/** The game last played in any tab, for a visit that starts without an address. */
export const lastGame = storedGame("game");

/** @returns {Game} */
export const rememberedSettings = () => ({ ...(settings.read() ?? DEFAULT_GAME), ...EMPTY_PUZZLE });

/** @param {Game} game */
export const rememberSettings = (game) => settings.write({ ...game, ...EMPTY_PUZZLE });
