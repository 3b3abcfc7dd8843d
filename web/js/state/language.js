/** The language that the page speaks: at the start, when the player chooses another, and the offer of its game. */

import { computed } from "../../vendor/preact.js";
import { LANGUAGES } from "../game/settings.js";
import { fetchTranslations, languageFor, speak } from "../locale.js";
import { say } from "../messages.js";
import { isBlank, preferred } from "../model/games.js";
import { notify } from "../ui/notices.js";
import { changeSettings, setBanner } from "./actions.js";
import { getState, live } from "./store.js";

/** Start in the player's language. Nothing may be said before this has ended. */
export async function startLanguage() {
  const language = languageFor(preferred(getState().model).pageLanguage);
  if (language !== "en") await speak(language);
  document.title = say("Tilewise: hints and the best next Wordle guess");
}

/**
 * Sentences are already made all over the page, so it is loaded again. The game is kept.
 * @param {string} pageLanguage A code, or "" to follow the browser.
 */
export async function choosePageLanguage(pageLanguage) {
  if (!(await fetchTranslations(languageFor(pageLanguage)).catch(() => null)))
    return notify(say("That language needs a connection the first time."), { tone: "error" });
  changeSettings({ pageLanguage });
  if (getState().unsaved) notify(say("This browser would not save the language."), { tone: "error" });
  else location.reload();
}

/** Many people play the English Wordle, so a newcomer is only asked, and only once, about their own language's. */
export function offerGameInOwnLanguage() {
  const language = document.documentElement.lang;
  const isNewcomer = computed(
    () => !live.draft && live.game.language === "en" && Object.values(live.model.games).every(isBlank),
  );
  const { preferences } = getState().model;
  if (!LANGUAGES[language] || !isNewcomer.value || preferences.languageOffered || preferences.language)
    return;
  changeSettings({ languageOffered: true });
  setBanner("language", {
    text: say("Do you play in {language}?", { language: languageName(language) }),
    action: { label: say("Yes"), run: () => changeSettings({ language }) },
  });
  isNewcomer.subscribe((is) => is || setBanner("language", null));
}

/** @param {string} code */
const languageName = (code) => String(new Intl.DisplayNames(code, { type: "language" }).of(code));
