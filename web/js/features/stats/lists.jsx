/** The lists of games: the latest results, and the games that were left before their end. */

import { useState } from "../../../vendor/preact.js";
import { guessOf } from "../../game/game.js";
import { say, sayCount } from "../../messages.js";
import { isUnfinished } from "../../model/games.js";
import { act } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { Button, IconButton } from "../../ui/buttons.js";
import { capitalOn } from "../../ui/capitals.js";
import { longDate } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { useSheet } from "../../ui/sheet.js";
import { runFeature } from "../loader.js";
import { puzzleName } from "./puzzles.js";
import { deleteGames, putGames } from "./saved.js";

/** @typedef {import("../../model/types.js").StoredGame} StoredGame */
/** @typedef {import("./results.js").Puzzle} Puzzle */

const [FIRST_LINES, MORE_LINES] = [7, 50];

/** @param {{puzzles: Puzzle[]}} props Oldest first. */
export const LatestGames = ({ puzzles }) => (
  <GameList title={say("Latest games")} items={[...puzzles].reverse()}>
    {(puzzle) => <ResultLine key={puzzle.result.id} {...puzzle} />}
  </GameList>
);

export function UnfinishedGames() {
  const left = Object.values(live.model.games)
    .filter((game) => game.id !== live.stored.id && isUnfinished(game) && !game.unclaimed)
    .filter(({ kind, date, rows }) => rows.length || (kind !== "practice" && !date))
    .sort((one, other) => other.turn - one.turn);
  return (
    <GameList title={say("Unfinished")} items={left} class="stats-unfinished">
      {(game) => <UnfinishedLine key={game.id} game={game} />}
    </GameList>
  );
}

/**
 * @template T
 * @param {{title: string, items: T[], class?: string, children: (item: T) => import("preact").ComponentChild}} props
 */
function GameList({ title, items, class: kind = "", children }) {
  const [listed, setListed] = useState(FIRST_LINES);
  if (!items.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class={`stats-games ${kind}`}>{items.slice(0, listed).map(children)}</ul>
      {items.length > listed && (
        <Button kind="small quiet" onClick={() => setListed(listed + MORE_LINES)}>
          {say("Show earlier games")}
        </Button>
      )}
    </>
  );
}

/** @param {Puzzle} props */
function ResultLine({ result, tries, name }) {
  const { day, rows, outcome, answers, list } = result;
  const word = capitalOn(
    answers.join(", ") || (outcome === "won" ? guessOf(rows[rows.length - 1]) : ""),
    list,
  );
  const score = outcome === "won" ? sayCount("{count} guess", "{count} guesses", rows.length) : say("Lost");
  return (
    <li>
      <Description name={name} facts={[word, score, longDate(day)]} />
      <Button kind="small" onClick={() => runFeature("review", "openSaved", tries[0], answers)}>
        {say("Review")}
      </Button>
      <DeleteButton
        label={say("Delete the game of {date}: {name}", { date: longDate(day), name })}
        games={tries}
      />
    </li>
  );
}

/**
 * Only the first word is named, since a later one may give today's away.
 * @param {{game: StoredGame}} props
 */
function UnfinishedLine({ game }) {
  const { close } = useSheet();
  const { id, rows, day, kind, rules } = game;
  const name = kind === "friend" ? say("A friend’s position") : puzzleName(game);
  const opener = kind !== "friend" && rows.length > 0 && capitalOn(guessOf(rows[0]), rules?.list);
  const resume = () => {
    close();
    act({ type: "resume", id });
  };
  return (
    <li>
      <Description
        name={name}
        facts={[opener, sayCount("{count} row", "{count} rows", rows.length), day && longDate(day)]}
      />
      <Button kind="small" onClick={resume}>
        {say("Resume")}
      </Button>
      <DeleteButton label={say("Delete the unfinished game {name}", { name })} games={[game]} />
    </li>
  );
}

/** @param {{name: string, facts: (string | false)[]}} props */
const Description = ({ name, facts }) => (
  <p>
    <b>{name}</b>
    <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>
  </p>
);

/** @param {{label: string, games: StoredGame[]}} props */
function DeleteButton({ label, games }) {
  /** @param {Event} event */
  const remove = ({ currentTarget }) => {
    // The button is about to go, and the keyboard's focus must stay in the sheet.
    /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (currentTarget).closest(".sheet-body")
    )?.focus();
    deleteGames(games);
    notify(say("Game deleted."), { action: { label: say("Undo"), run: () => putGames(games) } });
  };
  return <IconButton icon="close" label={label} onClick={remove} />;
}
