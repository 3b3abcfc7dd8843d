/** Work of which only the newest matters. */

/**
 * Return a function that calls off the work before, and gives the signal for the next.
 * @param {AbortSignal} [lifetime] Its end calls off the last.
 */
export function oneAtATime(lifetime) {
  let current = new AbortController();
  lifetime?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    return current.signal;
  };
}
