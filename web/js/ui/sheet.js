/** Sheets: modal dialogs that rise from the bottom of a phone and float on a desktop. */

import { noteSheet } from "../state/navigation.js";
import { button, el, iconButton, loadStyles } from "./dom.js";
import { liveRegions } from "./notices.js";

await Promise.all(
  ["sheet", "controls"].map((name) => loadStyles(new URL(`../../css/${name}.css`, import.meta.url))),
);

/**
 * Open a sheet. Its `signal` aborts when it closes, so work that it started can stop.
 * @param {{title: string, wide?: boolean}} options
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function openSheet({ title, wide = false }, ...children) {
  const lifetime = new AbortController();
  const close = () => {
    dialog.close();
    dialog.remove();
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(liveRegions);
    lifetime.abort();
  };
  const heading = el("h2", { tabindex: -1, autofocus: true }, title);
  const body = el(
    "div",
    { class: "sheet-body stack", tabindex: 0, role: "group", "aria-label": title },
    ...children,
  );
  const top = el("div", { class: "sheet-top" }, heading, iconButton("close", "Close", close));
  const dialog = el(
    "dialog",
    { class: wide ? "sheet wide" : "sheet", "aria-label": title, onclose: close },
    top,
    body,
    liveRegions,
  );
  closeOnBackdrop(dialog, close);
  document.body.append(dialog);
  dialog.showModal();
  noteSheet();
  return { body, close, signal: lifetime.signal };
}

/** A drag that starts inside the sheet and ends outside it is not a tap on the backdrop. @param {HTMLElement} dialog @param {() => void} close */
function closeOnBackdrop(dialog, close) {
  let startedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (startedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => startedOutside && event.target === dialog && close());
}

/** @param {{title: string, text: string, yes: string, no?: string}} question @returns {Promise<boolean>} */
export function confirmSheet({ title, text, yes, no = "Cancel" }) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      sheet.close();
    };
    const choices = [button(yes, agree, "primary"), button(no, () => sheet.close())];
    const sheet = openSheet({ title }, el("p", {}, text), el("div", { class: "cluster" }, choices));
    sheet.signal.addEventListener("abort", () => resolve(false));
  });
}
