/** The menu: everything that is not on the main screen. */

import { fetchDays } from "../features/bot/record.js";
import { isOffered, runFeature } from "../features/loader.js";
import { say } from "../messages.js";
import { live } from "../state/store.js";
import { useWork } from "../ui/asking.js";
import { Button } from "../ui/buttons.js";
import { openSheet, useSheet } from "../ui/sheet.js";
import { openPanel } from "../views/panels.js";

export const open = () => openSheet({ title: say("Menu") }, <Menu />);

function Menu() {
  const { close } = useSheet();
  /** @param {() => unknown} run */
  const leaving = (run) => () => {
    close();
    run();
  };
  // A record that cannot be read has games in it, and its sheet says what is wrong.
  const record = useWork(fetchDays);
  const botHasPlayed = Boolean(record.error || record.result?.length);
  return (
    <>
      <div class="menu">
        <Item
          title={say("Settings")}
          about={say("Game, hard mode, theme")}
          onClick={leaving(() => openPanel("settings"))}
        />
        <Item
          title={say("Edit rows")}
          about={say("Change or remove a guess")}
          onClick={leaving(() => openPanel("rows"))}
        />
        {featureItems().map(
          ([name, title, about]) =>
            isOffered(name, live.game) && (
              <Item title={title} about={about} onClick={leaving(() => runFeature(name, "open"))} />
            ),
        )}
      </div>
      <div class="spread">
        <Button kind="quiet" onClick={leaving(() => openPanel("help"))}>
          {say("How it works")}
        </Button>
        {botHasPlayed && (
          <Button kind="quiet" onClick={leaving(() => runFeature("bot", "open"))}>
            {say("The daily bot")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Each calls its feature's `open()`. */
const featureItems = () => [
  ["share", say("Share"), say("Result, links, group chat")],
  ["review", say("Review"), say("How you played, row by row")],
  ["explore", say("Explore"), say("Clues, and letters to test")],
  ["practice", say("Practice"), say("Play a game here")],
  ["stats", say("Statistics"), say("Your games")],
  ["lab", say("The lab"), say("Other strategies, and races")],
];

/** @param {{title: string, about: string, onClick: () => void}} props */
const Item = ({ title, about, onClick }) => (
  <button type="button" class="menu-item" onClick={onClick}>
    <b>{title}</b> <span>{about}</span>
  </button>
);
