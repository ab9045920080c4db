/** @file In the toolbar's panel: runs mathtips on the page behind it, and offers to do so always. */

/** @import { TabState } from "../common/transport.js" */
import { fill, h } from "../common/dom.js";
import { CONTENT_SCRIPT, hostOf, isWebPage, patternsFor } from "../common/sites.js";
import { tellTab } from "../common/transport.js";
import { isWikipedia } from "../content/sites/wikipedia.js";

/** @typedef {{state(): Promise<TabState | null | undefined>, retry(): void}} ThisPage */

const OUT_OF_REACH = "mathtips cannot read this tab. It reads web pages, but not PDFs or the browser's own pages.";

/**
 * Opening the panel is the reader's request, for which the browser lends us the tab. Null outside the panel.
 * @param {HTMLElement} container
 * @returns {Promise<ThisPage | null>}
 */
export async function readThisPage(container) {
  if (!chrome.extension.getViews({ type: "popup" }).includes(window)) return null;
  document.body.classList.add("panel");
  const [{ id, url }] = await chrome.tabs.query({ active: true, currentWindow: true });
  const state = id !== undefined && isWebPage(url) && (await run(id));
  if (!state) {
    fill(container, h("p", { class: "quiet" }, OUT_OF_REACH));
    return null;
  }

  const origins = isWikipedia(new URL(url).hostname) ? [] : patternsFor(url);
  const isOnOffer = origins.length > 0 && !(await chrome.permissions.contains({ origins }));
  const always = h("button", { id: "always", title: origins.map(hostOf).join(), click: choose }, "Always on this site");
  async function choose() {
    if (!(await chrome.permissions.request({ origins }))) return;
    always.remove();
    tellTab(/** @type {number} */ (id), "run");
  }
  const toggle = () => tellTab(id, "toggle-sidebar").then(() => window.close());
  const label = state.isSidebarOpen ? "Close the sidebar" : "Open the sidebar";
  fill(container, h("button", { id: "sidebar", click: toggle }, label), isOnOffer && always);
  return { state: () => tellTab(id, "state"), retry: () => tellTab(id, "retry") };
}

/** @param {number} tabId */
async function run(tabId) {
  const running = await tellTab(tabId, "run");
  if (running !== undefined) return running;
  const target = { tabId };
  try {
    const [{ result }] = await chrome.scripting.executeScript({ target, func: () => document.contentType });
    if (!result?.includes("html")) return null;
    await chrome.scripting.insertCSS({ target, files: CONTENT_SCRIPT.css });
    await chrome.scripting.executeScript({ target, files: CONTENT_SCRIPT.js });
  } catch {
    // Browsers keep extensions out of some pages, such as their own stores.
    return null;
  }
  return tellTab(tabId, "run");
}
