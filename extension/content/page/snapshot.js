/** @file The article as the server is to read it, and the way back from its positions to the live page. */

/** @import { Places } from "./places.js" */
import { articleTitle, site } from "../sites/index.js";
import { TEXT_FORMULA } from "../sites/wikipedia.js";
import { UNSENT } from "./markup.js";

/**
 * @typedef {object} Snapshot
 * @property {string} html
 * @property {Element} root
 * @property {Places} places
 * @property {Record<keyof typeof COUNTED, Element[]>} elements  The page's own, at the positions that replies give.
 * @property {number} unreadable  How many formulas are drawn with no MathML to be had.
 */

/** The elements that the replies count, as `mathtips/replies/shapes.py` lists them. */
const COUNTED = {
  math: "math",
  text: `${TEXT_FORMULA}, i, b, var`,
  block: "p, li, dd, dt, td, th, caption, figcaption, blockquote, div",
};
const ANY_COUNTED = Object.values(COUNTED).join(", ");
/** Sections that mobile has folded away are still the article. Parsoid's wikitext would only add weight. */
const UNSENT_ATTRIBUTES = ["hidden", "data-mw", "srcset"];
/** A script can put these inside a `<p>`. A parser cannot, and would count another paragraph after them. */
const ENDS_A_PARAGRAPH = "div, p, ul, ol, dl, table, pre, blockquote, figure, section, details, hr";

/**
 * Only the title, the language and the body are sent: the rest of a page names the reader's account. Each formula
 * goes as one `<math>`, or as an empty `<mjx-container>` if it cannot be read.
 * @param {Element} root
 * @param {Places} places
 * @returns {Snapshot}
 */
export function takeSnapshot(root, places) {
  // A document without a window loads no images and runs nothing.
  const page = document.implementation.createHTMLDocument();
  const unsent = new Set(root.querySelectorAll(`${UNSENT}, ${site().furniture}`));
  /** @type {Snapshot["elements"]} */
  const elements = { math: [], text: [], block: [] };
  let unreadable = 0;

  /** @param {Element} element */
  function count(element) {
    if (element.matches(COUNTED.math)) elements.math.push(element);
    if (element.matches(COUNTED.text)) elements.text.push(element);
    if (element.matches(COUNTED.block)) elements.block.push(element);
  }

  /** @param {Node} place */
  function copyFormula(place) {
    const [math] = places.sourcesOf(place);
    if (!math) {
      unreadable++;
      return page.createElement("mjx-container");
    }
    // LaTeXML repeats each formula in content markup and in words. These and the links to them are most of a paper.
    const unread = `annotation-xml, annotation[encoding$="llamapun"], ${UNSENT}`;
    const copy = page.importNode(math, true);
    for (const part of copy.querySelectorAll(unread)) part.remove();
    for (const part of copy.querySelectorAll("[xref]")) for (const name of ["id", "xref"]) part.removeAttribute(name);
    count(math);
    for (const inner of math.querySelectorAll(ANY_COUNTED)) if (!inner.closest(unread)) count(inner);
    return copy;
  }

  /**
   * @param {Element} copy
   * @param {Element} source
   */
  function copyInto(copy, source) {
    for (let node = source.firstChild; node; node = node.nextSibling) {
      if (node instanceof Element && (unsent.has(node) || places.isSpare(node))) continue;
      if (places.isPlace(node)) copy.append(copyFormula(node));
      else if (node instanceof Text) copy.append(node.data);
      else if (node instanceof Element) copy.append(copyElement(node));
    }
    return copy;
  }

  /** @param {Element} source */
  function copyElement(source) {
    if (source.localName === "body" || (source.localName === "p" && source.querySelector(ENDS_A_PARAGRAPH))) {
      elements.block.push(source);
      return copyInto(page.createElement("div"), source);
    }
    count(source);
    const copy = page.importNode(source);
    for (const name of UNSENT_ATTRIBUTES) copy.removeAttribute(name);
    return copyInto(copy, source);
  }

  page.title = titleOf(articleTitle(), unsent) || document.title;
  page.documentElement.lang = root.closest("[lang]")?.getAttribute("lang") ?? "";
  page.body.append(Object.assign(page.createElement("h1"), { id: "firstHeading", textContent: page.title }));
  if (!root.closest(UNSENT)) page.body.append(copyElement(root));
  return { html: `<!DOCTYPE html>${page.documentElement.outerHTML}`, root, places, elements, unreadable };
}

/**
 * A heading's words, without its footnotes, its permanent link or its formulas' source.
 * @param {Node | null} node
 * @param {Set<Node>} unsent
 * @returns {string}
 */
function titleOf(node, unsent) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || unsent.has(node)) return "";
  if (node.matches(`annotation, annotation-xml, [aria-hidden="true"], ${site().footnoteMark}`)) return "";
  return Array.from(node.childNodes, (child) => titleOf(child, unsent)).join("");
}
