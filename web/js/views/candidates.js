/** The words that still fit, likeliest first, with the unlikely ones a tap away. */

import { runFeature } from "../features/loader.js";
import { hasMeanings } from "../game/presets.js";
import { showMoreCandidates } from "../state/advisor.js";
import { playWord } from "../state/entry.js";
import { getState, isConcealed, watch } from "../state/store.js";
import { face } from "../ui/capitals.js";
import { monthOf, number, percent, plural } from "../ui/format.js";
import { report } from "../ui/notices.js";
import { button, byId, el, fill, set } from "../ui/old/dom.js";
import { mayLinger } from "./summary.js";

/** @typedef {import("../state/types.js").Candidate} Candidate */

const root = byId("candidates");
/** What the player has chosen outlasts each new list. */
let [defining, showsRare] = [false, false];

export function showCandidates() {
  watch((state) => [state.status, isConcealed(state), !state.status && mayLinger(state)], paint);
  root.addEventListener("click", (event) => {
    const word = wordAt(event);
    if (word && getState().status)
      defining && hasMeanings(getState().game) ? runFeature("words", "lookUp", word) : playWord(word);
  });
  byId("results").addEventListener("contextmenu", (event) => {
    if (!wordAt(event) || !hasMeanings(getState().game)) return;
    event.preventDefault();
    void runFeature("words", "lookUp", wordAt(event));
  });
  root.addEventListener("keydown", moveFocus);
}

/** @param {Event} event */
const wordAt = ({ target }) =>
  target instanceof Element && target.closest("[data-word]")?.getAttribute("data-word");

/** @param {import("../state/types.js").State} state */
function paint(state) {
  const { status } = state;
  root.classList.toggle("stale", !status);
  if (!status && mayLinger(state)) return;
  const boards = status && !isConcealed(state) ? status.boards : [];
  fill(
    root,
    boards.some((board) => board.count) && hasMeanings(state.game) && tapSwitch(),
    boards.flatMap((board, index) =>
      boards.length === 1 ? section(board, "") : board.solved ? [] : section(board, `Board ${index + 1}: `),
    ),
  );
}

/** A tap plays a word, unless the player wants meanings. */
function tapSwitch() {
  const flip = () => {
    defining = !defining;
    set(control, { "aria-pressed": defining });
  };
  const control = set(button("Tap to define", flip, "small quiet define"), { "aria-pressed": defining });
  return control;
}

/** @param {import("../state/types.js").BoardStatus} board @param {string} prefix */
function section({ count, likely, candidates }, prefix) {
  const [usual, rare] = [false, true].map((isRare) => candidates.filter((each) => each.rare === isRare));
  const title = `${prefix}${likely < count ? "Likely" : "Possible"} answers `;
  const others = el(
    "details",
    { open: showsRare, ontoggle: () => (showsRare = others.open) },
    el("summary", {}, plural(count - likely, "unlikely word")),
    ...group(rare, count - likely, "rare"),
  );
  return [
    likely > 0 && el("h3", {}, title, el("span", { class: "muted" }, number(likely))),
    ...group(usual, likely, ""),
    likely < count && others,
  ];
}

/** @param {Candidate[]} candidates @param {number} count @param {string} kind */
function group(candidates, count, kind) {
  const unlisted = count - candidates.length;
  const showMore = () => showMoreCandidates().catch(report);
  return [
    el("div", { class: `candidates ${kind}` }, candidates.map(chip)),
    unlisted > 0 && button(`Show more (${number(unlisted)} not listed)`, showMore, "small quiet"),
  ];
}

/** @param {Candidate} candidate @param {number} index */
const chip = ({ word, chance, used }, index) =>
  el(
    "button",
    { type: "button", class: "candidate", "data-word": word, tabindex: index ? -1 : 0 },
    el("span", { class: "word" }, face(word)),
    !getState().game.absurdle && ` ${percent(chance)}`,
    used && el("span", { class: "used" }, ` used ${monthOf(used)}`),
  );

/** A group is one stop for Tab, and arrows move along it. @param {KeyboardEvent} event */
function moveFocus(event) {
  const chip = /** @type {HTMLElement} */ (event.target);
  const next = /^Arrow(Right|Down)/.test(event.key) ? chip.nextElementSibling : chip.previousElementSibling;
  if (!event.key.startsWith("Arrow") || !chip.dataset.word || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
