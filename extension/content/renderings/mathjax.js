/** @file MathJax's drawings, in SVG or in HTML, whose glyphs carry their code points. */

/** @import { Glyph } from "./drawing.js" */

const BRACKET_PIECE = /[\u239b-\u23b7]/;

/**
 * @param {Element} container  A stub, until the formula has been near the window.
 * @returns {Glyph[]}
 */
export function mathJaxGlyphs(container) {
  const html = container.querySelector(":scope > mjx-math");
  return html ? glyphsOfHtml(html) : glyphsOfSvg(container);
}

/**
 * In the order of version 4. Version 3 has what is under a root sign before the root's index.
 * @param {Element} element
 * @returns {Glyph[]}
 */
function glyphsOfSvg(element) {
  if (element.matches("[data-labels]")) return [];
  if (element.matches("use[data-c], g > path[data-c], text")) return [glyphOfSvg(element)];
  return childrenOf(element, '[data-mml-node="mroot"] > g:not([data-mml-node])').flatMap(glyphsOfSvg);
}

/**
 * A stretched sign has ends, and between them a glyph that is scaled too long and cut to size by an `<svg>`.
 * @param {Element} element
 * @returns {Glyph}
 */
function glyphOfSvg(element) {
  const { glyph, text } = named(element, element.getAttribute("data-c"));
  const sign = element.closest('[data-mml-node="mo"]');
  if (!sign || !(BRACKET_PIECE.test(text) || sign.querySelector("svg"))) return { glyph, text };
  const frame = element.parentElement;
  const isCut = frame instanceof SVGSVGElement;
  return { glyph: isCut ? { getBoundingClientRect: () => boxOfFrame(frame) } : glyph, text, stretch: sign };
}

/**
 * Browsers give an inner `<svg>` the box of its uncut content.
 * @param {SVGSVGElement} frame
 */
function boxOfFrame({ x, y, width, height, parentNode }) {
  const toWindow = /** @type {SVGGElement} */ (parentNode).getScreenCTM() ?? undefined;
  const [a, b] = [0, 1].map((far) =>
    new DOMPoint(
      x.baseVal.value + far * width.baseVal.value,
      y.baseVal.value + far * height.baseVal.value,
    ).matrixTransform(toWindow),
  );
  return new DOMRect(a.x, a.y, b.x - a.x, b.y - a.y);
}

/**
 * In the order of the SVG, which draws what stands over a base last.
 * @param {Element} element
 * @returns {Glyph[]}
 */
function glyphsOfHtml(element) {
  if (element.matches("mjx-phantom, mjx-mphantom, mjx-labels")) return [];
  if (element.matches("mjx-c, mjx-utext, mjx-stretchy-v, mjx-stretchy-h")) {
    return [named(element, element.className.match(/\bmjx-c([0-9A-F]+)\b/)?.[1])];
  }
  return childrenOf(element, "mjx-over").flatMap(glyphsOfHtml);
}

/**
 * @param {Element} element
 * @param {string} last  Selects those that go to the end.
 */
function childrenOf(element, last) {
  return [...element.children].sort((a, b) => Number(a.matches(last)) - Number(b.matches(last)));
}

/**
 * @param {Element} glyph
 * @param {string | null} [code]  In hexadecimal. A character that the font lacks has none, and is written as text.
 */
function named(glyph, code) {
  const point = Number.parseInt(code ?? "", 16);
  return { glyph, text: point <= 0x10ffff ? String.fromCodePoint(point) : (glyph.textContent ?? "") };
}
