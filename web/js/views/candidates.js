/** The words that still fit, likeliest first, with the rare ones set apart. */

import { showMoreCandidates } from "../state/advisor.js";
import { playWord } from "../state/entry.js";
import { getState, isConcealed, watch } from "../state/store.js";
import { face } from "../ui/capitals.js";
import { button, byId, el, fill } from "../ui/dom.js";
import { number, percent } from "../ui/format.js";
import { report } from "../ui/notices.js";
import { mayLinger } from "./summary.js";

/** @typedef {import("../state/types.js").Candidate} Candidate */

const root = byId("candidates");

export function showCandidates() {
  watch((state) => [state.status, isConcealed(state), !state.status && mayLinger(state)], paint);
  root.addEventListener("click", ({ target }) => {
    const word = target instanceof Element && target.closest("[data-word]")?.getAttribute("data-word");
    if (word && getState().status) playWord(word);
  });
  root.addEventListener("keydown", moveFocus);
}

/** @param {import("../state/types.js").State} state */
function paint(state) {
  const { status } = state;
  root.classList.toggle("stale", !status);
  if (!status && mayLinger(state)) return;
  const boards = status && !isConcealed(state) ? status.boards : [];
  fill(
    root,
    boards.flatMap((board, index) =>
      boards.length === 1 ? section(board, "") : board.solved ? [] : section(board, `Board ${index + 1}: `),
    ),
  );
}

/** @param {import("../state/types.js").BoardStatus} board @param {string} prefix */
function section({ count, likely, candidates }, prefix) {
  const [usual, rare] = [false, true].map((isRare) => candidates.filter((each) => each.rare === isRare));
  const unlisted = count - candidates.length;
  const more =
    unlisted > 0 &&
    button(
      `Show more (${number(unlisted)} not listed)`,
      () => showMoreCandidates().catch(report),
      "small quiet",
    );
  return [
    ...group(`${prefix}${likely < count ? "Likely answers" : "Possible answers"}`, likely, usual, ""),
    ...group(`${prefix}Rare words`, count - likely, rare, "rare"),
    more,
  ];
}

/** @param {string} title @param {number} count @param {Candidate[]} candidates @param {string} kind */
function group(title, count, candidates, kind) {
  if (!candidates.length) return [];
  const chips = candidates.map(({ word, chance }, index) =>
    el(
      "button",
      { type: "button", class: "candidate", "data-word": word, tabindex: index ? -1 : 0 },
      el("span", { class: "word" }, face(word)),
      !getState().game.absurdle && ` ${percent(chance)}`,
    ),
  );
  return [
    el("h3", {}, title, " ", el("span", { class: "muted" }, number(count))),
    el("div", { class: `candidates ${kind}` }, chips),
  ];
}

/** A group is one stop for Tab, and arrows move along it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const chip = /** @type {HTMLElement} */ (event.target);
  const next = /^Arrow(Right|Down)/.test(event.key) ? chip.nextElementSibling : chip.previousElementSibling;
  if (!event.key.startsWith("Arrow") || !chip.dataset.word || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
