/** What the device remembers. Games are kept as addresses, so that one reader checks them all. */

import { formatAddress, parseAddress } from "../game/address.js";
import { DEFAULT_GAME, EMPTY_PUZZLE } from "../game/game.js";
import { stored } from "../ui/storage.js";

/** @typedef {import("../game/game.js").Game} Game */

/** @param {string} name @param {"localStorage" | "sessionStorage"} [area] */
function storedGame(name, area) {
  const address = stored(name, 1, (value) => typeof value === "string", area);
  return {
    /** @returns {Game | null} */
    read() {
      try {
        return parseAddress(address.read() ?? "");
      } catch {
        return null;
      }
    },
    /** @param {Game | null} game */
    write: (game) => (game ? address.write(formatAddress(game)) : address.remove()),
  };
}

const settings = storedGame("settings");

/** The game last played in any tab, for a visit that starts without an address. */
export const lastGame = storedGame("game");

/** This tab's own game, while it shows a friend's. */
export const homeGame = storedGame("home", "sessionStorage");

/** @returns {Game} */
export const rememberedSettings = () => ({ ...(settings.read() ?? DEFAULT_GAME), ...EMPTY_PUZZLE });

/** @param {Game} game */
export const rememberSettings = (game) => settings.write({ ...game, ...EMPTY_PUZZLE });
