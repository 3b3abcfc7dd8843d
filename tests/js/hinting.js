/** Taking hints as the page does, for the model's tests. `isKnown` says whether they follow a known answer. */

import { hintsTaken, subjectOf, takeAction } from "../../web/js/features/hints/taken.js";

export const hintAction = (model, kind, board = 0, isKnown = true) =>
  takeAction(model, { subject: subjectOf(model, isKnown), kinds: [kind], board });

export function takeHint(tab, kind, isKnown = true) {
  const action = hintAction(tab.model, kind, 0, isKnown);
  return tab.do(action.type, action);
}

/** The kinds of the hints on screen. */
export const hintsShown = (model, isKnown = true, board = 0) =>
  hintsTaken(model, subjectOf(model, isKnown))
    .filter((hint) => hint.board === board)
    .map(({ kind }) => kind);
