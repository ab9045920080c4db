/** @file The part of the window in which the article can be seen. */

/** @import { Box } from "../geometry.js" */
import { site } from "../sites/index.js";

/**
 * The window without its scroll bars, the site's sticky header and the sidebar, which may be a sheet.
 * @returns {Box}
 */
export function readingArea() {
  const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
  const headers = floating(site().stickyHeader).map((header) => header.getBoundingClientRect());
  // What is taller is a column beside the text, or a banner that scrolls away.
  const top = Math.max(0, ...headers.map(({ bottom }) => (bottom < clientHeight / 3 ? bottom : 0)));
  const window = { left: 0, top, right: clientWidth, bottom: clientHeight };
  const sidebar = floating("mathtips-sidebar:not([aria-busy])")[0]?.shadowRoot?.querySelector("aside");
  const taken = sidebar?.getBoundingClientRect();
  if (!taken?.width) return window;
  if (taken.top > 0) return { ...window, bottom: taken.top };
  return taken.left > 0 ? { ...window, right: taken.left } : { ...window, left: taken.right };
}

/**
 * What floats over the page is a child of the body, so a long article need not be searched at every move.
 * @param {string} selector
 */
export function floating(selector) {
  return [...document.body.children].filter((child) => child.matches(selector));
}
