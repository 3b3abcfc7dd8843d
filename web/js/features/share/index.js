/** Links that spoil nothing: making one, and opening one. */

import { loadStyles } from "../../ui/dom.js";

export { receive } from "./receive.js";
export { open } from "./send.js";

await loadStyles(new URL("share.css", import.meta.url));
