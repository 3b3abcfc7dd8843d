/** How a view asks Python, or does other slow work, and shows the wait, the result or the error. */

import { useLayoutEffect, useMemo, useRef, useState } from "../../vendor/preact.js";
import { say, voice } from "../messages.js";
import { ask } from "../state/python.js";

/** @typedef {import("../solver/replies.js").Replies} Replies */

/**
 * @template T
 * @typedef {object} Work
 * @property {T | undefined} result For the present question only. While `waiting`, it is an early one.
 * @property {T | undefined} earlier The last result of an earlier question, which may be shown dimmed.
 * @property {Error | undefined} error
 * @property {boolean} waiting
 */

/**
 * Do slow work for a view. It starts again when `key` changes, and is called off when the view leaves.
 * @template T
 * @param {((signal: AbortSignal, showEarly: (result: T) => void) => Promise<T>) | null | false} start Null for no work.
 * @param {unknown} [key] What the work depends on. It is compared as JSON.
 * @returns {Work<T>}
 */
export function useWork(start, key) {
  const job = useMemo(() => new AbortController(), [Boolean(start), JSON.stringify(key), voice.value]);
  /** @typedef {{job?: AbortController, result?: T, error?: Error, done?: boolean}} Latest */
  const [latest, setLatest] = useState(/** @type {Latest} */ ({}));
  useLayoutEffect(() => {
    if (!start) return;
    /** @param {Latest} news */
    const show = (news) => job.signal.aborted || setLatest({ job, ...news });
    const run = async () => start(job.signal, (result) => show({ result }));
    run().then(
      (result) => show({ result, done: true }),
      (error) => show({ error, done: true }),
    );
    return () => job.abort();
  }, [job]);
  const { result, error, done } = latest.job === job ? latest : /** @type {Latest} */ ({});
  const earlier = start && latest.job !== job ? latest.result : undefined;
  return { result, earlier, error, waiting: Boolean(start) && !done };
}

/**
 * Ask Python, and ask again whenever the request changes.
 * @template {keyof Replies} Command
 * @param {Command} command
 * @param {Record<string, any> | null | false} request Null asks nothing.
 * @param {{early?: boolean}} [options] With `early`, the results of sliced work show as they come.
 * @returns {Work<Replies[Command]>}
 */
export const useAsk = (command, request, { early = false } = {}) =>
  useWork(
    request &&
      ((signal, showEarly) => ask(command, request, { signal, onSlice: early ? showEarly : undefined })),
    [command, request],
  );

/**
 * Shows "Working…", the error, or what `children` makes of the result. The last result stays, dimmed, until the next.
 * @template T
 * @param {object} props
 * @param {Work<T>} props.work
 * @param {(result: T) => import("preact").ComponentChildren} props.children
 * @param {boolean} [props.reveal] Scroll a result into view if it lands low on the screen.
 */
export function Result({ work: { result, earlier, error, waiting }, children, reveal = false }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const isLow = reveal && !waiting && Number(frame.current?.getBoundingClientRect().top) > innerHeight / 2;
    if (isLow) frame.current?.scrollIntoView({ block: "nearest" });
  }, [waiting]);
  const shown = result === undefined ? earlier : result;
  if (!waiting && !error && shown === undefined) return null;
  return (
    <div class="stack" ref={frame} aria-busy={waiting} inert={waiting && result === undefined}>
      {error && <Problem error={error} />}
      {shown === undefined ? waiting && <p class="muted">{say("Working…")}</p> : children(shown)}
    </div>
  );
}

/** @param {{error: unknown}} props */
export const Problem = ({ error }) => (
  <p class="callout warn" role="alert">
    {error instanceof Error ? error.message : String(error)}
  </p>
);
