/** @file The two ways to reach the server: directly, or through the extension's background. */

/** @import { Status } from "./status.js" */
import { isBlocked } from "./ports.js";

/**
 * @typedef {"tooltips" | "summary" | "sheet"} Route
 * @typedef {{status: Status, reply?: unknown, refusal?: string}} Outcome  With a reply only if the state is "working",
 *   and with the code of the server's refusal if it is "failed".
 * @typedef {{check(): Promise<Status>, post(route: Route, body: object): Promise<Outcome>}} Transport
 * @typedef {Record<string, number | null>} Typed  Settings whose fields the reader is typing in.
 * @typedef {{type: "wake" | "check" | "options" | "chosen"} | {type: "post", route: Route, body: object}
 *   | {type: "status", status: Status | null, opensPanel: boolean} | {type: "typed", changes: Typed}} Message
 * @typedef {"run" | "state" | "retry" | "toggle-sidebar"} TabMessage
 * @typedef {{status: Status, isSidebarOpen: boolean}} TabState
 */

export const API_VERSION = 1;
/** A match pattern has no port, so this covers whichever the reader chooses. */
export const LOOPBACK_PERMISSION = { origins: ["http://127.0.0.1/*"] };

/**
 * The server answers a health check at once even while it works, so one is made whenever a reply is slow. It gives a
 * page half a minute, so a reply that takes far longer is lost, and is asked for again.
 */
const PATIENCE_MS = { health: 10_000, beforeHealth: 5000, reply: 120_000 };
const TOO_MANY_REQUESTS = 429;
const UNAVAILABLE = 503;

/**
 * For the background, and for the server's own page. Browsers keep a Wikipedia page from reaching loopback.
 * @param {string} origin
 * @param {typeof PATIENCE_MS} [patience]
 * @returns {Transport}
 */
export function directTransport(origin, patience = PATIENCE_MS) {
  const port = Number(new URL(origin).port || 80);

  /**
   * @param {string} route
   * @param {RequestInit} options
   */
  async function call(route, options) {
    // A redirect would take the article off this machine, and a cookie for 127.0.0.1 belongs to some other program.
    const response = await fetch(`${origin}/v1/${route}`, { ...options, redirect: "manual", credentials: "omit" });
    // A body that breaks off is a lost connection, and one that is not JSON is only an odd answer.
    const body = await response.json().catch((error) => (error instanceof SyntaxError ? null : Promise.reject(error)));
    return { response, body };
  }

  /**
   * @param {unknown} error
   * @returns {Status}
   */
  const unreached = (error) => ({
    state: error instanceof DOMException && error.name === "TimeoutError" ? "silent" : "stopped",
    port,
  });

  /** @returns {Promise<Status>} */
  async function check() {
    if (isBlocked(port)) return { state: "blocked", port };
    try {
      const { response, body } = await call("health", { signal: AbortSignal.timeout(patience.health) });
      if (body?.name !== "mathtips") return { state: "foreign", port };
      if (body.api !== API_VERSION) return { state: "mismatch", port, detail: String(body.version) };
      return { state: response.ok ? "working" : "starting", port };
    } catch (error) {
      return unreached(error);
    }
  }

  /** @type {Transport["post"]} */
  async function post(route, fields) {
    const request = new AbortController();
    const watch = setInterval(async () => {
      if ((await check()).state === "silent") request.abort(new DOMException("", "TimeoutError"));
    }, patience.beforeHealth);
    try {
      const { response, body } = await call(route, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(fields),
        signal: AbortSignal.any([request.signal, AbortSignal.timeout(patience.reply)]),
      });
      if (response.ok && body) return { status: { state: "working", port }, reply: body };
      if (response.status === TOO_MANY_REQUESTS) return { status: { state: "analysing", port } };
      if (response.status === UNAVAILABLE) return { status: { state: "stopped", port } };
      const detail = String(body?.error?.message ?? `The server answered with status ${response.status}.`);
      return { status: { state: "failed", port, detail }, refusal: body?.error?.code };
    } catch (error) {
      return { status: unreached(error) };
    } finally {
      clearInterval(watch);
    }
  }

  return { check, post };
}

/** @type {Transport} */
export const backgroundTransport = {
  check: async () => (await tellBackground({ type: "check" })) ?? unanswered(),
  post: async (route, body) => (await tellBackground({ type: "post", route, body })) ?? { status: unanswered() },
};

/**
 * Resolves to the background's answer, or to null if there is none.
 * @param {Message} message
 */
export async function tellBackground(message) {
  try {
    return await chrome.runtime.sendMessage(message);
  } catch {
    return null;
  }
}

/**
 * A background that is starting or being put to sleep drops a message, and is worth asking again.
 * @returns {Status}
 */
function unanswered() {
  return { state: isOrphaned() ? "orphaned" : "analysing" };
}

/** Chromium leaves a content script running when its extension is updated or switched off, with no way to reach it. */
export function isOrphaned() {
  return !chrome.runtime?.id;
}

/**
 * Resolves to the tab's state; to null if mathtips is not reading it; or to undefined if it has no content script.
 * @param {number} tabId
 * @param {TabMessage} message
 * @returns {Promise<TabState | null | undefined>}
 */
export function tellTab(tabId, message) {
  return chrome.tabs.sendMessage(tabId, message).catch(() => undefined);
}
