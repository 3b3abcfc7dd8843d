/** Choosing an opener of one's own. */

import { gameRequest, normalize } from "../../game/game.js";
import { openerKey, ownOpener, preferred, rulesOf } from "../../model/games.js";
import { changeSettings } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState, isConcealed } from "../../state/store.js";
import { capital } from "../../ui/capitals.js";
import { answerArea, letterBox } from "../../ui/old/answers.js";
import { field } from "../../ui/old/controls.js";
import { el } from "../../ui/old/dom.js";
import { openSheet } from "../../ui/old/sheet.js";
import { costOf, costText } from "./opener.js";

export function openOpener() {
  const { body, signal } = openSheet({ title: "Your opener" });
  const [verdict, cost] = [answerArea(signal), answerArea(signal)];
  /** @param {string} text */
  const choose = (text) => {
    const saved = verdict.show((signal) => save(normalize(text), signal));
    void cost.show((signal) => saved.then(() => compare(signal)));
  };
  const opener = ownOpener(getState());
  const about = "It is then one tap on each empty board. Clear the box to open with our choice.";
  body.append(field("Word", letterBox(opener, choose, { class: "word" }), about), verdict.node, cost.node);
  choose(opener);
}

/** A word that the game would refuse changes nothing. @param {string} word @param {AbortSignal} signal */
async function save(word, signal) {
  const { game, model } = getState();
  const opener = ownOpener({ model, game });
  const unchanged = opener ? ` Your opener is still ${capital(opener)}.` : "";
  if (word && [...word].length !== game.length)
    return note(`Type a word of ${game.length} letters.${unchanged}`);
  if (word && !(await ask("game.check", { game: gameRequest(rulesOf(game)), word }, { signal })).known)
    return note(`${capital(word)} is not on the word list.${unchanged}`);
  changeSettings({ openers: { ...preferred(model).openers, [openerKey(game)]: word } });
  return word ? el("p", {}, `${capital(word)} is your opener.`) : note("You have no opener of your own.");
}

/** @param {AbortSignal} signal */
async function compare(signal) {
  const state = getState();
  const opener = ownOpener(state);
  const rival = opener && (await costOf(opener, state.game, signal));
  return rival ? el("p", { class: "callout" }, `${costText(opener, rival, isConcealed(state))}.`) : null;
}

/** @param {string} text */
const note = (text) => el("p", { class: "muted" }, text);
