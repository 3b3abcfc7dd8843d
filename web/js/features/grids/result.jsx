/** The tab with the player's own share text. */

import { gameRequest } from "../../game/game.js";
import { supports } from "../../game/presets.js";
import { outcomeOf } from "../../model/games.js";
import { ask } from "../../state/python.js";
import { getState } from "../../state/store.js";
import { copyText } from "../../ui/files.js";
import { report } from "../../ui/notices.js";
import { field, toggle } from "../../ui/old/controls.js";
import { button, el } from "../../ui/old/dom.js";
import { reviewOf } from "../review/request.js";
import { puzzleNumber } from "./use.js";

/** @param {AbortSignal} signal */
export async function resultView(signal) {
  const { game, stored } = getState();
  if (!game.rows.length)
    return el("p", { class: "muted" }, "Your grid will be here once you have played a row.");
  const preview = el("pre", { class: "card share-text" });
  const puzzle = el("input", {
    inputmode: "numeric",
    maxlength: 7,
    value: puzzleNumber(),
    placeholder: "None",
  });
  const extras = { wordsLeft: false, scores: false };
  const findScores = scoresOf(stored, signal);
  const write = async () => {
    const scores = extras.scores && (await findScores());
    const digits = puzzle.value.replace(/\D/g, "");
    const fields = {
      game: gameRequest(game),
      number: digits ? Number(digits) : null,
      words_left: extras.wordsLeft,
      ...(extras.scores && scores),
      theme: theme(),
    };
    preview.textContent = await ask("share_text.write", fields, { signal });
  };
  /** @param {string} label @param {keyof typeof extras} key */
  const extra = (label, key) =>
    toggle(label, false, (on) => {
      extras[key] = on;
      write().catch((error) => signal.aborted || report(error));
    });
  puzzle.addEventListener("input", () => write().catch(report));
  await write();
  return [
    preview,
    shareButtons(() => preview.textContent ?? ""),
    supports(game, "review") && outcomeOf(stored) !== "playing" && extra("Skill and luck", "scores"),
    extra("Words left after each row", "wordsLeft"),
    field("Puzzle number", puzzle),
  ];
}

/** A game that has no scores yet is reviewed once, unseen. @param {import("../../model/types.js").StoredGame} stored @param {AbortSignal} signal */
function scoresOf(stored, signal) {
  /** @type {{skill: number | null, luck: number | null}} */
  let known = stored;
  return async () => {
    if (known.skill === null) known = await reviewOf(stored, stored.answers, { signal });
    return { skill: known.skill, luck: known.luck };
  };
}

/** The game itself shares the squares of the theme in use. */
function theme() {
  const root = document.documentElement;
  if (root.dataset.contrast === "high") return "contrast";
  return getComputedStyle(root).colorScheme === "dark" ? "dark" : "light";
}

/** @param {() => string} text */
function shareButtons(text) {
  const canShare = "share" in navigator;
  const share = () =>
    navigator
      .share({ text: text() })
      .catch((error) => (error.name === "AbortError" ? undefined : copyText(text())));
  const copy = button("Copy", () => copyText(text()), canShare ? "" : "primary");
  return el("div", { class: "cluster" }, canShare && button("Share", share, "primary"), copy);
}
