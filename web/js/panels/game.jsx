/** The pickers of what is played: the game, its language and accents, and its words. */

import { ABOUT_GAME } from "../game/descriptions.js";
import { isOwnList } from "../game/language.js";
import { nameOf } from "../game/presets.js";
import { GAMES, LANGUAGES } from "../game/settings.js";
import { say, sayCount, worded } from "../messages.js";
import { changeSettings } from "../state/actions.js";
import { live } from "../state/store.js";
import { Segmented, Select } from "../ui/controls.js";
import { listTitle } from "../views/header.js";

/** @typedef {{game: import("../game/game.js").Game}} Props */
/** @typedef {[string, string][]} Options */

const LENGTHS = [4, 5, 6, 7, 8];

/** @param {Props} props */
export function GamePicker({ game }) {
  const name = nameOf(game);
  /** @type {Options} */
  const options = Object.entries(GAMES).map(
    ([
      each,
      {
        title,
        fixed: { boards = 1 },
      },
    ]) => [
      each,
      boards > 1 ? sayCount("{title} ({count} board)", "{title} ({count} boards)", boards, { title }) : title,
    ],
  );
  // A link or a picture may bring a number of boards that has no name.
  if (!name) options.push(["", sayCount("{count} board", "{count} boards", game.boards)]);
  return (
    <Select
      label={say("Game")}
      help={worded(ABOUT_GAME[name])}
      options={options}
      value={name}
      onChange={(chosen) => chosen && changeSettings({ game: chosen })}
    />
  );
}

/** @param {Props} props */
export function LanguagePicker({ game: { language, list } }) {
  /** @type {Options} */
  const options = Object.entries(LANGUAGES).map(([code, each]) => [code, each?.title ?? code]);
  options.unshift(["en", "English"]);
  if (isOwnList(list)) options.push([list, say("That of your own words")]);
  return (
    <Select
      label={say("Language of the words")}
      options={options}
      value={isOwnList(list) ? list : language}
      onChange={(chosen) => changeSettings({ language: chosen })}
    />
  );
}

/** @param {Props} props */
export function AccentsPicker({ game: { language, accents } }) {
  const letters = [...(LANGUAGES[language]?.kept ?? "").toUpperCase()].join(" ");
  /** @type {Options} */
  const options = [
    ["usual", letters ? say("Ignored, but for {letters}", { letters }) : say("Ignored: É counts as E")],
    ["keep", say("Each accented letter is its own")],
  ];
  if (letters || accents === "fold") options.push(["fold", say("All ignored")]);
  if (language === "de") options.push(["spell", say("Spelt out: Ä is AE, ß is SS")]);
  return (
    <Select
      label={say("Accents")}
      help={say("Games differ. Choose what yours does.")}
      options={options}
      value={accents}
      onChange={(chosen) => changeSettings({ accents: chosen })}
    />
  );
}

/** @param {Props} props */
export function ListPicker({ game }) {
  const lists = live.catalog?.lists ?? [];
  const names = new Set([...lists.map(({ name }) => name), game.list]);
  return (
    <Select
      label={say("Word list")}
      help={lists.find(({ name }) => name === game.list)?.about}
      options={[...names].map((name) => [name, listTitle(name)])}
      value={game.list}
      onChange={(list) => changeSettings({ list })}
    />
  );
}

/** @param {Props} props */
export function LengthPicker({ game }) {
  const lengths = [...new Set([...LENGTHS, game.length])].sort((one, other) => one - other);
  return (
    <Segmented
      label={say("Letters in a word")}
      options={lengths.map((length) => [length, String(length)])}
      value={game.length}
      onChange={(length) => changeSettings({ length })}
    />
  );
}
