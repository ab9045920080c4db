/** @file Runs the content script on the sites that the reader has switched on, and on no others. */

import { CONTENT_SCRIPT, chosenSites } from "../common/sites.js";

const ID = "chosen-sites";

/** Two changes in a row must not register the same script twice. */
let latest = Promise.resolve();

export function followChosenSites() {
  latest = latest.then(register, register);
}

async function register() {
  const [matches, registered] = await Promise.all([chosenSites(), chrome.scripting.getRegisteredContentScripts()]);
  if (registered.length > 0) await chrome.scripting.unregisterContentScripts();
  if (matches.length === 0) return;
  const excludeMatches = chrome.runtime.getManifest().content_scripts?.[0].matches;
  await chrome.scripting.registerContentScripts([
    { id: ID, ...CONTENT_SCRIPT, matches, excludeMatches, runAt: "document_start" },
  ]);
}
