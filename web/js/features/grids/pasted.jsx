/** The tab for pasting grids or a whole chat, or for picking a chat's file. Nothing of it is stored. */

import { useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { supports } from "../../game/presets.js";
import { gameRequest } from "../../game/request.js";
import { say, sayCount } from "../../messages.js";
import { ask } from "../../state/python.js";
import { live } from "../../state/store.js";
import { Problem, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Field, Select } from "../../ui/controls.js";
import { copyText, pickFile } from "../../ui/files.js";
import { DayTable, FriendsRows, More, puzzleName } from "./chat.js";
import { finishedGame } from "./finished.js";
import { FriendsInUse, OwnBoards, Shelf } from "./shelf.js";
import { asText, OverTime, Standings } from "./standings.js";
import { MOST_FOR_GRIDS, puzzleNumber } from "./use.js";

/** @typedef {import("../../solver/replies.js").Chat} Chat */

const MAX_MEGABYTES = 50;
const NOTES = { open: 3, most: 500 };

/** @param {{first: string | Blob}} props The text or file to start from. */
export function PasteView({ first }) {
  const [{ source, turn }, setInput] = useState({ source: first, turn: 0 });
  const [done, setDone] = useState(0);
  /** @param {string | Blob | null} next */
  const take = (next) => {
    if (next === null) return;
    setInput({ source: next, turn: turn + 1 });
    setDone(0);
  };
  // A box that holds years of chat would freeze a phone.
  const typed = typeof source === "string" && source.length <= MOST_FOR_GRIDS ? source : null;
  const { result, error, waiting } = useWork(
    typed?.trim() !== "" && ((signal) => readChat(source, signal, setDone)),
    turn,
  );
  /** @param {Event} event @param {DataTransfer | null} transfer */
  const takeWhole = (event, transfer) => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain") ?? ""];
    if (file ? file.type.startsWith("image/") : text.length <= MOST_FOR_GRIDS) return;
    event.preventDefault();
    take(file ?? text);
  };
  return (
    <div
      class="stack"
      onPaste={(event) => takeWhole(event, event.clipboardData)}
      onDrop={(event) => takeWhole(event, event.dataTransfer)}
    >
      <Field
        label={say("Share text, or your group chat")}
        help={say("Your own grid colours your rows. A chat makes a table, and stays on this device.")}
      >
        {(link) => (
          <textarea
            {...link}
            rows={2}
            spellcheck={false}
            placeholder={typed === null ? say("Paste here to read another") : "Wordle 1,109 4/6 …"}
            value={typed ?? ""}
            onInput={({ currentTarget }) => take(currentTarget.value)}
          />
        )}
      </Field>
      <Button kind="small" onClick={async () => take(await pickFile(".txt,.zip,.json,.csv,.html"))}>
        {say("Choose an exported chat")}
      </Button>
      {waiting && <progress class="chat-progress" value={done} aria-label={say("Reading the chat…")} />}
      {error && <Problem error={error} />}
      {result && typed && live.game.boards > 1 && <OwnBoards text={typed} />}
      {result && <Tables key={turn} chat={result} reveal={!turn || typed === null} />}
      <FriendsInUse />
    </div>
  );
}

/**
 * @param {string | Blob} source
 * @param {AbortSignal} signal
 * @param {(done: number) => void} onProgress
 */
async function readChat(source, signal, onProgress) {
  const file = new Blob([source]);
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(
      say("That chat is over {limit} MB, the limit. Export it without its media, or export a shorter time.", {
        limit: MAX_MEGABYTES,
      }),
    );
  const request = { game: gameRequest(live.game), pasted: typeof source === "string" };
  const data = await file.arrayBuffer();
  return ask("chat.read", request, { data, signal, onSlice: ({ done }) => onProgress(done) });
}

/** @param {{chat: Chat, reveal: boolean}} props With `reveal`, the tables are scrolled into view. */
function Tables({ chat, reveal }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (reveal) frame.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const [chosen, choose] = useState(0);
  const tables = [chat, ...chat.other_games];
  return (
    <div class="stack" ref={frame}>
      <Notes notes={chat.notes} />
      {tables.length > 1 ? (
        <Select
          label={say("Game")}
          options={tables.map(({ game }, place) => [place, game])}
          value={chosen}
          onChange={choose}
        />
      ) : (
        chat.another_game && <h3>{chat.game}</h3>
      )}
      <GameTables key={chosen} table={tables[chosen]} isOurs={!chosen && !chat.another_game} />
    </div>
  );
}

/**
 * What was not counted comes before the tables, which would otherwise look whole.
 * @param {{notes: string[]}} props
 */
function Notes({ notes }) {
  const lines = notes.slice(0, NOTES.most).map((note) => <p class="muted small player">{note}</p>);
  if (notes.length <= NOTES.open) return <>{lines}</>;
  return (
    <details>
      <summary>
        {sayCount("{count} note on what was read", "{count} notes on what was read", notes.length)}
      </summary>
      {lines}
      <More count={notes.length - NOTES.most} />
    </details>
  );
}

/** @param {{table: import("./standings.js").GameTable, isOurs: boolean}} props `isOurs` if it may be the game on screen. */
function GameTables({ table, isOurs }) {
  const { days } = table;
  const own = isOurs ? puzzleNumber() : null;
  const [chosen, choose] = useState(
    Math.max(
      days.findIndex(({ number }) => own !== null && number === own),
      0,
    ),
  );
  const day = days[chosen];
  const { length, boards } = live.game;
  const grids = day.results
    .filter(({ patterns }) => isOurs && boards === 1 && patterns[0]?.length === length)
    .map(({ patterns, name, hard }) => ({ patterns, name, hard, number: day.number, game: table.game }));
  const isChat = days.length > 1 || day.results.length > 1 || day.results[0].name !== null || !grids.length;
  const isFinished = Boolean(finishedGame(live.model, day.number));
  const hasWords = grids.length > 0 && supports(live.game, "history");
  if (!isChat)
    return (
      <>
        <Shelf grids={grids} />
        {hasWords && isFinished && <FriendsRows day={day} />}
      </>
    );
  return (
    <>
      {days.length > 1 && (
        <Select
          label={say("Puzzle")}
          options={days.map((each, place) => [place, puzzleName(each)])}
          value={chosen}
          onChange={choose}
        />
      )}
      <DayTable day={day} />
      <Standings table={table} />
      <Button onClick={() => copyText(asText(table, day))}>{say("Copy as text")}</Button>
      <OverTime table={table} />
      {hasWords && <FriendsRows day={day} />}
      {grids.length > 0 && (
        <details open={days.length === 1 && !isFinished}>
          <summary>{say("Use these grids in my game")}</summary>
          <Shelf grids={grids} />
        </details>
      )}
    </>
  );
}
