/** Beneath an everyday suggestion, the obscure word that is clearly better. */

import { gameRequest, optionsRequest } from "../../game/request.js";
import { formatNumber, say } from "../../messages.js";
import { playWord } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { live } from "../../state/store.js";
import { useWork } from "../../ui/asking.js";
import { IconButton } from "../../ui/buttons.js";
import { capital } from "../../ui/capitals.js";
import { Word } from "../../ui/tiles.js";
import { handsOff } from "../../views/suggestions.js";
import { runFeature } from "../loader.js";

export function ObscureWord() {
  const { game, advice, settled } = live;
  const leader =
    settled &&
    game.game === "wordle" &&
    game.pool === "everyday" &&
    !advice?.rescue &&
    advice?.suggestions[0];
  const request = leader && { game: gameRequest(game), options: optionsRequest(game), score: leader.score };
  // Nobody asked for the offer, so its failure is not worth a message.
  const { result } = useWork(
    request ? (signal) => ask("lexicon.obscure", request, { signal }).finally(handsOff) : null,
    request,
  );
  if (!result) return null;
  const { word, margin } = result;
  return (
    <li class="obscure runner-up">
      <button type="button" class="suggestion" onClick={() => playWord(word)}>
        <Word word={word} />{" "}
        <span class="facts">
          {say("An obscure word, better by {margin} guesses", { margin: formatNumber(margin, ".2f") })}
        </span>
      </button>
      <IconButton
        icon="why"
        label={say("Why {word}?", { word: capital(word) })}
        onClick={() => runFeature("explore", "why", word)}
      />
    </li>
  );
}
