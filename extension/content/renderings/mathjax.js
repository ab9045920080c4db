/** @file MathJax's drawings, in SVG or in HTML, whose glyphs carry their code points. */

/** @import { Glyph } from "./drawing.js" */

/**
 * @param {Element} container  A stub, until the formula has been near the window.
 * @returns {Glyph[]}
 */
export function mathJaxGlyphs(container) {
  const html = container.querySelector(":scope > mjx-math");
  if (html) return glyphsOfHtml(html);
  return Array.from(container.querySelectorAll("use[data-c], g > path[data-c], text"), (glyph) =>
    named(glyph, glyph.getAttribute("data-c")),
  );
}

/**
 * In the order of the SVG, which draws what stands over a base last.
 * @param {Element} element
 * @returns {Glyph[]}
 */
function glyphsOfHtml(element) {
  if (element.matches("mjx-phantom, mjx-mphantom")) return [];
  if (element.matches("mjx-c, mjx-utext, mjx-stretchy-v, mjx-stretchy-h")) {
    return [named(element, element.className.match(/\bmjx-c([0-9A-F]+)\b/)?.[1])];
  }
  const isOver = (/** @type {Element} */ child) => Number(child.localName === "mjx-over");
  return [...element.children].sort((a, b) => isOver(a) - isOver(b)).flatMap(glyphsOfHtml);
}

/**
 * @param {Element} glyph
 * @param {string | null} [code]  In hexadecimal. A character that the font lacks has none, and is written as text.
 */
function named(glyph, code) {
  const point = Number.parseInt(code ?? "", 16);
  return { glyph, text: point <= 0x10ffff ? String.fromCodePoint(point) : (glyph.textContent ?? "") };
}
