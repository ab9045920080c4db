/** @file The first request for a page's tooltips. */

/** @import { Transport } from "../common/transport.js" */
/** @import { Snapshot } from "./page/snapshot.js" */
import { formulasInView, hasManyFormulas } from "./page/in-view.js";

/**
 * The reply is abridged if the page is long.
 * @param {Transport} transport
 * @param {Snapshot} snapshot
 */
export async function askInViewFirst(transport, snapshot) {
  const { html } = snapshot;
  if (hasManyFormulas(snapshot) && !isRevisit()) {
    // Finding what is in view waits for the page's layout, and the server can be reading the article meanwhile.
    transport.post("tooltips", { html, only: {} });
    const outcome = await transport.post("tooltips", { html, only: formulasInView(snapshot) });
    // A server of version 0.1 may still be running, and refuses the option.
    if (outcome.refusal !== "bad_request") return outcome;
  }
  return transport.post("tooltips", { html });
}

/** The server then has the whole reply at hand, and would have to read the article again for a part of it. */
function isRevisit() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" || visit?.type === "back_forward";
}
