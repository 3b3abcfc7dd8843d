/** A picture, a text or a chat's file that another app has shared with the installed page. */

import { pasteFile } from "../../state/paste.js";
import { report } from "../../ui/notices.js";

/** Take what the system's share menu sent, which the service worker has left in a cache. */
export async function start() {
  history.replaceState(history.state, "", location.pathname + location.hash);
  const scope = new URL("./", location.href).href;
  const cache = await caches.open(`tilewise-shared:${scope}`);
  const shared = await (await cache.match(`${scope}shared`))?.blob();
  await cache.delete(`${scope}shared`);
  if (shared) await pasteFile(shared).catch(report);
}
