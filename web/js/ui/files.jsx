/** Getting text and files into and out of the page. */

import { say } from "../messages.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheet.js";

/** @param {string} name @param {string | Blob} content @param {string} [type] */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copy text, or show it for copying by hand if the browser refuses. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(say("Copied"));
  } catch {
    openSheet(
      { title: say("Copy this") },
      <>
        <p>{say("The browser would not copy it for you.")}</p>
        <textarea
          readOnly
          autofocus
          rows={8}
          aria-label={say("Text to copy")}
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </>,
    );
  }
}

/** @param {string} accept @returns {Promise<File | null>} */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
    const finish = () => {
      input.remove();
      resolve(input.files?.[0] ?? null);
    };
    for (const event of ["change", "cancel"]) input.addEventListener(event, finish);
    // While its picker is open, iOS can collect an input that is not in the document, and `change` never comes.
    document.body.append(input);
    input.click();
  });
}

/** Excel reads the file as UTF-8 only if it starts with a byte-order mark. @param {(string | number)[][]} rows */
export const toCsv = (rows) => `\uFEFF${rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`;

/** A leading apostrophe keeps a spreadsheet from running text as a formula. @param {string | number} value */
function csvCell(value) {
  if (typeof value === "number") return String(value);
  const text = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
