/** The ranked guesses. The first is the one that a phone always shows. */

import { runFeature } from "../features/loader.js";
import { supports } from "../game/presets.js";
import { strike, unstrike } from "../state/actions.js";
import { playWord } from "../state/entry.js";
import { getState, watch } from "../state/store.js";
import { capital, face } from "../ui/capitals.js";
import { number, percent } from "../ui/format.js";
import { notify } from "../ui/notices.js";
import { button, byId, el, fill, icon, iconButton, set } from "../ui/old/dom.js";
import { drawback, scoreText, standing } from "./scores.js";
import { mayLinger, wordsLeft } from "./summary.js";

/** @typedef {import("../state/types.js").State} State */
/** @typedef {import("../state/types.js").Suggestion} Suggestion */

const PAGE = 100;
const ALL_BUT_CERTAIN = 0.99;
const ALMOST_NO_CHANCE = 0.001;
/** How long after the last touch or movement the list stays as it is. */
const STEADY_MS = 500;

const list = byId("suggestions");
let [pressed, touchedAt] = [false, -Infinity];

export function showSuggestions() {
  watch(
    (state) => [state.advice, !state.advice && mayLinger(state)],
    (state) => paint(state, PAGE),
  );
  watch((state) => [standing(state)], paintStanding);
  const touch = () => (touchedAt = performance.now());
  set(list, {
    onpointermove: (/** @type {PointerEvent} */ event) => (event.movementX || event.movementY) && touch(),
    onpointerdown: () => (pressed = true),
  });
  for (const event of ["pointerup", "pointercancel", "blur"])
    addEventListener(event, () => {
      if (pressed) touch();
      pressed = false;
    });
  // A tap that plays or strikes a word is over, and its results are wanted at once.
  list.addEventListener("click", () => (touchedAt = -Infinity));
}

/** Resolves when the list can change without a word moving from under the player's finger. */
export async function handsOff() {
  while (pressed || performance.now() - touchedAt < STEADY_MS)
    await new Promise((wake) => setTimeout(wake, 50));
}

/** @param {State} state @param {number} shown */
function paint(state, shown) {
  const { advice } = state;
  const stale = !advice && mayLinger(state);
  set(list, { class: stale ? "stale" : null, "aria-busy": stale });
  if (stale) {
    for (const each of list.querySelectorAll("button")) set(each, { "aria-disabled": true });
    return;
  }
  const ranked = advice?.suggestions ?? [];
  const all = state.game.boards === 1 && ranked[0]?.chance >= ALL_BUT_CERTAIN ? ranked.slice(0, 1) : ranked;
  const focused =
    list.contains(document.activeElement) && document.activeElement?.closest("li")?.firstElementChild;
  const more =
    all.length > shown &&
    button(
      `Show more of the ${number(all.length)}`,
      () => paint(getState(), shown + PAGE * 3),
      "small quiet",
    );
  fill(
    list,
    all.slice(0, shown).map((each, index) => item(each, index === 0, state)),
    more && el("li", {}, more),
  );
  paintStanding(state);
  if (focused) refocus(focused.getAttribute("data-word"));
}

/** Keep the keyboard on its word when the list changes. @param {string | null} word */
function refocus(word) {
  const words = [.../** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[data-word]"))];
  (words.find((each) => each.dataset.word === word) ?? words[0])?.focus({ preventScroll: true });
}

/** @param {State} state */
function paintStanding(state) {
  const eyebrow = list.querySelector(".eyebrow");
  if (eyebrow && state.advice) eyebrow.textContent = standing(state);
}

/** @param {Suggestion} suggestion @param {boolean} isFirst @param {State} state */
function item(suggestion, isFirst, { advice, status, game }) {
  const { word, rank, possible, chance, original } = suggestion;
  const score = scoreText(suggestion, advice?.unit ?? "", status ? wordsLeft(status) : 0, game);
  const name = capital(word);
  /** @param {(word: string) => unknown} action */
  const ifCurrent = (action) => () => getState().advice && action(word);
  const play = el(
    "button",
    {
      type: "button",
      class: "suggestion",
      "data-word": word,
      "data-possible": possible,
      onclick: ifCurrent(playWord),
    },
    !isFirst && el("span", { class: "rank" }, rank),
    " ",
    el("span", { class: "word" }, face(word), original && game.strategy === "letters" && originalTick()),
    " ",
    el(
      "span",
      { class: "facts" },
      isFirst && el("span", { class: "eyebrow" }),
      " ",
      el(
        "span",
        { class: "score" },
        score,
        advice?.unit === "guesses" && drawback(suggestion, advice.suggestions[0], game),
      ),
      " ",
      chance >= ALMOST_NO_CHANCE && !game.absurdle && chanceTag(chance, isFirst, game.boards),
    ),
  );
  const why = iconButton(
    "why",
    `Why ${name}?`,
    ifCurrent(() => runFeature("explore", "why", word)),
  );
  return el(
    "li",
    {},
    play,
    supports(game, "clues") && why,
    iconButton("strike", `Strike out ${name}`, ifCurrent(strikeOut)),
  );
}

/** @param {number} chance @param {boolean} spelt @param {number} boards */
function chanceTag(chance, spelt, boards) {
  const event = boards > 1 ? "it solves a board" : "it’s the answer";
  const meaning = el("span", { class: spelt ? null : "visually-hidden" }, ` chance ${event}`);
  return el("span", { class: "chance", title: `The chance that ${event}` }, percent(chance), meaning);
}

const originalTick = () =>
  el(
    "span",
    { class: "tick", role: "img", "aria-label": "an original answer", title: "One of the original answers" },
    icon("check"),
  );

/** @param {string} word */
function strikeOut(word) {
  strike(word);
  notify("Struck out. It can still be the answer.", {
    action: { label: "Bring back", run: () => unstrike(word) },
  });
}
