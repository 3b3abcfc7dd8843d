/** A text box, and a place for Python's answer to the latest of several questions. */

import { spell } from "../../state/spelling.js";
import { capitalsLanguage } from "../capitals.js";
import { oneAtATime } from "../work.js";
import { el, fill, set } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** A box for letters, which a phone must not correct. They come in the list's spelling. @param {string} value @param {(value: string) => unknown} onInput @param {import("./dom.js").Attributes} [more] */
export function letterBox(value, onInput, more) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const box = el("input", {
    type: "text",
    value,
    maxlength: 200,
    lang: capitalsLanguage(),
    ...plain,
    ...more,
  });
  return set(box, { oninput: () => onInput(spell(box.value)) });
}

/** A box for whole words, which a form reads when it needs them. @param {string} value @param {import("./dom.js").Attributes} [more] */
export const wordBox = (value, more) => letterBox(value, () => {}, { class: "word", ...more });

/**
 * `show` fills `node` with what `work` makes, or with its error, and calls off the work before it.
 * @param {AbortSignal} lifetime @param {{reveal?: boolean}} [options] With `reveal`, an answer scrolls into view.
 */
export function answerArea(lifetime, { reveal = false } = {}) {
  const node = el("div", { class: "stack" });
  const restart = oneAtATime(lifetime);
  /** @param {(signal: AbortSignal) => Promise<Child | Child[]> | Child | Child[]} work */
  const show = async (work) => {
    const signal = restart();
    if (!node.firstChild) fill(node, el("p", { class: "muted" }, "Working…"));
    set(node, { "aria-busy": true, inert: true });
    const content = await Promise.resolve(work(signal)).catch(problem);
    if (signal.aborted) return;
    fill(set(node, { "aria-busy": null, inert: false }), content);
    if (reveal && node.getBoundingClientRect().top > innerHeight / 2)
      node.scrollIntoView({ block: "nearest" });
  };
  return { node, show };
}

/** @param {unknown} error */
export const problem = (error) =>
  el("p", { class: "callout warn", role: "alert" }, error instanceof Error ? error.message : String(error));
