/** Opening a friend's packed link. The player's own game stays on screen until they agree, and is kept after. */

import { LinkError } from "../../game/address.js";
import { readDay } from "../../game/days.js";
import { ABOUT_GAME } from "../../game/descriptions.js";
import { isOwnList } from "../../game/language.js";
import { GAMES } from "../../game/settings.js";
import { listOf, say, sayCount, sentences, worded } from "../../messages.js";
import { BLANK, isUnfinished, latest, viewOf } from "../../model/games.js";
import { visit } from "../../state/actions.js";
import { restoreAddress } from "../../state/navigation.js";
import { getState } from "../../state/store.js";
import { Button } from "../../ui/buttons.js";
import { longDate } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { LADDER, titleOf } from "../hints/kinds.js";
import { runFeature } from "../loader.js";
import { parseLink } from "./link.js";
import { packAnswers } from "./secrets.js";

/** @typedef {import("./link.js").Link} Link */
/** @typedef {import("../../game/game.js").Game} Game */

/**
 * @typedef {object} Invitation
 * @property {string} title
 * @property {(string | false)[]} lines
 * @property {(string | false)[]} [warnings]
 * @property {[label: string, game: Game][]} choices
 */

/** The kind of game that each kind of link opens. */
const KINDS = /** @type {const} */ ({ position: "friend", hints: "own", practice: "practice" });
const INVITATIONS = { position, hints, practice };

/** @param {string} fragment */
export async function receive(fragment) {
  const isStillWanted = () => location.hash.slice(1) === fragment;
  const link = isStillWanted() && read(fragment);
  if (!link || link.kind === "review") {
    if (isStillWanted()) restoreAddress();
    if (link) await runFeature("review", "openLink", link);
    return;
  }
  const game = await choose(INVITATIONS[link.kind](link), link.game);
  if (!isStillWanted()) return;
  if (game) visit(game, KINDS[link.kind]);
  restoreAddress();
  if (game && link.level) await runFeature("hints", "takeLevel", link.level);
}

/** @param {string} fragment */
function read(fragment) {
  try {
    return parseLink(fragment);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(sentences(say("This link could not be opened."), error.message), { tone: "error", sticky: true });
    return null;
  }
}

/**
 * Ask which game to show. Closing the sheet, or moving to another address, is a no.
 * @param {Invitation} invitation
 * @param {Game} rules
 * @returns {Promise<Game | null>}
 */
const choose = ({ title, lines, warnings = [], choices }, { list }) =>
  new Promise((resolve) => {
    /** @param {Game | null} game */
    const answer = (game) => {
      resolve(game);
      close();
    };
    const { close, signal } = openSheet(
      { title },
      <>
        {lines.map((line) => line && <p>{line}</p>)}
        {warnings.map((warning) => warning && <p class="callout warn">{warning}</p>)}
        {isOwnList(list) && (
          <p class="callout">{say("This link needs a private word list: the same file as its sender’s.")}</p>
        )}
        <div class="cluster">
          {choices.map(([label, game], place) => (
            <Button key={label} kind={place ? "" : "primary"} onClick={() => answer(game)}>
              {label}
            </Button>
          ))}
          <Button onClick={() => answer(null)}>{say("Not now")}</Button>
        </div>
      </>,
    );
    signal.addEventListener("abort", () => resolve(null));
    const asked = location.hash;
    addEventListener("hashchange", () => location.hash !== asked && close(), { signal });
  });

/** @param {string[]} kinds */
const openAtOnce = (kinds) =>
  kinds.length > 0 && say("These hints open at once: {hints}.", { hints: listOf(kinds.map(titleOf)) });

/**
 * @param {Link} link
 * @returns {Invitation}
 */
function position({ game, level }) {
  return {
    title: say("Spoiler warning"),
    lines: [
      sayCount(
        "A friend has shared {count} row of their game.",
        "A friend has shared {count} rows of their game.",
        game.rows.length,
      ),
      openAtOnce(LADDER.slice(0, level)),
      say("If you have not finished that puzzle, this may spoil it."),
    ],
    choices: [[say("Show their game"), { ...game, hintsOnly: true }]],
  };
}

/**
 * @param {Link} link
 * @returns {Invitation}
 */
function hints({ game: rules, answers, day, level, clue, cards }) {
  const { model } = getState();
  const last = latest(model, ({ kind, day }) => kind === "own" && day === model.today) ?? BLANK;
  const own = viewOf(model, last);
  const game = {
    ...rules,
    rows: [],
    hard: own.hard,
    ultra: own.ultra,
    secret: packAnswers(answers, clue, cards),
  };
  // The word of another day's link is that day's puzzle. Rows that the player brings keep their own.
  const isOld = Boolean(day) && day !== model.today;
  const empty = { ...game, date: rules.date || (isOld ? readDay(day) : "") };
  const withRows = { ...game, rows: own.rows, date: rules.date || own.date };
  const isSameShape = own.length === game.length && own.boards === game.boards && own.game === game.game;
  return {
    title: say("Hints from a friend"),
    lines: [
      say("Each hint waits behind a tap, and you can open them in any order."),
      Boolean(clue) && say("Your friend has also written a clue of their own."),
      Boolean(cards?.includes("nudge")) &&
        say("Type the guesses that you have played, and a nudge will fit them."),
    ],
    warnings: [
      openAtOnce(LADDER.slice(0, -1).slice(0, level)),
      isOld && say("This link is for {date}, so its word may not be today’s.", { date: longDate(day) }),
    ],
    choices:
      own.rows.length && isUnfinished(last) && isSameShape
        ? [
            [sayCount("Use my {count} row", "Use my {count} rows", own.rows.length), withRows],
            [say("Start empty"), empty],
          ]
        : [[say("Start"), empty]],
  };
}

/**
 * @param {Link} link
 * @returns {Invitation}
 */
function practice({ game, answers }) {
  const [{ title }, about] = [GAMES[game.game], ABOUT_GAME[game.game]];
  return {
    title: say("A game from a friend"),
    lines: [
      sentences(
        game.absurdle
          ? say("A friend dares you to beat the Absurdle adversary.")
          : sayCount(
              "A friend has chosen an answer for you to find.",
              "A friend has chosen {count} answers for you to find.",
              game.boards,
            ),
        game.ultra ? say("It is in ultra hard mode.") : game.hard && say("It is in hard mode."),
        say("Tilewise colours your guesses."),
      ),
      game.game !== "wordle" && sentences(say("The game is {title}.", { title }), worded(about)),
      say("Hints are there if you want them, and a review comes at the end."),
    ],
    choices: [[say("Play"), { ...game, rows: [], referee: packAnswers(answers) }]],
  };
}
