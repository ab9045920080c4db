/** @file The list of the sites where mathtips is always on, each of which the reader can take back. */

import { fill, h } from "../common/dom.js";
import { ARXIV, chosenSites, hostOf } from "../common/sites.js";

/** @param {HTMLElement} container */
export function listSites(container) {
  async function refresh() {
    const [sites, hasArxiv] = await Promise.all([chosenSites(), chrome.permissions.contains({ origins: ARXIV })]);
    const addArxiv = () => chrome.permissions.request({ origins: ARXIV });
    fill(
      container,
      h("ul", {}, h("li", {}, "wikipedia.org", h("span", { class: "quiet" }, "Always on")), ...sites.map(entry)),
      !hasArxiv && h("button", { id: "arxiv", type: "button", click: addArxiv }, "Switch on for arXiv and ar5iv"),
      h("p", { class: "quiet" }, "On any other page, click the toolbar button."),
    );
  }
  chrome.permissions.onAdded.addListener(refresh);
  chrome.permissions.onRemoved.addListener(refresh);
  refresh();
}

/** @param {string} pattern */
function entry(pattern) {
  const click = () => chrome.permissions.remove({ origins: [pattern] });
  const label = `Switch off for ${hostOf(pattern)}`;
  return h("li", {}, hostOf(pattern), h("button", { class: "plain", "aria-label": label, click }, "Switch off"));
}
