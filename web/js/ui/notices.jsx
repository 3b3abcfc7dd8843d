/** Passing messages, for the eye and for a screen reader. */

import { render, signal, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { say } from "../messages.js";
import { Button, IconButton } from "./buttons.js";
import { classes } from "./styles.js";

/** @typedef {{tone?: "error", action?: import("../state/types.js").Action, sticky?: boolean}} Options */
/** @typedef {Options & {id: number, text: string}} Notice */

const SHOWN_MS = { plain: 3000, more: 8000 };
const MOST_ANNOUNCEMENTS = 3;

const notices = signal(/** @type {Notice[]} */ ([]));
const announcements = signal(/** @type {Notice[]} */ ([]));
let lastId = 0;

/**
 * @param {typeof notices} list
 * @param {number} id
 */
function remove(list, id) {
  list.value = list.peek().filter((each) => each.id !== id);
}

/**
 * Show a message in place of the one before. A sticky one stays until the player closes it or plays on.
 * @param {string} text
 * @param {Options} [options]
 */
export function notify(text, options = {}) {
  const [id, { tone, action, sticky }] = [++lastId, options];
  notices.value = [
    ...notices.peek().filter((old) => old.sticky && old.tone !== tone),
    { id, text, ...options },
  ];
  if (!sticky) setTimeout(() => remove(notices, id), tone || action ? SHOWN_MS.more : SHOWN_MS.plain);
}

export function dismissNotices() {
  if (notices.peek().length) notices.value = [];
}

/**
 * Show a failure, unless it is only work that was called off.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Error && error.name === "AbortError") return;
  if (error instanceof Error && error.cause) console.warn(error.cause);
  notify(error instanceof Error ? error.message : String(error), { tone: "error" });
}

/**
 * Say something to a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  const id = ++lastId;
  announcements.value = [...announcements.peek(), { id, text }].slice(-MOST_ANNOUNCEMENTS);
  // Once spoken it must go, or a word would linger after "hints only" is turned on.
  setTimeout(() => remove(announcements, id), SHOWN_MS.plain);
}

export function forgetAnnouncements() {
  announcements.value = [];
}

/** On an empty board, the first row stays in view for its caret. */
const FIRST_ROW_PX = 52;

function Notices() {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The notices go below the rows in use, which are what most of them speak of.
  useLayoutEffect(() => {
    const boards = notices.value.length && document.getElementById("boards");
    if (!boards) return;
    const rows = [...boards.querySelectorAll(".line:has(.tile:not(:empty))")];
    const lowest = Math.max(...rows.map((row) => row.getBoundingClientRect().bottom));
    const { top, bottom } = boards.getBoundingClientRect();
    frame.current?.style.setProperty(
      "--rows-end",
      `${Math.min(Math.max(lowest, top + FIRST_ROW_PX), bottom)}px`,
    );
  });
  return (
    <div id="notices" aria-live="polite" ref={frame}>
      {notices.value.map((notice) => (
        <NoticeLine key={notice.id} {...notice} />
      ))}
    </div>
  );
}

/** @param {Notice} props */
function NoticeLine({ id, text, tone, action, sticky }) {
  const close = () => remove(notices, id);
  const act = () => {
    close();
    action?.run();
  };
  return (
    <div class={classes("notice", tone)} role={tone && "alert"}>
      <p>{text}</p>
      {action && (
        <Button kind="small" onClick={act}>
          {action.label}
        </Button>
      )}
      {(sticky || tone) && <IconButton icon="close" label={say("Dismiss")} onClick={close} />}
    </div>
  );
}

const Announcer = () => (
  <div id="announcer" class="visually-hidden" aria-live="polite">
    {announcements.value.map(({ id, text }) => (
      <p key={id}>{text}</p>
    ))}
  </div>
);

/** The live regions. An open sheet borrows them, since nothing outside it is seen or heard. */
export const liveRegions = /** @type {HTMLElement} */ (document.getElementById("live"));

render([<Notices />, <Announcer />], liveRegions);
