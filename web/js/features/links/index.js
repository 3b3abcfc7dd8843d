/** Opening a friend's packed link. The player's own game stays on screen until they agree, and is kept after. */

import { LinkError } from "../../game/address.js";
import { readDay } from "../../game/days.js";
import { isOwnList } from "../../game/language.js";
import { supports } from "../../game/presets.js";
import { GAMES } from "../../game/settings.js";
import { BLANK, isUnfinished, latest, viewOf } from "../../model/games.js";
import { visit } from "../../state/actions.js";
import { restoreAddress } from "../../state/navigation.js";
import { getState } from "../../state/store.js";
import { longDate, plural } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { button, el, fill } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { stepTitle, TOP_LEVEL } from "../hints/steps.js";
import { runFeature } from "../loader.js";
import { parseLink } from "./link.js";
import { packAnswers } from "./secrets.js";

/** @typedef {import("./link.js").Link} Link */
/** @typedef {import("../../game/game.js").Game} Game */
/** @typedef {{title: string, lines: (Node | false)[], choices: [label: string, game: Game][]}} Invitation */

/** The kind of game that each kind of link opens. */
const KINDS = /** @type {const} */ ({ position: "friend", hints: "own", practice: "practice" });

/** @param {string} fragment */
export async function receive(fragment) {
  const stillWanted = () => location.hash.slice(1) === fragment;
  const link = stillWanted() && read(fragment);
  const game = link && (await choose(INVITATIONS[link.kind](link)));
  if (!stillWanted()) return;
  if (link && game) visit(game, KINDS[link.kind]);
  restoreAddress();
  if (!link || !game) return;
  // Whatever a link asks for, its answer waits for a confirmation.
  const level = Math.min(link.level, link.answers.length ? TOP_LEVEL - 1 : TOP_LEVEL);
  if (level) await runFeature("hints", "climbTo", level);
}

/** @param {string} fragment */
function read(fragment) {
  try {
    return parseLink(fragment);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notify(`This link could not be opened. ${error.message}`, { tone: "error", sticky: true });
    return null;
  }
}

/** Ask which game to show. Closing the sheet, or moving to another address, is a no. @param {Invitation} invitation @returns {Promise<Game | null>} */
function choose({ title, lines, choices }) {
  return new Promise((resolve) => {
    const { body, close, signal } = openSheet({ title });
    const accept = (/** @type {Game} */ game) => {
      resolve(game);
      close();
    };
    const buttons = choices.map(([label, game], index) =>
      button(label, () => accept(game), index ? "" : "primary"),
    );
    fill(body, lines, el("div", { class: "cluster" }, buttons, button("Not now", close)));
    signal.addEventListener("abort", () => resolve(null));
    const asked = location.hash;
    addEventListener("hashchange", () => location.hash !== asked && close(), { signal });
  });
}

/** @param {Link} link @returns {Invitation} */
function position({ game, level }) {
  const hints = level ? `, and hints up to step ${level} (${stepTitle(level).toLowerCase()})` : "";
  const text = `A friend has shared their guesses: ${plural(game.rows.length, "row")}${hints}.`;
  return {
    title: "Spoiler warning",
    lines: [line(text), line("If you have not finished that puzzle, this may spoil it."), privateList(game)],
    choices: [["Show their game", { ...game, hintsOnly: true }]],
  };
}

/** @param {Link} link @returns {Invitation} */
function hints({ game: rules, answers, day, level, clue }) {
  const { model } = getState();
  const last = latest(model, ({ kind, day }) => kind === "own" && day === model.today) ?? BLANK;
  const own = viewOf(model, last);
  const game = { ...rules, rows: [], hard: own.hard, ultra: own.ultra, secret: packAnswers(answers, clue) };
  // The word of another day's link is that day's puzzle. Rows that the player brings keep their own.
  const date = rules.date || (day === model.today ? "" : readDay(day));
  const fits =
    own.rows.length > 0 &&
    own.secret !== game.secret &&
    isUnfinished(last) &&
    own.length === game.length &&
    own.boards === game.boards;
  const stale =
    day && day !== model.today && `This link was made on ${longDate(day)}, so its word may not be today’s.`;
  /** @type {Invitation["choices"]} */
  const withRows = fits
    ? [
        [
          `Use my ${plural(own.rows.length, "row")}`,
          { ...game, rows: own.rows, date: rules.date || own.date },
        ],
      ]
    : [];
  return {
    title: "Hints from a friend",
    lines: [
      line("Type the guesses you have played and tap their colours. Then take one hint at a time."),
      Boolean(clue) && line("Your friend has also written a clue, which waits until you ask for it."),
      line("The answer comes last, and only after you confirm."),
      level > 0 && line(`Spoiler warning: the hints up to step ${level} open at once.`, "callout warn"),
      Boolean(stale) && line(String(stale), "callout warn"),
      privateList(game),
    ],
    choices: [...withRows, [fits ? "Start empty" : "Start", { ...game, date }]],
  };
}

/** @param {Link} link @returns {Invitation} */
function practice({ game, answers }) {
  const chosen = game.boards > 1 ? `${game.boards} words` : "a word";
  const task = game.absurdle
    ? "dares you to beat the Absurdle adversary"
    : `has chosen ${chosen} for you to find`;
  return {
    title: "A game from a friend",
    lines: [
      line(
        `A friend ${task}${game.ultra ? ", in ultra hard mode" : game.hard ? ", in hard mode" : ""}. Tilewise colours your guesses.`,
      ),
      line(
        supports(game, "hints")
          ? "Hints are there if you want them, and a review comes at the end."
          : `The game is ${GAMES[game.game].title}. ${GAMES[game.game].about}`,
      ),
      privateList(game),
    ],
    choices: [["Play", { ...game, rows: [], referee: packAnswers(answers) }]],
  };
}

const INVITATIONS = { position, hints, practice };

/** @param {string} text @param {string} [kind] */
const line = (text, kind) => el("p", { class: kind }, text);

/** @param {Game} game */
const privateList = ({ list }) =>
  isOwnList(list) && line("This link needs a private word list: the same file as its sender’s.", "callout");
