/**
 * @file The first module. It imports only what it takes to send the article, so that the server is at work while the
 * rest of the extension loads.
 */

/** @import { Outcome } from "../common/transport.js" */
/** @import { Capture } from "./page/places.js" */
/** @import { Snapshot } from "./page/snapshot.js" */
import { loadSettings } from "../common/settings.js";
import { backgroundTransport } from "../common/transport.js";
import { isAlwaysOn } from "./consent.js";
import { askInViewFirst } from "./first-request.js";
import { Places } from "./page/places.js";
import { takeSnapshot } from "./page/snapshot.js";
import { articleBody, isKnownSite } from "./sites/index.js";

/** @typedef {{snapshot: Snapshot, outcome: Promise<Outcome>}} HeadStart  A request for tooltips that is on its way. */

/** @param {Capture} capture */
export async function openTab(capture) {
  const places = new Places(capture);
  const loading = import("./tab.js");
  const [settings, maySend] = await Promise.all([loadSettings(), isAlwaysOn(), parsed()]);
  const headStart = maySend ? sendEarly(places) : undefined;
  return (await loading).Tab.open(places, settings, headStart);
}

/**
 * @param {Places} places
 * @returns {HeadStart | undefined}
 */
function sendEarly(places) {
  const root = isKnownSite() && !document.hidden && articleBody();
  if (!root) return;
  const snapshot = takeSnapshot(root, places);
  return { snapshot, outcome: askInViewFirst(backgroundTransport, snapshot) };
}

/** The whole article is there, though its scripts and images may not be. */
async function parsed() {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
