/** How to use the page. */

import { supports } from "../game/presets.js";
import { say, sentences } from "../messages.js";
import { live } from "../state/store.js";
import { Table } from "../ui/figures.js";
import { openSheet } from "../ui/sheet.js";
import { MiniRow } from "../ui/tiles.js";

export const open = () => openSheet({ title: say("How it works") }, <Help />);

function Help() {
  const { help } = live.look;
  const offline = document.body.hasAttribute("data-offline")
    ? say("Tilewise is saved here, and works with no network.")
    : say("After one full visit it works with no network.");
  return (
    <>
      {help ? <p>{help}</p> : <Steps />}
      <p>{say("A percentage beside {term.a_word} is its chance of being the answer, by our odds.")}</p>
      <Table
        caption={say("With a keyboard")}
        headings={[say("Key"), say("What it does")]}
        rows={keys(live)}
      />
      <h3>{say("Privacy")}</h3>
      <p>
        {sentences(say("The solver runs on this device, and nothing that you enter leaves it."), offline)}
      </p>
      <p class="muted small">
        {say("Tilewise is free software, and is not affiliated with the New York Times.")}{" "}
        <a href="licences.txt" target="_blank" rel="noopener">
          {say("Credits and licences")}
        </a>
      </p>
    </>
  );
}

const Steps = () => (
  <>
    <ol class="steps">
      <li>{say("Play a word in your game, and type it here too.")}</li>
      <li>{say("Tap each tile until its colour matches.")}</li>
      <li>{say("Play the word that we suggest, or choose Hints for just a nudge.")}</li>
    </ol>
    <div class="card stack">
      <MiniRow guess="tiles" pattern="20100" />
      <p>
        {say(
          "A square tile is {term.green}: the letter is in place. A round one is {term.yellow}: it belongs elsewhere. A flat one is {term.grey}.",
        )}
      </p>
    </div>
  </>
);

/**
 * The keys that work in this game.
 * @param {import("../state/types.js").State} state
 */
function keys({ game, look }) {
  const paste = supports(game, "pictures")
    ? say("Paste a screenshot, a share grid or a link")
    : say("Paste a link");
  const all = [
    [say("{term.Letters}, Enter"), say("Type and add a row")],
    !look.keys &&
      !look.plainTiles && [
        say("1 to {last}", { last: Math.min(game.length, 9) }),
        say("Turn that tile of the last row"),
      ],
    game.boards > 1 && [say("Enter, while you colour"), say("Go to the next board")],
    [say("Tab, arrows, space"), say("Reach and turn any tile")],
    [say("Ctrl or ⌘ + Z"), say("Undo; with Shift, redo")],
    [say("Ctrl or ⌘ + V"), paste],
  ];
  return all.filter((row) => row !== false);
}
