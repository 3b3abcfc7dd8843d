/** Choosing an opener of one's own. */

import { useState } from "../../../vendor/preact.js";
import { normalize } from "../../game/game.js";
import { gameRequest } from "../../game/request.js";
import { say, sentences } from "../../messages.js";
import { openerKey, ownOpener, preferred, rulesOf } from "../../model/games.js";
import { changeSettings } from "../../state/actions.js";
import { ask } from "../../state/python.js";
import { getState, live } from "../../state/store.js";
import { Result, useWork } from "../../ui/asking.js";
import { capital } from "../../ui/capitals.js";
import { Field, LetterBox } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { costText, useBestOpener } from "./opener.js";

export const openOpener = () => openSheet({ title: say("Your opener") }, <ChooseOpener />);

function ChooseOpener() {
  const opener = ownOpener(live);
  const [word, setWord] = useState(opener);
  const saving = useWork((signal) => save(word, signal), word);
  const best = useBestOpener(opener, !saving.waiting);
  return (
    <>
      <Field
        label={say("Word")}
        help={say("It is then one tap on each empty board. Clear the box to open with our choice.")}
      >
        {(link) => (
          <LetterBox {...link} class="word" initial={opener} onChange={(text) => setWord(normalize(text))} />
        )}
      </Field>
      <Result work={saving}>{(verdict) => <p>{verdict}</p>}</Result>
      <Result work={best}>
        {(found) => found && opener && <p class="callout">{costText(opener, found)}</p>}
      </Result>
    </>
  );
}

/**
 * Make a word the opener, and say so. One that the game would refuse changes nothing.
 * @param {string} word An empty one takes the opener away.
 * @param {AbortSignal} signal
 */
async function save(word, signal) {
  const { game, model } = getState();
  const opener = ownOpener({ model, game });
  const unchanged = opener && say("Your opener is still {word}.", { word: capital(opener) });
  if (word && [...word].length !== game.length)
    return sentences(say("Type a word of {length} letters.", { length: game.length }), unchanged);
  if (word && !(await ask("game.check", { game: gameRequest(rulesOf(game)), word }, { signal })).known)
    return sentences(say("{word} is not on the word list.", { word: capital(word) }), unchanged);
  if (word !== opener) changeSettings({ openers: { ...preferred(model).openers, [openerKey(game)]: word } });
  return word
    ? say("{word} is your opener.", { word: capital(word) })
    : say("You have no opener of your own.");
}
