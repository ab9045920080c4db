/** @file Which site this page is from. Sites are told by their markup, so a mirror or a saved copy is read alike. */

import { arxiv } from "./arxiv.js";
import { elsewhere } from "./elsewhere.js";
import { wikipedia } from "./wikipedia.js";

/**
 * @typedef {object} Site  Its strings are CSS selectors.
 * @property {() => Element | null} body  The element that holds the article. Null on another site's page.
 * @property {() => boolean} isArticle  Whether a site that is always on has something here to read without being asked.
 * @property {string} title
 * @property {string} furniture  What is inside the body and is not sent.
 * @property {string} footnoteMark  What stands in a sentence on the page, and not in its quotation.
 * @property {string} popup  Children of `<body>` that a card keeps clear of.
 * @property {string} stickyHeader  A child of `<body>` that covers the top of the window.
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

export function articleBody() {
  return site().body();
}

export function articleTitle() {
  const heading = articleBody()?.querySelector(site().title) ?? document.querySelector(site().title);
  return /** @type {HTMLElement | null} */ (heading);
}
