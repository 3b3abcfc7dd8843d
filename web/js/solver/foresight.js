/** While the player taps tiles, work out the advice for the colours that the row will most likely end with. */

/**
 * @typedef {import("./replies.js").Replies["game.suggest"]} Advice
 * @typedef {{game: Record<string, any>, options: object}} Request
 * @typedef {{signal: AbortSignal, onSlice?: (advice: Advice) => void}} Listening
 * @typedef {(command: any, args: any, options: Listening) => Promise<any>} Ask
 *
 * @typedef {object} Search
 * @property {Promise<Advice>} advice
 * @property {AbortController} control
 * @property {Set<(advice: Advice) => void>} listeners those who wait for it, and hear its early advice
 */

/** How many endings are tried after each tap. More would seldom be done before the next. */
const ENDINGS = 3;
/** A player who has not tapped for this long is done colouring, so thinking ahead stops. */
const AHEAD_MS = 2000;
const REMEMBERED = 20;

/**
 * Those of some patterns that a row can still get, if its tiles are tapped from left to right.
 * @param {string} now
 * @param {string[]} patterns
 */
export function endingsOf(now, patterns) {
  const tapped = now.replace(/0+$/, "");
  return patterns.filter((pattern) => pattern > now && pattern.startsWith(tapped.slice(0, -1)));
}

/** Asks Python for advice, and remembers the latest. */
export class Foresight {
  /** @type {Map<string, Search>} */
  #searches = new Map();
  #ask;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * Get advice. A search that was started ahead for it goes on, and any other that is unfinished stops.
   * @param {Request} request
   * @param {Listening} listening
   */
  async advice(request, { signal, onSlice = () => {} }) {
    const search = this.#searchFor(request);
    for (const other of this.#searches.values()) if (other !== search) other.control.abort();
    search.listeners.add(onSlice);
    signal.addEventListener("abort", () => search.control.abort());
    try {
      return await search.advice;
    } finally {
      search.listeners.delete(onSlice);
    }
  }

  /**
   * Think about the likeliest endings of the last row in turn, until `signal` says that the row has changed.
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async thinkAhead(request, signal) {
    const timer = setTimeout(() => signal.aborted || this.rest(), AHEAD_MS);
    try {
      await this.#tryEndings(request, signal);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #tryEndings({ game, options }, signal) {
    const [earlier, [word, now]] = [game.rows.slice(0, -1), game.rows.at(-1).split(":")];
    const [patterns] = await this.#ask(
      "game.patterns",
      { game: { ...game, rows: earlier }, word },
      { signal },
    );
    for (const pattern of endingsOf(now, patterns).slice(0, ENDINGS)) {
      if (signal.aborted) return;
      await this.#searchFor({ game: { ...game, rows: [...earlier, `${word}:${pattern}`] }, options }).advice;
    }
  }

  /** Stop whatever nobody waits for. */
  rest() {
    for (const { listeners, control } of this.#searches.values()) if (!listeners.size) control.abort();
  }

  /** Drop everything, because the same request would now get other words. */
  forget() {
    this.rest();
    this.#searches.clear();
  }

  /** @param {Request} request */
  #searchFor(request) {
    const key = JSON.stringify(request);
    const search = this.#searches.get(key) ?? this.#start(key, request);
    this.#searches.set(key, search);
    if (this.#searches.size > REMEMBERED) this.#searches.delete([...this.#searches.keys()][0]);
    return search;
  }

  /**
   * Only a search that is running or has succeeded is remembered.
   * @param {string} key
   * @param {Request} request
   * @returns {Search}
   */
  #start(key, request) {
    const [control, listeners] = [new AbortController(), new Set()];
    /** @param {Advice} early */
    const onSlice = (early) => {
      for (const listener of listeners) listener(early);
    };
    const advice = this.#ask("game.suggest", request, { signal: control.signal, onSlice });
    const drop = () => this.#searches.get(key)?.advice === advice && this.#searches.delete(key);
    control.signal.addEventListener("abort", drop);
    advice.then(() => control.signal.removeEventListener("abort", drop), drop);
    return { advice, control, listeners };
  }
}
