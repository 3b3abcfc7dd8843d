/** Pasted grids on show, where the player says whose they are. */

import { supports } from "../../game/presets.js";
import { say, sayCount } from "../../messages.js";
import { replaceGame } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { notify } from "../../ui/notices.js";
import { useSheet } from "../../ui/sheet.js";
import { MiniBoard } from "../../ui/tiles.js";
import { More, Name } from "./chat.js";
import { addFriends, anotherPuzzle, colourRows, readGrids } from "./use.js";

/** @typedef {import("./use.js").Grid} Grid */

const MOST_GRIDS = 12;

/** @param {{grids: Grid[]}} props The grids of one puzzle, on one board. */
export function Shelf({ grids }) {
  const { close } = useSheet();
  const [{ number }] = grids;
  const refusal = anotherPuzzle(number);
  const narrow = () => {
    close();
    addFriends(grids);
    notify(
      grids.length > 1
        ? say("Only answers that can give those grids are left.")
        : say("Only answers that can give that grid are left."),
    );
  };
  return (
    <section class="card stack">
      <h3>
        {number === null
          ? sayCount("{count} grid", "{count} grids", grids.length)
          : say("Puzzle {number}", { number })}
      </h3>
      {refusal && <p class="callout warn small">{refusal}</p>}
      <div class="grid-shelf">
        {grids.slice(0, MOST_GRIDS).map((grid) => (
          <div>
            {grid.name && <Name name={grid.name} />}
            <Squares grid={grid} />
            <Mine grids={[grid]} />
          </div>
        ))}
      </div>
      <More count={grids.length - MOST_GRIDS} />
      {!refusal && supports(live.game, "grids") && (
        <Button onClick={narrow}>
          {grids.length > 1 ? say("Use as friends’ grids") : say("Use as a friend’s grid")}
        </Button>
      )}
    </section>
  );
}

/**
 * In a game of several boards, a text with one grid a board may be the player's own.
 * @param {{text: string}} props
 */
export function OwnBoards({ text }) {
  const { result } = useWork((signal) => readGrids(text, signal), text);
  if (!result || result.another_game || result.grids.length !== live.game.boards) return null;
  return (
    <section class="card stack">
      <div class="grid-shelf">
        {result.grids.map((grid) => (
          <Squares grid={grid} />
        ))}
      </div>
      <Mine grids={result.grids} />
    </section>
  );
}

/** @param {{grid: Grid}} props */
const Squares = ({ grid }) => <MiniBoard rows={grid.patterns.map((pattern) => `:${pattern}`)} />;

/**
 * In practice the referee gives the colours. An empty board can become the grid's puzzle, but a begun game cannot.
 * @param {{grids: Grid[]}} props
 */
function Mine({ grids }) {
  const { close } = useSheet();
  if (live.game.referee || (live.game.rows.length && anotherPuzzle(grids[0].number))) return null;
  const colour = () => {
    close();
    notify(colourRows(grids));
  };
  return (
    <Button kind="small" onClick={colour}>
      {say("Colour my rows")}
    </Button>
  );
}

export function FriendsInUse() {
  const { close } = useSheet();
  const count = live.game.friends.length;
  if (!count) return null;
  const stop = () => {
    close();
    replaceGame({ friends: [] });
  };
  return (
    <div class="callout spread">
      <p>
        {sayCount(
          "Your words are narrowed by {count} pattern from friends.",
          "Your words are narrowed by {count} patterns from friends.",
          count,
        )}
      </p>
      <Button kind="small" onClick={stop}>
        {say("Stop")}
      </Button>
    </div>
  );
}
