/** @file Any other page: lecture notes, documentation, a blog. The server narrows its text down further. */

/** @import { Site } from "./index.js" */
import { FORMULA, PRIVATE } from "../page/markup.js";

/** @type {Site} */
export const elsewhere = {
  body() {
    const text = (/** @type {Element} */ element) => element.textContent?.length ?? 0;
    const main = [...document.querySelectorAll("main, [role=main]")].filter((element) => !element.closest(PRIVATE));
    return main.sort((a, b) => text(b) - text(a))[0] ?? document.body;
  },
  // A site's other pages, such as the reader's account, are none of our business. Nor are a wiki's talk and editors.
  isArticle: () => !document.body.matches(".mediawiki") && elsewhere.body()?.querySelector(FORMULA) != null,
  title: "h1",
  furniture: `nav, dialog, button, body > header, body > footer, [hidden]:not([hidden="until-found"]), .headerlink,
    [role="navigation"], [role="banner"], [role="contentinfo"], [role="dialog"], [role="search"]`,
  footnoteMark: '[role="doc-noteref"], .footnote-ref, sup.reference',
  figure: "figure, aside",
  popup: '[role="tooltip"]',
  stickyHeader: "header, nav",
};
