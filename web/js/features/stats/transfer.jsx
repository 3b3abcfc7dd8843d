/**
 * Taking games to another browser, with no server: on the clipboard, or as a file.
 * A link would not do, since on iOS it opens Safari and never the app on the home screen.
 */

import { useState } from "../../../vendor/preact.js";
import { say, sayCount, sentences } from "../../messages.js";
import { isBlank } from "../../model/games.js";
import { dispatch, getState, live } from "../../state/store.js";
import { Problem, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field } from "../../ui/controls.js";
import { download, pickFile } from "../../ui/files.js";
import { notify, report } from "../../ui/notices.js";
import { confirmSheet, openSheet, useSheet } from "../../ui/sheet.js";
import { keep, keptLists } from "../own-words/shelf.js";
import { checkSize, exported, imported, listsThatFit } from "./backup.js";
import { merged } from "./merge.js";
import { resultsOf } from "./results.js";
import { deleteGames, storedGames } from "./saved.js";

export function Transfer() {
  const [isAdding, setAdding] = useState(false);
  // The lists are read ahead, since Safari lets a page write to the clipboard only during the tap.
  const { result: lists } = useWork(keptLists, isAdding);
  const fitting = listsThatFit(lists ?? []);
  const backup = () => exported(getState().model, fitting);
  /** @param {() => Promise<unknown>} add */
  const showingWork = (add) => async () => {
    setAdding(true);
    await add().catch(report);
    setAdding(false);
  };
  const save = () => download(`tilewise-games-${getState().model.today}.json`, backup(), "application/json");
  const paste = async () => pasteGames(navigator.clipboard?.readText?.().catch(() => null) ?? null);
  const chooseFile = async () => {
    const file = await pickFile(".json,application/json");
    if (file) await showingWork(async () => addBackup(await textOf(file)))();
  };
  return (
    <section class="stack" aria-label={say("Move your games")}>
      <h3>{say("Move your games")}</h3>
      <p class="small">
        {sentences(
          say("Games are kept in this browser only."),
          say("Copy them here and paste them in another, with your settings and word lists."),
          say("For another device, export a file."),
        )}
      </p>
      <div class="stats-transfer">
        <Button disabled={!lists} onClick={() => copy(backup())}>
          {say("Copy games")}
        </Button>
        <Button onClick={showingWork(paste)}>{say("Paste games")}</Button>
        <Button disabled={!lists} onClick={save}>
          {say("Export")}
        </Button>
        <Button onClick={chooseFile}>{say("Import")}</Button>
      </div>
      {isAdding && <progress aria-label={say("Adding your games")} />}
      {lists && lists.length > fitting.length && (
        <p class="callout warn small">
          {sayCount(
            "{count} word list is too large to come along. Pick its file again in the other browser.",
            "{count} word lists are too large to come along. Pick their files again in the other browser.",
            lists.length - fitting.length,
          )}
        </p>
      )}
      <p class="muted small">
        {sentences(
          say("On an iPhone or iPad, Safari clears games after a week without a visit."),
          say("Tilewise on the home screen keeps them, but it starts empty: copy your games here first."),
        )}
      </p>
      {!Object.values(live.model.games).every(isBlank) && (
        <Button kind="small quiet" onClick={deleteAll}>
          {say("Delete all")}
        </Button>
      )}
    </section>
  );
}

/** @param {string} backup */
async function copy(backup) {
  try {
    await navigator.clipboard.writeText(backup);
    notify(say("Copied. In the other browser or the app, open Statistics and tap Paste games."), {
      sticky: true,
    });
  } catch {
    notify(say("This browser would not copy them. Use Export instead."), { tone: "error" });
  }
}

/**
 * Unlike `file.text()`, a FileReader also reads a file that an editor saved again as UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  checkSize(file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Add the games that were copied in another browser.
 * @param {string | null | Promise<string | null>} clipboard Null if the page may not read it.
 */
export async function pasteGames(clipboard) {
  const text = await clipboard;
  if (text === null) openSheet({ title: say("Paste games") }, <PasteBox />);
  else if (text.includes("{")) await addBackup(text);
  else
    throw new Error(
      say("There are no games to paste. In the browser that has them, open Statistics and tap Copy games."),
    );
}

function PasteBox() {
  const { close } = useSheet();
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    event.preventDefault();
    pasteGames(event.clipboardData?.getData("text/plain") ?? "").then(close, setError);
  };
  return (
    <>
      <Field
        label={say("Paste your games into this box")}
        help={say("The browser would not paste them for you.")}
      >
        {(link) => <textarea {...link} autofocus rows={3} onPaste={onPaste} />}
      </Field>
      {error ? <Problem error={error} /> : null}
    </>
  );
}

/** @param {string} text */
async function addBackup(text) {
  const backup = imported(text);
  // The lists come first, since a preference may put one of them on screen.
  const here = new Set((await keptLists()).map(({ name }) => name));
  const lists = backup.lists.filter(({ name }) => !here.has(name));
  const kept = await Promise.all(lists.map(({ name, count, recipe }) => keep(name, count, recipe)));
  const { preferences, games, added, updated, known } = merged(getState().model, backup);
  dispatch({ type: "adopt", preferences, games });
  const { damaged, damagedLists } = backup;
  const trouble = sentences(
    damaged.length > 0 &&
      sayCount(
        "Skipped {count} game with a bad day, outcome, list or rows: game {first} of the file.",
        "Skipped {count} games with a bad day, outcome, list or rows, from game {first} of the file.",
        damaged.length,
        { first: damaged[0] },
      ),
    damagedLists > 0 &&
      sayCount("Skipped {count} damaged word list.", "Skipped {count} damaged word lists.", damagedLists),
    (getState().unsaved || kept.includes(false)) &&
      say("This browser would not save everything, so keep your copy."),
  );
  const news = sentences(
    sayCount("Added {count} game.", "Added {count} games.", added),
    updated > 0 && sayCount("{count} was brought up to date.", "{count} were brought up to date.", updated),
    known > 0 && sayCount("{count} was here already.", "{count} were here already.", known),
    lists.length > 0 && sayCount("Added {count} word list.", "Added {count} word lists.", lists.length),
    trouble,
  );
  notify(news, { sticky: Boolean(trouble) });
}

async function deleteAll() {
  const text = sentences(
    sayCount(
      "This removes {count} finished game from this device, and any unfinished one.",
      "This removes {count} finished games from this device, and any unfinished one.",
      resultsOf(getState().model).length,
    ),
    say("Export first if you may want them back."),
  );
  if (await confirmSheet({ title: say("Delete all games?"), text, yes: say("Delete") }))
    deleteGames(storedGames());
}
