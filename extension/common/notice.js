/** @file A status as the sidebar and the toolbar's panel show it. */

/** @import { Status } from "./status.js" */
import { fill, h } from "./dom.js";
import { explain, isRefusal } from "./status.js";

/**
 * Fill a live region, unless it says this already: a screen reader would repeat it, and a selection would be lost.
 * @param {HTMLElement} region
 * @param {Status} status
 * @param {() => void} [retry]
 */
export function showStatus(region, status, retry) {
  const { title, advice, command = "" } = explain(status);
  const again = retry && isRefusal(status) ? "Try again" : "";
  if (region.textContent === title + advice + command + again) return;
  region.dataset.state = status.state;
  fill(
    region,
    h("strong", {}, title),
    h("p", {}, advice),
    command !== "" && h("code", {}, command),
    again !== "" && h("button", { type: "button", class: "retry", click: () => retry?.() }, again),
  );
}
