/**
 * @file Runs before the page has any content. MathJax deletes every `<math>`, and from the cache it can do so before
 * a module has loaded, so this plain script keeps the originals and hands them to the modules.
 */

{
  /** @type {WeakMap<Node, Element>} */
  const originalOf = new WeakMap();
  /** @type {WeakMap<Element, Node>} */
  const standInFor = new WeakMap();

  // MathJax swaps one node for another three times: <math> for a stub, the stub for a text node, that for the drawing.
  const observer = new MutationObserver((records) => {
    for (const { removedNodes, addedNodes } of records) {
      if (removedNodes.length !== 1 || addedNodes.length !== 1) continue;
      const [removed, added] = [removedNodes[0], addedNodes[0]];
      const original = removed.nodeName === "math" ? /** @type {Element} */ (removed) : originalOf.get(removed);
      if (!original || !(added.nodeName === "MJX-CONTAINER" || added.nodeValue === "")) continue;
      originalOf.set(added, original);
      standInFor.set(original, added);
    }
  });
  observer.observe(document, { childList: true, subtree: true });

  // The background, and the server too, may have to be started. They can do so while the page is parsed.
  chrome.runtime.sendMessage({ type: "wake" }).catch(() => {});
  /** @param {string} name */
  const load = (name) => import(chrome.runtime.getURL(`${name}.js`));
  const tab = load("content/main").then(({ openTab }) => openTab({ originalOf, standInFor }));
  // Each level of imports waits for a gap in the page's parsing, so all that main.js needs is asked for at once.
  const NEEDED_FIRST = {
    common: ["ports", "settings", "transport"],
    content: ["consent", "first-request"],
    "content/page": ["in-view", "markup", "places", "snapshot"],
    "content/sites": ["arxiv", "elsewhere", "index", "wikipedia"],
  };
  for (const [folder, names] of Object.entries(NEEDED_FIRST)) for (const name of names) load(`${folder}/${name}`);
  chrome.runtime.onMessage.addListener((message, _sender, respond) => {
    tab.then((opened) => opened.answer(message)).then(respond);
    return true;
  });
}

// A sidebar that was left open gets its room before the first paint, so that the text does not jump. The extension's
// storage may answer after that paint, so Wikipedia's, which answers at once, holds a copy of this one setting.
if (location.hostname.endsWith(".wikipedia.org"))
  try {
    const storage = localStorage;
    const NAME = "data-mathtips-sidebar";
    /** @param {unknown} isOpen */
    const keepCopy = (isOpen) => (isOpen ? storage.setItem(NAME, "") : storage.removeItem(NAME));

    chrome.storage.local.get("sidebarOpen").then(({ sidebarOpen }) => {
      keepCopy(document.documentElement.toggleAttribute(NAME, sidebarOpen === true));
    });
    chrome.storage.onChanged.addListener(({ sidebarOpen }) => sidebarOpen && keepCopy(sidebarOpen.newValue));
    document.documentElement.toggleAttribute(NAME, storage.getItem(NAME) !== null);
  } catch {
    // The reader blocks the site's storage, so the sidebar makes its room when it opens.
  }
