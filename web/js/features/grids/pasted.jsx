/** The tab for pasting grids or a whole chat, and saying whose they are. */

import { replaceGame } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { number, plural } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { answerArea } from "../../ui/old/answers.js";
import { field, select } from "../../ui/old/controls.js";
import { button, el, fill } from "../../ui/old/dom.js";
import { miniBoard } from "../../ui/old/tiles.js";
import { dayTable, friendsRows, nameOf, standingsTable } from "./chat.js";
import { finishedGame } from "./finished.js";
import { addFriends, colourRows, puzzleNumber, readGrids } from "./use.js";

/** @typedef {import("./use.js").Grid} Grid */

const SHOWN = { grids: 12, notes: 3 };

/** @param {string} text @param {() => void} close @param {AbortSignal} signal */
export function pasteView(text, close, signal) {
  const area = el("textarea", { rows: 3, placeholder: "Wordle 1,109 4/6 …", spellcheck: "false" }, text);
  const found = answerArea(signal);
  const read = () => found.show((asked) => area.value.trim() !== "" && choices(area.value, close, asked));
  area.addEventListener("input", read);
  void read();
  return [
    field(
      "Share text, or your group chat",
      area,
      "Your own grid colours your rows. A chat makes a table, and stays on this device.",
    ),
    found.node,
    friendsInUse(close),
  ];
}

/** @param {string} text @param {() => void} close @param {AbortSignal} signal */
async function choices(text, close, signal) {
  const { grids, notes } = await readGrids(text, signal);
  if (getState().game.boards > 1) return [boardsCard(grids, close)];
  const [chat, own] = [await ask("chat.read", { pasted: true }, { data: new TextEncoder().encode(text), signal }), puzzleNumber()];
  const days = chat.days.filter((day) => grids.some((grid) => grid.number === day.number));
  const view = el("div", { class: "stack" });
  /** @param {string} place */
  const show = (place) => fill(view, dayView(days[Number(place)], grids, own, close, signal));
  const first = String(
    Math.max(
      days.findIndex((day) => day.number === own),
      0,
    ),
  );
  /** @type {[string, string][]} */
  const options = days.map((day, place) => [
    String(place),
    day.number === null ? "No number" : number(day.number),
  ]);
  return [
    days.length > 1 && field("Puzzle", select(options, first, show)),
    show(first),
    ...standingsTable(chat),
    ...notes.slice(0, SHOWN.notes).map((note) => el("p", { class: "muted small" }, note)),
  ];
}

/** @param {import("./chat.js").Day} day @param {Grid[]} all @param {number | null} own @param {() => void} close @param {AbortSignal} signal */
function dayView(day, all, own, close, signal) {
  const grids = all.filter((grid) => grid.number === day.number);
  const isChat = day.results.length > 1 || grids.some(({ name }) => name);
  const isFinished = Boolean(finishedGame(getState().model, day.number));
  const card = puzzleCard(grids, own, close);
  // In a chat the tables come first, and a finished puzzle has no words left to narrow.
  const uses = el(
    "details",
    { open: all.length === grids.length && !isFinished },
    el("summary", {}, "Use these grids in my game"),
    card,
  );
  return isChat
    ? [...dayTable(day), friendsRows(day, signal), uses]
    : [card, isFinished && friendsRows(day, signal)];
}

/** The grids of one puzzle. @param {Grid[]} grids @param {number | null} own @param {() => void} close */
function puzzleCard(grids, own, close) {
  const puzzle = grids[0].number;
  const another = own !== null && puzzle !== null && puzzle !== own;
  const narrow = () => {
    close();
    addFriends(grids);
    notify(`Only answers that can give ${grids.length > 1 ? "those grids" : "that grid"} are left.`);
  };
  return el(
    "section",
    { class: "card stack" },
    el("h3", {}, puzzle === null ? plural(grids.length, "grid") : `Puzzle ${number(puzzle)}`),
    another &&
      el(
        "p",
        { class: "callout warn small" },
        `Yours seems to be puzzle ${number(own)}. Only grids of the same puzzle help.`,
      ),
    el(
      "div",
      { class: "grid-shelf" },
      grids.slice(0, SHOWN.grids).map((grid) => gridFigure(grid, mineButton([grid], close))),
    ),
    grids.length > SHOWN.grids &&
      el("p", { class: "muted small" }, `And ${number(grids.length - SHOWN.grids)} more.`),
    button(grids.length > 1 ? "Use as friends’ grids" : "Use as a friend’s grid", narrow),
  );
}

/** @param {Grid[]} grids @param {() => void} close */
function boardsCard(grids, close) {
  const { boards } = getState().game;
  if (grids.length !== boards)
    throw new Error(`That text has ${plural(grids.length, "grid")}, but this game has ${boards} boards.`);
  const shelf = el(
    "div",
    { class: "grid-shelf" },
    grids.map((grid) => gridFigure(grid, null)),
  );
  return el("section", { class: "card stack" }, shelf, mineButton(grids, close));
}

/** @param {Grid} grid @param {HTMLElement | null} action */
const gridFigure = ({ patterns, name }, action) =>
  el("div", {}, name && nameOf(name), miniBoard(patterns.map((pattern) => `:${pattern}`)), action);

/** In practice the referee gives the colours. @param {Grid[]} grids @param {() => void} close */
function mineButton(grids, close) {
  const colour = () => {
    close();
    notify(colourRows(grids));
  };
  return getState().game.referee ? null : button("Colour my rows", colour, "small");
}

/** @param {() => void} close */
function friendsInUse(close) {
  const { friends } = getState().game;
  const stop = () => {
    close();
    replaceGame({ friends: [] });
  };
  const text = `Your words are narrowed by ${plural(friends.length, "pattern")} from friends.`;
  return (
    friends.length > 0 &&
    el("div", { class: "callout spread" }, el("p", {}, text), button("Stop", stop, "small"))
  );
}
