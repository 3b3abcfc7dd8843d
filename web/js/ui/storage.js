/** Storage that never throws: it may be full, blocked, or hold anything at all. */

/**
 * One versioned value. Read it just before changing it, because another tab may have written.
 * @param {string} name
 * @param {number} version
 * @param {(value: any) => boolean} [isValid]
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function stored(name, version, isValid = () => true, area = "localStorage") {
  const key = `tilewise.${name}`;
  return {
    /** @returns {any} Null if there is nothing usable. */
    read: () =>
      attempt(() => {
        const saved = JSON.parse(window[area].getItem(key) ?? "");
        return saved.version === version && isValid(saved.value) ? saved.value : null;
      }, null),
    /** @param {unknown} value @returns {boolean} Whether it was kept. */
    write: (value) =>
      attempt(() => {
        window[area].setItem(key, JSON.stringify({ version, value }));
        return true;
      }, false),
    remove: () => attempt(() => window[area].removeItem(key), undefined),
  };
}

/** @template T @param {() => T} action @param {T} fallback */
function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}
