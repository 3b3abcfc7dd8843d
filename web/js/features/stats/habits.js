/** Habits: the kinds of lesson that a player's reviews keep coming back to, and what each has cost. */

/** @typedef {import("../../solver/replies.js").Lesson["kind"]} LessonKind */
/** @typedef {Record<string, number>} Costs The guesses that a game gave away, by the kind of lesson. */

/** With fewer reviewed games, one bad row would pass for a habit. */
export const FEWEST_GAMES = 5;
const FEWEST_TIMES = 2;
/** Lessons that are one habit to a player. */
const SAME_HABIT = /** @type {Record<string, string>} */ ({ yellow_ignored: "yellow_unmoved" });

/** @param {LessonKind} kind */
export const isPraise = (kind) => kind === "test_word" || kind === "good_pick";

/**
 * Add up what a review's faults cost. A loss counts as one more guess, as it does in the statistics.
 * @param {Pick<import("../../solver/replies.js").Move, "lesson" | "cost" | "risk">[]} rows
 */
export function costsOf(rows) {
  /** @type {Costs} */
  const costs = {};
  for (const { lesson, cost, risk } of rows) {
    if (!lesson || isPraise(lesson.kind) || lesson.kind === "hard_mode_trap") continue;
    costs[lesson.kind] = Number(((costs[lesson.kind] ?? 0) + (cost ?? 0) + risk).toFixed(3));
  }
  return costs;
}

/**
 * Keep what is sound of the costs in a file, or give null if it has none.
 * @param {unknown} value
 * @returns {Costs | null}
 */
export function readCosts(value) {
  if (value?.constructor !== Object) return null;
  const entries = Object.entries(/** @type {object} */ (value));
  return Object.fromEntries(
    entries.filter(([kind, cost]) => /^[a-z]+(_[a-z]+)*$/.test(kind) && Number.isFinite(cost) && cost >= 0),
  );
}

/**
 * The habit that has cost most, with the number of games that showed it and its cost in guesses.
 * @param {Costs[]} games
 * @param {string[]} known The habits that can be named.
 */
export function costliestHabit(games, known) {
  const totals = known.map((habit) => {
    const costs = games.map((game) =>
      Object.entries(game).reduce(
        (sum, [kind, cost]) => sum + ((SAME_HABIT[kind] ?? kind) === habit ? cost : 0),
        0,
      ),
    );
    return { habit, games: costs.filter(Boolean).length, cost: costs.reduce((sum, cost) => sum + cost, 0) };
  });
  return totals.filter(({ games }) => games >= FEWEST_TIMES).sort((one, other) => other.cost - one.cost)[0];
}
