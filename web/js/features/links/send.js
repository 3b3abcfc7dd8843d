/** Making a link: the player's position, hints for a word that they know, or a game for a friend to play. */

import { LinkError } from "../../game/address.js";
import { foundWords } from "../../game/colours.js";
import { DEFAULT_GAME, gameRequest, isSolved, range } from "../../game/game.js";
import { isOwnList } from "../../game/language.js";
import { supports } from "../../game/presets.js";
import { RULES } from "../../game/settings.js";
import { say, sayCount } from "../../messages.js";
import { pick } from "../../model/objects.js";
import { ask } from "../../state/python.js";
import { isWhole, spell } from "../../state/spelling.js";
import { getState } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { wordBox } from "../../ui/old/answers.js";
import { field, segmented, select } from "../../ui/old/controls.js";
import { el, fill } from "../../ui/old/dom.js";
import { stepTitle, TOP_LEVEL } from "../hints/steps.js";
import { dayPlayed } from "../stats/puzzles.js";
import { formatLink } from "./link.js";
import { outlets } from "./outlets.js";
import { MAX_CLUE } from "./secrets.js";

/** @typedef {import("../../game/game.js").Game} Game */
/** @typedef {import("./link.js").Link} Link */

/** @param {Game} game @param {Link["kind"]} [first] */
export function linkView(game, first = usualKind(game)) {
  /** @type {[Link["kind"], string][]} */
  const kinds = [
    ["position", "My position"],
    ["hints", "Hints for a word"],
    ["practice", "A game to play"],
  ];
  const page = el("div", { class: "stack" });
  const pages = { position: positionPage, hints: hintsPage, practice: practicePage };
  const show = (/** @type {Link["kind"]} */ kind) => fill(page, pages[kind](game));
  const privately =
    "This game uses your own word list. The link says so, and your friend needs the same file.";
  return [
    segmented(
      "Send",
      kinds.filter(([kind]) => kind !== "hints" || takesHints(game)),
      first,
      show,
    ),
    show(first),
    isOwnList(game.list) && el("p", { class: "callout small" }, privately),
  ];
}

/** @param {Game} game */
const takesHints = (game) => !game.absurdle && supports(game, "hints");

/** @param {Game} game */
function usualKind(game) {
  if (game.rows.length && !isSolved(game)) return "position";
  return game.referee || !takesHints(game) ? "practice" : "hints";
}

/** The game before its first row, without the sender's taste in strategies. @param {Game} game @returns {Game} */
const rulesOf = (game) => ({ ...DEFAULT_GAME, ...pick(game, RULES) });

/** @param {Game} game */
function positionPage(game) {
  const { rows, gray, green, yellow, friends } = game;
  const position = { ...rulesOf(game), rows, gray, green, yellow, friends };
  const output = el("div", { class: "stack" });
  const show = (/** @type {number} */ level) => showLink(output, { kind: "position", game: position, level });
  /** @type {[number, string][]} */
  const levels = range(TOP_LEVEL + 1).map((level) => [
    level,
    level ? `${level}. ${stepTitle(level)}` : "Just my rows",
  ]);
  show(0);
  return [
    el(
      "p",
      {},
      `Your friend sees your rows${isSolved(game) ? ", answer and all," : ""} after a spoiler warning.`,
    ),
    supports(game, "hints") && field("With hints up to", select(levels, 0, show)),
    output,
  ];
}

/** A word that was found belongs to its puzzle's day. */
function dayOfWord() {
  const { stored, game, model } = getState();
  return isSolved(game) ? dayPlayed(stored) : model.today;
}

/** Hard mode is the receiver's own choice. @param {Game} game */
const hintsPage = (game) => [
  el("p", {}, "Your friend enters their own guesses and gets hints that are true of the answer."),
  ...answerForm(game, {
    kind: "hints",
    game: { ...rulesOf(game), hard: false, ultra: false },
    day: dayOfWord(),
  }),
];

/** @param {Game} game */
function practicePage(game) {
  const link = { kind: /** @type {const} */ ("practice"), game: rulesOf(game) };
  const about = el(
    "p",
    {},
    game.absurdle
      ? say("Your friend plays a whole game here, against the Absurdle adversary.")
      : say("Your friend plays a whole game here, against {term.a_word} of your choice."),
  );
  return game.absurdle
    ? [about, showLink(el("div", { class: "stack" }), link)]
    : [about, ...answerForm(game, link)];
}

/** It starts with the words that the player has found, never with a hidden one. @param {Game} game @param {Pick<Link, "kind" | "game"> & Partial<Link>} link */
function answerForm(game, link) {
  const { boards, length } = game;
  const [input, output] = [
    wordBox(foundWords(game).filter(Boolean).join(" ")),
    el("div", { class: "stack" }),
  ];
  const clue = el("input", { type: "text", maxlength: MAX_CLUE, autocomplete: "off" });
  const wanted = sayCount(
    "Type {term.a_word} of {length} {term.letters} to get the link.",
    "Type {count} {term.words} of {length} {term.letters}, one for each board, to get the link.",
    boards,
    { length },
  );
  const show = () => {
    const answers = spell(input.value)
      .split(/[\s,;]+/)
      .filter(Boolean);
    if (answers.length === boards && answers.every(isWhole)) {
      const notes = [unlistedNote(link.game, answers), spoilerNote(clue.value, answers)];
      showLink(output, { ...link, answers, clue: clue.value }).prepend(...notes);
    } else fill(output, el("p", { class: "muted" }, wanted));
  };
  for (const box of [input, clue]) box.addEventListener("input", show);
  show();
  return [
    field(boards > 1 ? "The answers" : "The answer", input),
    link.kind === "hints" && field("A clue of your own (optional)", clue),
    output,
  ];
}

/** @param {string} clue @param {string[]} answers */
function spoilerNote(clue, answers) {
  const note = el("p", { class: "callout warn small", role: "status", hidden: true });
  const warn = (/** @type {{warnings: string[]}} */ { warnings }) =>
    (fill(note, warnings.join(" ")).hidden = !warnings.length);
  if (clue)
    ask("links.check", { game: gameRequest(getState().game), clue, answers }).then(warn, console.warn);
  return note;
}

/** A typo would cost the friend their game. The link does not wait for Python to say so. @param {Game} game @param {string[]} answers */
function unlistedNote(game, answers) {
  const note = el("p", { class: "callout warn small", role: "status", hidden: true });
  for (const word of answers) {
    const warn = (/** @type {{known: boolean}} */ { known }) => {
      if (!known)
        fill(note, `${capital(word)} is not in the word list. The link works anyway.`).hidden = false;
    };
    ask("game.check", { game: gameRequest(game), word }).then(warn, console.warn);
  }
  return note;
}

/** @param {HTMLElement} output @param {Pick<Link, "kind" | "game"> & Partial<Link>} link */
function showLink(output, link) {
  try {
    const fragment = formatLink({ answers: [], level: 0, day: "", ...link });
    return fill(output, outlets(`${location.origin}${location.pathname}#${fragment}`, link.kind));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return fill(output, el("p", { class: "callout warn" }, `This link cannot be made. ${error.message}`));
  }
}
