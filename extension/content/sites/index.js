/** @file Which site this page is from. Sites are told by their markup, so a mirror or a saved copy is read alike. */

import { arxiv } from "./arxiv.js";
import { elsewhere } from "./elsewhere.js";
import { wikipedia } from "./wikipedia.js";

/**
 * @typedef {object} Site  Its strings are CSS selectors.
 * @property {() => Element | null} body  The element that holds the article. Null on another site's page.
 * @property {() => boolean} isArticle  Whether a site that is always on has something here to read without being asked.
 * @property {string} title
 * @property {string} [lead]  What to call the text before the first heading, if not an introduction.
 * @property {string} furniture  What is inside the body and is not sent.
 * @property {string} footnoteMark  What stands in a sentence on the page, and not in its quotation.
 * @property {string} figure  Pictures and tables, which the page may put in the middle of a sentence.
 * @property {string} [equation]  What holds the cells of one equation, where each is a formula of its own.
 * @property {string} popup  Children of `<body>` that a card keeps clear of.
 * @property {string} stickyHeader  A child of `<body>` that covers the top of the window.
 * @property {(title: string) => string | undefined} [address]  What names an article for good, if not where it is read.
 * @property {(element: Element) => void} [unfold]  Opens the element, if it is one of the site's folded boxes.
 * @property {boolean} [isHome]  Whether our styles know the page's layout and colours.
 */

const SITES = [wikipedia, arxiv];

/** @type {Site | undefined} */
let recognised;

/** @returns {Site} */
export function site() {
  recognised ??= SITES.find((candidate) => candidate.body()) ?? elsewhere;
  return recognised;
}

/** Such a site's article is whole once it is parsed. Elsewhere a script may be yet to draw the formulas. */
export function isKnownSite() {
  return site() !== elsewhere;
}

/**
 * The name under which an article's corrections are kept.
 * @param {string} title
 */
export function articleAddress(title) {
  return site().address?.(title) ?? location.href.replace(/#.*/, "");
}

export function articleBody() {
  return site().body();
}

export function articleTitle() {
  const heading = articleBody()?.querySelector(site().title) ?? document.querySelector(site().title);
  return /** @type {HTMLElement | null} */ (heading);
}
