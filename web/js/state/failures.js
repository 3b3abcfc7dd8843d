/** The worker's failures in the player's words. A `detail` is the browser's or Python's own text. */

import { say } from "../messages.js";

/** @param {import("../solver/messages.js").Failure} failure */
export function failureText({ cause, detail = "", path = "", status = 0 }) {
  switch (cause) {
    case "connection":
      return say("The download did not finish. Check your connection.");
    case "unloaded":
      return say("The solver did not load. Check your connection.");
    case "silent":
      return say("The solver stopped answering.");
    case "stopped":
      return say("The browser stopped the solver.");
    case "crashed":
      return say("The solver crashed: {detail}", { detail });
    case "site":
      return say("The site could not send {path} (HTTP {status}).", { path, status });
    case "browser":
      return say("This browser could not load Python: {detail}", { detail });
    case "mistake":
      return say("The solver made a mistake: {detail}", { detail });
    default:
      return say("Something went wrong: {detail}", { detail });
  }
}
