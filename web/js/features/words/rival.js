/** Beneath an everyday suggestion, the obscure word that is clearly better. */

import { gameRequest, optionsRequest } from "../../game/game.js";
import { playWord } from "../../state/entry.js";
import { ask } from "../../state/python.js";
import { getState, watch } from "../../state/store.js";
import { capital, face } from "../../ui/capitals.js";
import { byId, el, iconButton } from "../../ui/old/dom.js";
import { oneAtATime } from "../../ui/work.js";
import { handsOff } from "../../views/suggestions.js";
import { runFeature } from "../loader.js";

export function offerObscureWords() {
  const restart = oneAtATime();
  watch(
    ({ advice, settled }) => [settled && advice],
    async ({ game, advice, settled }) => {
      const signal = restart();
      const leader = settled && game.game === "wordle" && game.pool === "everyday" && advice?.suggestions[0];
      if (!leader || advice.rescue) return;
      const request = { game: gameRequest(game), options: optionsRequest(game), score: leader.score };
      // Nobody asked for the offer, so its failure is not worth a message.
      const rival = await ask("lexicon.obscure", request, { signal }).catch(() => null);
      await handsOff();
      if (rival && !signal.aborted) byId("suggestions").firstElementChild?.after(offer(rival));
    },
  );
}

/** @param {import("../../solver/replies.js").BetterWord} rival */
function offer({ word, margin }) {
  const play = el(
    "button",
    { type: "button", class: "suggestion", onclick: () => getState().advice && playWord(word) },
    el("span", { class: "word" }, face(word)),
    " ",
    el("span", { class: "facts" }, `An obscure word, better by ${margin.toFixed(2)} guesses`),
  );
  const meaning = iconButton("why", `Why ${capital(word)}?`, () => runFeature("explore", "why", word));
  return el("li", { class: "obscure" }, play, meaning);
}
