/** The statistics, which are worked out from the stored games, and the way to take those to another browser. */

export { pasteGames } from "./transfer.js";
export { open } from "./view.js";
