/** @file KaTeX's HTML, whose glyphs are characters of text in stacked rows. */

/** @import { Glyph } from "./drawing.js" */

/**
 * The glyphs in the order that MathJax would draw them, but for tables, which go column by column.
 * @param {Node} node
 * @returns {Glyph[]}
 */
export function katexGlyphs(node) {
  if (node instanceof Text) return glyphsOfText(node);
  if (!(node instanceof HTMLElement) || node.matches('.katex-mathml, [style*="transparent"]')) return [];
  // A tall bracket is a picture, with no text to say which it is.
  if (node.matches(".delimsizing.mult"))
    return [{ glyph: node.querySelector("svg") ?? node, text: "|", stretch: node }];
  return (node.matches(".vlist") ? inReadingOrder(node) : [...node.childNodes]).flatMap(katexGlyphs);
}

/**
 * A stack lists its rows from the bottom up, unless it is a column of a table.
 * @param {Element} stack
 */
function inReadingOrder(stack) {
  const rows = [...stack.children];
  const owner = stack.closest(".vlist-t")?.parentElement;
  if (owner?.matches(".mfrac, .msupsub, .x-arrow")) return owner.matches(".x-arrow") ? rows : rows.reverse();
  if (!owner?.matches(".op-limits, .munder")) return rows;
  // What stands below a base comes after it. A limit is set smaller than its base, and a brace is a picture.
  const isAttached = (/** @type {Element} */ row) => row.matches(".svg-align, :has(> .sizing, > .katex-sizing)");
  const base = rows.findLast((row) => !isAttached(row)) ?? rows[0];
  return [base, ...rows.filter((row) => row !== base)];
}

/**
 * Neighbouring letters of one font share a text node.
 * @param {Text} node
 */
function glyphsOfText(node) {
  return Array.from(node.data.matchAll(/\S/gu), ({ 0: text, index }) => {
    const glyph = new Range();
    glyph.setStart(node, index);
    glyph.setEnd(node, index + text.length);
    return { glyph, text };
  });
}
