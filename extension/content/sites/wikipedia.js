/** @file Wikipedia's articles, and those of any other MediaWiki. */

/** @import { Site } from "./index.js" */

/** @type {Site} */
export const wikipedia = {
  // An article being read, as opposed to an editor, a history, a talk page or a special page.
  body: () => document.querySelector("body.ns-0.action-view #mw-content-text > .mw-parser-output"),
  isArticle: () => true,
  title: "#firstHeading",
  // Edit links differ by account. Navigation boxes and citations are never read, and are up to half of a page.
  furniture: ".mw-editsection, .navbox, cite.citation, .Z3988, .mw-cite-backlink",
  footnoteMark: "sup.reference",
  figure: "figure, .thumb, .wikitable, .infobox, .sidebar",
  // Page previews, reference previews and the popups of formulas with a Wikidata item.
  popup: ".mwe-popups, .rt-tooltip",
  stickyHeader: ".vector-sticky-header-container, .vector-sticky-header",
  // Redirects, old revisions and the mobile site have other addresses, and the same title.
  address(title) {
    const language = location.hostname.match(/^([\w-]+)\.(?:m\.)?wikipedia\.org$/)?.[1];
    return language && new URL(articleUrl(`https://${language}.wikipedia.org`, title)).href;
  },
  // By the box's own toggle, so that this goes on working.
  unfold(box) {
    if (!box.matches(".mw-collapsed")) return;
    const toggles = [...box.querySelectorAll(".mw-collapsible-toggle")];
    const [custom] = document.getElementsByClassName(box.id.replace("mw-customcollapsible", "mw-customtoggle"));
    const toggle = toggles.find((candidate) => candidate.closest(".mw-collapsible") === box) ?? custom;
    if (toggle instanceof HTMLElement) toggle.click();
  },
  isHome: true,
};

/** A formula that a template has written as text. */
export const TEXT_FORMULA = ".texhtml";
/** The older rendering: an image, in one wrapper with its hidden MathML. */
export const FORMULA_IMAGE = { wrapper: ".mwe-math-element", image: "img, .lazy-image-placeholder" };

/**
 * Where a formula's image comes from. On mobile a placeholder holds the address until the image is needed.
 * @param {Element} image
 */
export function imageAddress(image) {
  return image.getAttribute("src") ?? image.getAttribute("data-mw-src") ?? image.getAttribute("data-src");
}

/** @param {string} hostname */
export function isWikipedia(hostname) {
  return `.${hostname}`.endsWith(".wikipedia.org");
}

/**
 * @param {string} wiki
 * @param {string} title
 */
export function articleUrl(wiki, title) {
  return `${wiki}/wiki/${encodeURIComponent(title.replaceAll(" ", "_")).replaceAll("%2F", "/")}`;
}
