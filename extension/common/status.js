/** @file Every state that the reader can find mathtips in, and what to do about each. */

import { portAfter } from "./ports.js";
import { DEFAULTS } from "./settings.js";

/**
 * @typedef {"starting" | "stopped" | "silent" | "permission" | "blocked" | "foreign" | "mismatch"} ServerState
 * @typedef {"working" | "paused" | "analysing" | "unreadable" | "empty" | "unsupported" | "failed" | "unsummarised"
 *   | "orphaned"} PageState
 * @typedef {ServerState | PageState} State
 * @typedef {{state: State, port?: number, detail?: string}} Status
 * @typedef {{title: string, advice: string, command?: string}} Explanation
 */

/** @type {State[]} */
const SERVER_FAULTS = ["starting", "stopped", "silent", "permission", "blocked", "foreign", "mismatch"];

/**
 * Whether the trouble lies with the server rather than the article, so that asking again may help.
 * @param {Status} status
 */
export function isServerFault({ state }) {
  return SERVER_FAULTS.includes(state);
}

/**
 * Whether the server has refused a request, which is then sent again only at the reader's wish.
 * @param {Status} status
 */
export function isRefusal({ state }) {
  return state === "failed" || state === "unsummarised";
}

/**
 * @param {Status} status
 * @returns {Explanation}
 */
export function explain({ state, port = DEFAULTS.port, detail = "" }) {
  switch (state) {
    case "working":
      return { title: "Working", advice: "Point at a letter in a formula. Alt+Shift+S opens the sidebar." };
    case "paused":
      return { title: "Tooltips are off", advice: "Switch them on in the options. Alt+Shift+S opens the sidebar." };
    case "analysing":
      return { title: "Analysing this article", advice: "Tooltips follow in a moment." };
    case "starting":
      return { title: "The server is starting", advice: "It is loading its models. The page will catch up by itself." };
    case "stopped":
      return {
        title: "The server is not running",
        advice: `The page will catch up once you start it, with “${makeCommand(port)}” in a clone, or with:`,
        command: serveCommand(port),
      };
    case "silent":
      return {
        title: `Nothing answers on port ${port}`,
        advice:
          "The server may be suspended: after Ctrl+Z, type “fg” in its terminal. Otherwise restart it. " +
          "The page will catch up by itself.",
      };
    case "permission":
      return {
        title: "A permission is missing",
        advice: "Click the toolbar button and allow access to 127.0.0.1, where the server listens.",
      };
    case "blocked":
    case "foreign":
      return {
        title: state === "blocked" ? `Browsers block port ${port}` : `Another program is using port ${port}`,
        advice: "Start the server on another port, and enter that port in the options:",
        command: serveCommand(portAfter(port)),
      };
    case "mismatch":
      return {
        title: "The server's version does not match",
        advice: `The server is version ${detail}. Load the extension that came with it, from the folder printed by:`,
        command: "mathtips extension",
      };
    case "unreadable":
      return {
        title: `${detail} cannot be read`,
        advice:
          "The page has a drawing, but not the MathML behind it. Reloading may help. If a right-click on a formula " +
          "opens MathJax's menu, switch on its hidden or assistive MathML.",
      };
    case "empty":
      return {
        title: "No formulas were found",
        advice: "mathtips reads MathML, KaTeX and MathJax, but not pictures or bare TeX. The summary still works.",
      };
    case "unsupported":
      return {
        title: "This language is not supported",
        advice: "mathtips needs a script that puts spaces between words. Try the English article.",
      };
    case "failed":
      return { title: "This article could not be analysed", advice: detail };
    case "unsummarised":
      return { title: "The summary could not be made", advice: `${detail} Tooltips and symbols still work.` };
    case "orphaned":
      return { title: "The extension was updated or switched off", advice: "Reload the page." };
  }
}

/** @param {number} port */
function makeCommand(port) {
  return port === DEFAULTS.port ? "make run" : `make run PORT=${port}`;
}

/** @param {number} port */
function serveCommand(port) {
  return port === DEFAULTS.port ? "mathtips serve" : `mathtips serve --port ${port}`;
}
