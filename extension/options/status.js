/** @file Keeps the page's `#status` up to date, and offers the permission for the server when it is missing. */

/** @import { ThisPage } from "./this-page.js" */
import { showStatus } from "../common/notice.js";
import { loadSettings } from "../common/settings.js";
import { backgroundTransport, LOOPBACK_PERMISSION } from "../common/transport.js";
import { byId } from "./elements.js";

const RECHECK_MS = 1000;

/** @param {ThisPage | null} [page]  While the server is well, this page's own state is shown. */
export function watchStatus(page) {
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    const [server, tab, { tooltips }] = await Promise.all([backgroundTransport.check(), page?.state(), loadSettings()]);
    if (turn !== latest) return;
    const status = server.state !== "working" ? server : (tab?.status ?? { state: tooltips ? "working" : "paused" });
    showStatus(byId("status"), status, () => page?.retry());
    byId("allow").hidden = status.state !== "permission";
    setTimeout(() => turn === latest && refresh(), RECHECK_MS);
  }

  byId("allow").addEventListener("click", () => chrome.permissions.request(LOOPBACK_PERMISSION).then(refresh));
  chrome.storage.onChanged.addListener(refresh);
  refresh();
}
