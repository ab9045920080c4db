/** @file The options page, which is also the toolbar's panel. */

import { byId } from "./elements.js";
import { bindSettings } from "./form.js";
import { listSites } from "./sites.js";
import { watchStatus } from "./status.js";
import { readThisPage } from "./this-page.js";

await bindSettings(/** @type {HTMLFormElement} */ (byId("settings")), byId("saved"));
listSites(byId("site-list"));
watchStatus(await readThisPage(byId("this-page")));
