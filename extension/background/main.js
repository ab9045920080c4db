/** @file The background: the only part of the extension that talks to the server. */

/** @import { Message, Outcome, Route, Typed } from "../common/transport.js" */
/** @import { Status } from "../common/status.js" */
import { HOST_PERMISSION } from "../common/host.js";
import { loadSettings, saveSettings } from "../common/settings.js";
import { isChosen } from "../common/sites.js";
import { directTransport, LOOPBACK_PERMISSION, tellTab } from "../common/transport.js";
import { checkOrLaunch } from "./launcher.js";
import { followChosenSites } from "./sites.js";
import { showOnToolbar } from "./toolbar.js";

/** Firefox ends an idle background after 30 s, even one that waits for a reply. */
const KEEP_AWAKE_MS = 10_000;
/** Long enough that the 8 and the 87 of 8731 are not tried as ports. */
const TYPING_MS = 500;

chrome.runtime.onMessage.addListener((message, sender, respond) => {
  answer(message, sender).then(respond, () => respond());
  return true;
});

chrome.action.onClicked.addListener(async ({ id }) => {
  if (id !== undefined && !(await tellTab(id, "toggle-sidebar"))) chrome.runtime.openOptionsPage();
});

chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  followChosenSites();
  // Firefox installs a temporary add-on anew each time that it is loaded.
  if (reason !== "install" || (await loadSettings()).welcomed) return;
  await chrome.tabs.create({ url: "/options/welcome.html" });
  await saveSettings({ welcomed: true });
});
chrome.runtime.onStartup.addListener(followChosenSites);
chrome.permissions.onAdded.addListener(followChosenSites);
chrome.permissions.onRemoved.addListener(followChosenSites);

/**
 * @param {Message} message
 * @param {chrome.runtime.MessageSender} sender
 */
async function answer(message, { tab, url }) {
  switch (message.type) {
    case "wake":
      // The models take longer to load than the page does.
      return tab?.active && (await chrome.permissions.contains(HOST_PERMISSION)) && (await connect()).status;
    case "check":
      return (await connect()).status;
    case "post":
      return post(message.route, message.body);
    case "status":
      return tab?.id === undefined ? undefined : showOnToolbar(tab.id, message.status, message.opensPanel);
    case "options":
      return chrome.runtime.openOptionsPage();
    case "chosen":
      return isChosen(url);
    case "typed":
      return saveAfterTyping(message.changes);
  }
}

async function connect() {
  // Without the permission a request fails just as it does when nothing listens.
  const [{ port }, allowed] = await Promise.all([loadSettings(), chrome.permissions.contains(LOOPBACK_PERMISSION)]);
  const server = directTransport(`http://127.0.0.1:${port}`);
  /** @type {Status} */
  const status = allowed ? await checkOrLaunch(server, port) : { state: "permission", port };
  return { server, status };
}

/**
 * The article goes only to a program that has just said that it is our server.
 * @param {Route} route
 * @param {object} body
 * @returns {Promise<Outcome>}
 */
async function post(route, body) {
  const { server, status } = await connect();
  if (status.state !== "working") return { status };
  const keepAwake = setInterval(() => chrome.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
  return server.post(route, body).finally(() => clearInterval(keepAwake));
}

/** @type {Typed} */
let typed = {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let typing;

/**
 * The wait is kept here, as the toolbar's panel and its timers are gone with a click on the page.
 * @param {Typed} changes  Null takes back what was typed for it.
 */
function saveAfterTyping(changes) {
  Object.assign(typed, changes);
  clearTimeout(typing);
  typing = setTimeout(() => {
    saveSettings(Object.fromEntries(Object.entries(typed).filter(([, value]) => value !== null)));
    typed = {};
  }, TYPING_MS);
}
