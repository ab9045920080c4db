/** @file The toolbar button: a badge and a title for each tab's state. */

/** @import { Explanation, State, Status } from "../common/status.js" */
import { explain } from "../common/status.js";

const [GREY, AMBER, RED] = ["#54595d", "#886425", "#bf3c2c"];

/** @type {Explanation} */
const IDLE = { title: "Not reading this page", advice: "Click to read it." };

/** @type {Record<State, {text: string, color: string}>} */
const BADGES = {
  working: { text: "", color: GREY },
  paused: { text: "", color: GREY },
  analysing: { text: "…", color: GREY },
  starting: { text: "wait", color: AMBER },
  stopped: { text: "off", color: RED },
  silent: { text: "off", color: RED },
  blocked: { text: "port", color: RED },
  permission: { text: "ask", color: RED },
  foreign: { text: "port", color: RED },
  mismatch: { text: "ver", color: RED },
  unsupported: { text: "lang", color: GREY },
  unreadable: { text: "?", color: AMBER },
  empty: { text: "0", color: GREY },
  failed: { text: "!", color: RED },
  unsummarised: { text: "!", color: AMBER },
  orphaned: { text: "!", color: RED },
};

/**
 * @param {number} tabId
 * @param {Status | null} status  Null once mathtips has stopped reading the tab.
 * @param {boolean} opensPanel  Otherwise a click toggles the sidebar.
 */
export async function showOnToolbar(tabId, status, opensPanel) {
  const { text, color } = BADGES[status?.state ?? "working"];
  const { title, advice, command = "" } = status ? explain(status) : IDLE;
  await Promise.all([
    chrome.action.setBadgeBackgroundColor({ tabId, color }),
    chrome.action.setBadgeText({ tabId, text }),
    chrome.action.setTitle({ tabId, title: `mathtips: ${title}\n${advice} ${command}`.trim() }),
    chrome.action.setPopup({ tabId, popup: opensPanel ? "/options/options.html" : "" }),
  ]);
}
