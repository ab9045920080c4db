/** @file The page's text one code point at a time, without white space: how replies count the leaves of text. */

import { site } from "../sites/index.js";
import { FORMULA, UNSENT } from "./markup.js";

/** @typedef {{text: string, node: Text, offset: number}} Character */

/**
 * The characters from the start of an element to the end of the article or, going backwards, those before it.
 * @param {Element} root
 * @param {Element} start
 * @param {{backwards?: boolean, skip?: string}} [options]  `skip` selects further elements to leave out.
 * @returns {Generator<Character>}
 */
export function* charactersFrom(root, start, { backwards = false, skip } = {}) {
  const skipped = [FORMULA, UNSENT, site().furniture, skip].filter(Boolean).join(", ");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  walker.currentNode = start;
  while (backwards ? walker.previousNode() : walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    if (node.parentElement?.closest(skipped)) continue;
    const found = Array.from(node.data.matchAll(/\P{White_Space}/gu), ({ 0: text, index }) => ({
      text,
      node,
      offset: index,
    }));
    yield* backwards ? found.reverse() : found;
  }
}

/**
 * @param {Character} first
 * @param {Character} [last]
 */
export function rangeOver(first, last = first) {
  const range = document.createRange();
  // The page's own scripts may have shortened a text since it was read.
  range.setStart(first.node, Math.min(first.offset, first.node.length));
  range.setEnd(last.node, Math.min(last.offset + last.text.length, last.node.length));
  return range;
}
