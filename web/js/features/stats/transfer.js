/** Export, import and deletion of all the saved games. */

import { download, pickFile } from "../../ui/files.js";
import { localDay, plural } from "../../ui/format.js";
import { notify, report } from "../../ui/notices.js";
import { button, el } from "../../ui/old/dom.js";
import { confirmSheet } from "../../ui/old/sheet.js";
import { textOf } from "../../ui/text-file.js";
import { exported, imported, MAX_FILE_BYTES } from "./records.js";
import { addResults, deleteGames, savedGames, storedGames } from "./saved.js";

/** @param {import("./records.js").Saved[]} games @param {() => void} redraw */
export function transferButtons(games, redraw) {
  const save = () =>
    download(`tilewise-games-${localDay(new Date())}.json`, exported(savedGames()), "application/json");
  return el(
    "div",
    { class: "cluster" },
    games.length > 0 && button("Export", save),
    button("Import", () => importGames().then(redraw, report)),
    games.length > 0 && button("Delete all", () => deleteAll().then(redraw), "quiet"),
  );
}

/** Add a file's games to those here. None is replaced. */
async function importGames() {
  const file = await pickFile(".json,application/json");
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) throw new Error("That file is over 5 MB, the limit.");
  const { games, damaged } = imported(await textOf(file));
  const added = addResults(games);
  const sentences = [
    `Added ${plural(added, "game")}.`,
    games.length > added && `${plural(games.length - added, "was", "were")} here already.`,
    damaged.length > 0 &&
      `Skipped ${plural(damaged.length, "game")} with a bad day, outcome, list or rows, from game ${damaged[0]} of the file.`,
  ];
  notify(sentences.filter(Boolean).join(" "), { sticky: damaged.length > 0 });
}

async function deleteAll() {
  const text = `This removes ${plural(savedGames().length, "finished game")} from this device, and any unfinished one. Export first if you may want them back.`;
  if (await confirmSheet({ title: "Delete all games?", text, yes: "Delete" })) deleteGames(storedGames());
}
