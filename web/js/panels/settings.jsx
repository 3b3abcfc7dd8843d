/** The settings of the game and of the page's look. */

import { WordChoices } from "../features/hints/choices.js";
import { runFeature } from "../features/loader.js";
import { hasMeanings, nameOf, supports } from "../game/presets.js";
import { applies } from "../game/request.js";
import { PREFERENCES, RULES, SETTINGS } from "../game/settings.js";
import { PAGE_LANGUAGES } from "../locale.js";
import { say } from "../messages.js";
import { preferred } from "../model/games.js";
import { changeSettings } from "../state/actions.js";
import { choosePageLanguage } from "../state/language.js";
import { live } from "../state/store.js";
import { Button } from "../ui/buttons.js";
import { Segmented, Select, Toggle } from "../ui/controls.js";
import { openSheet, useSheet } from "../ui/sheet.js";
import { AccentsPicker, GamePicker, LanguagePicker, LengthPicker, ListPicker } from "./game.js";
import { SettingControl } from "./setting.js";

/** @typedef {import("../game/game.js").Game} Game */

/** The settings that have a control of their own, here or elsewhere. The rest of the table follows under its scope. */
const PLACED = [
  "game",
  "hintsOnly",
  "hard",
  "ultra",
  "language",
  "accents",
  "list",
  "boards",
  "absurdle",
  "length",
  "strategy",
  "objective",
];

export const open = () => openSheet({ title: say("Settings") }, <Settings />);

function Settings() {
  const game = live.settings;
  const isEnglish = game.language === "en";
  return (
    <>
      <SettingControl name="hard" game={game} />
      <SettingControl name="ultra" game={game} />
      <WordChoices />

      <h3>{say("Game and words")}</h3>
      <GamePicker game={game} />
      {supports(game, "language") && <LanguagePicker game={game} />}
      {supports(game, "list") && (isEnglish ? <ListPicker game={game} /> : <AccentsPicker game={game} />)}
      {supports(game, "list") && <WordDoors game={game} />}

      <h3>{say("Variants")}</h3>
      {isEnglish && supports(game, "length") && <LengthPicker game={game} />}
      <OtherControls scope={RULES} game={game} />

      <h3>{say("Suggestions")}</h3>
      {applies("objective", game) && (
        <Toggle
          label={say("Protect my streak")}
          help={say("Plays for the surest win, even when that takes more guesses on average.")}
          value={game.objective === "worst"}
          onChange={(on) => changeSettings({ objective: on ? "worst" : "mean" })}
        />
      )}
      <OtherControls scope={PREFERENCES} game={game} />

      <h3>{say("Look")}</h3>
      <Appearance />
    </>
  );
}

/**
 * A setting that only a classic strategy uses is with that strategy, in the lab.
 * @param {{scope: object, game: Game}} props
 */
const OtherControls = ({ scope, game }) =>
  /** @type {(keyof typeof SETTINGS)[]} */ (Object.keys(scope))
    .filter((name) => !PLACED.includes(name) && (SETTINGS[name].needs?.strategy ?? ["best"]).includes("best"))
    .map((name) => <SettingControl key={name} name={name} game={game} />);

/** @param {{game: Game}} props */
const WordDoors = ({ game }) => (
  <div class="cluster">
    {game.language === "en" && nameOf(game) === "wordle" && (
      <Door feature="words" entry="archive">
        {say("Archive puzzle")}
      </Door>
    )}
    {game.game === "wordle" && (
      <Door feature="words" entry="opener">
        {say("Your opener")}
      </Door>
    )}
    {hasMeanings(game) && (
      <Door feature="words" entry="lookUp">
        {say("Look up a word")}
      </Door>
    )}
    <Door feature="own-words" entry="open">
      {say("Use your own words")}
    </Door>
  </div>
);

/** @param {{feature: string, entry: string, children: string}} props */
function Door({ feature, entry, children }) {
  const { close } = useSheet();
  const leave = () => {
    close();
    runFeature(feature, entry);
  };
  return (
    <Button kind="small" onClick={leave}>
      {children}
    </Button>
  );
}

function Appearance() {
  const { pageLanguage, theme, contrast } = preferred(live.model);
  return (
    <>
      <Select
        label={say("Language of this page")}
        options={[["", say("As in the browser")], ...Object.entries(PAGE_LANGUAGES)]}
        value={pageLanguage}
        onChange={choosePageLanguage}
      />
      <Segmented
        label={say("Theme")}
        options={[
          ["", say("System")],
          ["light", say("Light")],
          ["dark", say("Dark")],
        ]}
        value={theme}
        onChange={(chosen) => changeSettings({ theme: chosen })}
      />
      <Toggle
        label={say("High contrast")}
        help={say("Orange and blue tiles, as in the game, and stronger lines.")}
        value={contrast}
        onChange={(on) => changeSettings({ contrast: on })}
      />
    </>
  );
}
