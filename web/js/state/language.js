/** The player's choice of another language for the page, and the offer of that language's game. Both load late. */

import { computed } from "../../vendor/preact.js";
import { LANGUAGES } from "../game/settings.js";
import { fetchTranslations, languageFor } from "../locale.js";
import { say } from "../messages.js";
import { isBlank } from "../model/games.js";
import { notify } from "../ui/notices.js";
import { changeSettings, setBanner } from "./actions.js";
import { getState, live } from "./store.js";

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
