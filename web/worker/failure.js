// Why the worker could not do something. The page puts that into the player's words, in js/state/failures.js.

/** @typedef {import("../js/solver/messages.js").Failure} Failure */

/** An error whose cause the page has a sentence for. */
export class KnownFailure extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.cause);
    this.failure = failure;
  }
}

/** @param {unknown} error */
export const describe = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {unknown} error
 * @returns {Failure}
 */
export const failureOf = (error) =>
  error instanceof KnownFailure ? error.failure : { cause: "other", detail: describe(error) };
