/** Hands word files to Python, which alone reads them. */

import { ask } from "../../state/python.js";

/**
 * @param {import("./shelf.js").Recipe} recipe
 * @param {{name?: string, signal?: AbortSignal}} [options] `name` is that of a list that was kept.
 */
export function send({ words, answers, length, foldAccents, keepLetters }, { name, signal } = {}) {
  const split = words?.bytes.byteLength ?? 0;
  const data = new Uint8Array(split + (answers?.bytes.byteLength ?? 0));
  if (words) data.set(new Uint8Array(words.bytes));
  if (answers) data.set(new Uint8Array(answers.bytes), split);
  const files = {
    words_file: words?.name,
    answers_file: answers?.name,
    answers_size: answers?.bytes.byteLength,
  };
  const choices = { length, fold_accents: foldAccents, keep_letters: keepLetters };
  return ask("words.load", { name, ...files, ...choices }, { data, signal });
}
