/** A text box for words, which a phone must not correct, complete or remember. */

import { el } from "../../ui/dom.js";

/** @param {string} value */
export const wordInput = (value) =>
  el("input", {
    type: "text",
    class: "word",
    value,
    maxlength: 200,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
