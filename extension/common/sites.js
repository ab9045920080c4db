/** @file The sites that the reader has switched on. The browser's permissions are the only record of them. */

/** This covers arxiv.org itself, and ar5iv.labs.arxiv.org, to which ar5iv.org leads. */
export const ARXIV = ["https://*.arxiv.org/*"];

/** The manifest's content script, for running it elsewhere. */
export const CONTENT_SCRIPT = { js: ["/content/start.js"], css: ["/content/page.css"] };

/** The match patterns that the reader has granted, beyond those that came with the extension. */
export async function chosenSites() {
  const { host_permissions = [], content_scripts = [] } = chrome.runtime.getManifest();
  const given = [...host_permissions, ...content_scripts.flatMap(({ matches = [] }) => matches)];
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((origin) => !given.includes(origin));
}

/**
 * The patterns that switch a page's site on. None for a page that cannot be read, or for one on 127.0.0.1, where the
 * permission for the server would otherwise count as a choice.
 * @param {string | undefined} address
 */
export function patternsFor(address) {
  if (!isWebPage(address)) return [];
  const { protocol, hostname } = new URL(address);
  if (hostname === "127.0.0.1") return [];
  return protocol === "https:" && `.${hostname}`.endsWith(".arxiv.org") ? ARXIV : [`${protocol}//${hostname}/*`];
}

/** @param {string | undefined} address */
export async function isChosen(address) {
  const origins = patternsFor(address);
  return origins.length > 0 && chrome.permissions.contains({ origins });
}

/**
 * @param {string | undefined} address
 * @returns {address is string}
 */
export function isWebPage(address) {
  return /^https?:/.test(address ?? "");
}

/** @param {string} pattern */
export function hostOf(pattern) {
  const host = pattern.match(/\/\/(?:\*\.)?([^/]+)/)?.[1];
  return !host || host === "*" ? "every site" : host;
}
