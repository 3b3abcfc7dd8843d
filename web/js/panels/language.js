/** The Language picker, and the accent rule of the language that is chosen. */

import { isOwnList } from "../game/language.js";
import { LANGUAGES } from "../game/settings.js";
import { changeSettings } from "../state/actions.js";
import { field, select } from "../ui/old/controls.js";

/** @param {import("../game/game.js").Game} game */
export function languagePicker({ language, list }) {
  /** @type {[string, string][]} */
  const options = Object.entries(LANGUAGES).map(([code, each]) => [code, each?.title ?? code]);
  const isOwn = isOwnList(list);
  options.unshift(["en", "English"]);
  if (isOwn) options.push([list, "That of your own words"]);
  return field(
    "Language",
    select(options, isOwn ? list : language, (chosen) => changeSettings({ language: chosen })),
  );
}

/** @param {import("../game/game.js").Game} game */
export function accentsPicker({ language, accents }) {
  const kept = [...(LANGUAGES[language]?.kept ?? "").toUpperCase()].join(" ");
  /** @type {[string, string][]} */
  const options = [
    ["usual", kept ? `Ignored, but for ${kept}` : "Ignored: É counts as E"],
    ["keep", "Each accented letter is its own"],
  ];
  if (kept || accents === "fold") options.push(["fold", "All ignored"]);
  return field(
    "Accents",
    select(options, accents, (chosen) => changeSettings({ accents: chosen })),
    "Games differ. Choose what yours does.",
  );
}
