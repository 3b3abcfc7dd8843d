/** Storage that never throws: it may be full, blocked, or hold anything at all. */

export const PREFIX = "tilewise.";

/**
 * One versioned value. What a newer Tilewise wrote is neither read, replaced nor removed.
 * @param {string} name
 * @param {number} version
 * @param {(value: any) => boolean} [isValid]
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function stored(name, version, isValid = () => true, area = "localStorage") {
  const key = PREFIX + name;
  const saved = () => attempt(() => JSON.parse(globalThis[area].getItem(key) ?? "null"), null);
  const isNewer = () => saved()?.version > version;
  /** @param {() => void} change */
  const alter = (change) => !isNewer() && attempt(() => change() ?? true, false);
  return {
    isNewer,
    /** @returns {any} Null if there is nothing usable. */
    read() {
      const found = saved();
      return attempt(() => (found?.version === version && isValid(found.value) ? found.value : null), null);
    },
    /** @param {unknown} value @returns {boolean} Whether it was kept. */
    write: (value) => alter(() => globalThis[area].setItem(key, JSON.stringify({ version, value }))),
    remove: () => alter(() => globalThis[area].removeItem(key)),
  };
}

/** The names of all that we have in local storage. */
export const storedNames = () =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** @template T @param {() => T} action @param {T} fallback */
function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}
