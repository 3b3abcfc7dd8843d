/** Sheets: modal dialogs that rise from the bottom of a phone and float on a desktop. */

import { createContext, render, useContext } from "../../vendor/preact.js";
import { say } from "../messages.js";
import { noteSheet } from "../state/navigation.js";
import { Button, IconButton } from "./buttons.js";
import { liveRegions } from "./notices.js";
import { loadStyles } from "./styles.js";

await Promise.all(
  ["sheet", "controls"].map((name) => loadStyles(new URL(`../../css/${name}.css`, import.meta.url))),
);

/** @typedef {{close: () => void, signal: AbortSignal}} Sheet Its signal aborts when it closes. */

const SheetContext = createContext(/** @type {Sheet | null} */ (null));

/** The sheet that a view is in. */
export const useSheet = () => /** @type {Sheet} */ (useContext(SheetContext));

/**
 * Show a view in a sheet. Closing it unmounts the view, which calls off whatever that was asking.
 * @param {{title: string, wide?: boolean}} options
 * @param {import("preact").ComponentChildren} view
 * @returns {Sheet}
 */
export function openSheet({ title, wide = false }, view) {
  const [dialog, lifetime] = [document.createElement("dialog"), new AbortController()];
  const close = () => {
    if (lifetime.signal.aborted) return;
    dialog.close();
    dialog.remove();
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(liveRegions);
    lifetime.abort();
    render(null, dialog);
  };
  const sheet = { close, signal: lifetime.signal };
  dialog.className = wide ? "sheet wide" : "sheet";
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", close);
  closeOnBackdrop(dialog, close);
  document.body.append(dialog);
  render(
    <SheetContext.Provider value={sheet}>
      <div class="sheet-top">
        <h2 tabIndex={-1}>{title}</h2>
        <IconButton icon="close" label={say("Close")} onClick={close} />
      </div>
      <div class="sheet-body stack" tabIndex={0} role="group" aria-label={title}>
        {view}
      </div>
    </SheetContext.Provider>,
    dialog,
  );
  dialog.append(liveRegions);
  // A view may ask for the focus with `autofocus`. Otherwise a screen reader starts at the title.
  if (!dialog.querySelector("[autofocus]")) dialog.querySelector("h2")?.setAttribute("autofocus", "");
  dialog.showModal();
  noteSheet();
  return sheet;
}

/**
 * A drag that starts inside the sheet and ends outside it is not a tap on the backdrop.
 * @param {HTMLElement} dialog
 * @param {() => void} close
 */
function closeOnBackdrop(dialog, close) {
  let startedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (startedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => startedOutside && event.target === dialog && close());
}

/**
 * @param {{title: string, text: string, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmSheet({ title, text, yes, no = say("Cancel") }) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      sheet.close();
    };
    const sheet = openSheet(
      { title },
      <>
        <p>{text}</p>
        <div class="cluster">
          <Button kind="primary" onClick={agree}>
            {yes}
          </Button>
          <Button onClick={() => sheet.close()}>{no}</Button>
        </div>
      </>,
    );
    sheet.signal.addEventListener("abort", () => resolve(false));
  });
}
