/** The tab for pasting grids, and saying whose they are. */

import { replaceGame } from "../../state/actions.js";
import { getState } from "../../state/store.js";
import { answerArea } from "../../ui/answers.js";
import { field } from "../../ui/controls.js";
import { button, el } from "../../ui/dom.js";
import { number, plural } from "../../ui/format.js";
import { notify } from "../../ui/notices.js";
import { miniBoard } from "../../ui/tiles.js";
import { addFriends, colourRows, puzzleNumber, readGrids } from "./use.js";

/** @typedef {import("./use.js").Grid} Grid */

const SHOWN = { puzzles: 7, grids: 12, notes: 3 };

/** @param {string} text @param {() => void} close @param {AbortSignal} signal */
export function pasteView(text, close, signal) {
  const area = el("textarea", { rows: 3, placeholder: "Wordle 1,109 4/6 …", spellcheck: "false" }, text);
  const found = answerArea(signal);
  const read = () => found.show((asked) => area.value.trim() !== "" && choices(area.value, close, asked));
  area.addEventListener("input", read);
  void read();
  return [
    field("Share text", area, "Your own grid colours your rows. Friends’ grids narrow the words left."),
    found.node,
    friendsInUse(close),
  ];
}

/** @param {string} text @param {() => void} close @param {AbortSignal} signal */
async function choices(text, close, signal) {
  const [{ grids, notes }, own] = await Promise.all([readGrids(text, signal), puzzleNumber()]);
  if (getState().game.boards > 1) return [boardsCard(grids, close)];
  const numbers = [...new Set(grids.map((grid) => grid.number))];
  numbers.sort((one, other) => Number(other === own) - Number(one === own) || (other ?? 0) - (one ?? 0));
  const ofPuzzle = (/** @type {number | null} */ puzzle) => grids.filter((grid) => grid.number === puzzle);
  return [
    ...numbers.slice(0, SHOWN.puzzles).map((puzzle) => puzzleCard(ofPuzzle(puzzle), own, close)),
    ...notes.slice(0, SHOWN.notes).map((note) => el("p", { class: "muted small" }, note)),
  ];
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
const gridFigure = ({ patterns }, action) =>
  el("div", {}, miniBoard(patterns.map((pattern) => `:${pattern}`)), action);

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
