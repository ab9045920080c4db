/** @file Fills the page's `#autostart` element, where the reader lets the browser start the server. */

import { h } from "../common/dom.js";
import { askHost, HOST_PERMISSION } from "../common/host.js";
import { loadSettings } from "../common/settings.js";

const section = /** @type {HTMLElement} */ (document.getElementById("autostart"));
const setUp = () => [h("code", {}, "make setup"), " in a clone, or ", h("code", {}, "mathtips setup")];

const note = h("p", { role: "status" });
const button = h("button", {
  type: "button",
  // A permission must be asked for in the click itself, before anything is awaited.
  click: () => chrome.permissions[section.dataset.state === "off" ? "request" : "remove"](HOST_PERMISSION),
});

async function show() {
  const [isAllowed, { port }] = await Promise.all([chrome.permissions.contains(HOST_PERMISSION), loadSettings()]);
  // Chromium's background gets a new permission's functions only after a sleep, and waiting tabs keep it awake.
  // So the first start is made from here.
  const reply = isAllowed ? await askHost({ type: "start", port }) : null;
  if (reply) note.replaceChildren(reply.error ?? "The browser starts the server when an article needs it.");
  else if (isAllowed) note.replaceChildren("The browser cannot start the server yet. Run ", ...setUp(), ".");
  else note.replaceChildren("The server needs no terminal once you have run ", ...setUp(), ".");
  button.textContent = isAllowed ? "Start it myself instead" : "Let the browser start it";
  button.classList.toggle("plain", isAllowed);
  section.dataset.state = reply ? "on" : isAllowed ? "no-host" : "off";
  if (!note.isConnected) section.append(note, button);
}

// Firefox for Android has no native messaging.
if ((await chrome.runtime.getPlatformInfo()).os !== "android") {
  chrome.permissions.onAdded.addListener(({ permissions }) => {
    // In Chromium an open page gets a new permission's functions only when it is loaded again.
    if (permissions?.includes("nativeMessaging")) location.reload();
  });
  chrome.permissions.onRemoved.addListener(show);
  // The reader comes back from the terminal.
  addEventListener("focus", show);
  show();
}
