/** The foot of the advice: ways to look further, and what the solver knows. */

import { runFeature } from "../features/loader.js";
import { isDaily } from "../game/days.js";
import { usesHistory } from "../game/lists.js";
import { hasMeanings, supports } from "../game/presets.js";
import { say, sayCount, sentences } from "../messages.js";
import { setRefused, unstrike } from "../state/actions.js";
import { isConcealed, live } from "../state/store.js";
import { Button, Icon } from "../ui/buttons.js";
import { face } from "../ui/capitals.js";
import { longDate } from "../ui/format.js";
import { openPanel } from "./panels.js";
import { rankingOpen } from "./results.js";

/** @typedef {import("../game/game.js").Game} Game */

export function Details() {
  const { game, catalog } = live;
  if (isConcealed({ game })) return null;
  const strategy = catalog?.strategies.find(({ name }) => name === game.strategy);
  const key = {
    best: say("A score counts this guess too. A word that loses more often ranks lower."),
    letters: say("A tick marks an original answer."),
  }[game.strategy];
  const hasList = supports(game, "list");
  // A cheat sheet needs one board with a fixed answer.
  const hasTree = hasList && supports(game, "tree") && game.boards === 1 && !game.absurdle;
  return (
    <>
      <div id="method" class="detail" hidden={!rankingOpen.value}>
        <p class="muted small">{sentences(strategy?.about, key)}</p>
        <Button kind="small" onClick={() => openPanel("strategy")}>
          {say("Strategy: {title}", { title: strategy?.title ?? game.strategy })}
        </Button>
      </div>
      <div id="footnotes" class="detail">
        {[...new Set([...game.struck, ...(game.refused ?? [])])].map((word) => (
          <Button
            kind="small quiet"
            aria-label={say("Bring back {word}", { word })}
            onClick={() => (game.struck.includes(word) ? unstrike(word) : setRefused(word, false))}
          >
            <s class="word">{face(word)}</s>
            <Icon name="undo" />
          </Button>
        ))}
        <Door feature="hints">{say("Check my word")}</Door>
        {hasMeanings(game) && (
          <Door feature="words" entry="lookUp">
            {isDaily(game) ? say("Has it been an answer?") : say("Look up a word")}
          </Door>
        )}
        {supports(game, "clues") && <Door feature="explore">{say("Explore")}</Door>}
        {hasTree && <Door feature="cheat-sheet">{say("Cheat sheet")}</Door>}
        {isDaily(game) && (
          <Door feature="words" entry="archive">
            {say("Another puzzle")}
          </Door>
        )}
        {hasList && game.game === "wordle" && (
          <Door feature="words" entry="opener">
            {say("Your opener")}
          </Door>
        )}
        {hasList && catalog && <p class="muted small">{knownAnswers(game, catalog.history_until)}</p>}
      </div>
    </>
  );
}

/** @param {{feature: string, entry?: string, children: string}} props */
const Door = ({ feature, entry = "open", children }) => (
  <Button kind="small quiet" onClick={() => runFeature(feature, entry)}>
    {children}
  </Button>
);

/**
 * @param {Game} game
 * @param {string} until
 */
function knownAnswers(game, until) {
  const { day, solved = [] } = game;
  if (!usesHistory(game)) return game.language === "en" && say("Past answers are ignored.");
  if (day && day <= until) return say("Knows only the answers before {date}.", { date: longDate(day) });
  const [date, own] = [longDate(until), solved.filter((each) => each.slice(0, until.length) > until).length];
  if (!own) return say("Knows past answers up to {date}.", { date });
  return sayCount(
    "Knows past answers up to {date}, and {count} since from your game.",
    "Knows past answers up to {date}, and {count} since from your games.",
    own,
    { date },
  );
}
