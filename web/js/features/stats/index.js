/** The statistics, which are worked out from the stored games whenever they are opened. */

export { open } from "./view.js";
