/** @file The page that opens on install. */

import { byId } from "./elements.js";
import { listSites } from "./sites.js";
import { watchStatus } from "./status.js";

byId("check").addEventListener("click", () => {
  byId("check").hidden = true;
  watchStatus();
});
listSites(byId("site-list"));
