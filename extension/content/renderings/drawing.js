/** @file A formula that a library has drawn in the page. Each library's file lists the glyphs of its drawings. */

/** @import { Rendering } from "./rendering.js" */
import { union } from "../geometry.js";
import { matchGlyphs } from "./glyphs.js";
import { katexGlyphs } from "./katex.js";
import { mathJaxGlyphs } from "./mathjax.js";

/** @typedef {{glyph: Pick<Element, "getBoundingClientRect">, text: string, stretch?: Element}} Glyph */

/** A display formula's container is as wide as the column, and these parts of it are not. */
const INK = ":scope > :is(svg, mjx-math, nobr, .mjx-math), :scope > .katex-html > :not([class*=tag])";

/** @type {WeakMap<Element, Glyph["glyph"][][] | null>} */
const matches = new WeakMap();

/**
 * @param {Element} math
 * @param {Element} drawing
 * @returns {Pick<Rendering, "element" | "box" | "measure">}
 */
export function drawingRendering(math, drawing) {
  return {
    element: () => drawing,
    box: () => union(Array.from(drawing.querySelectorAll(INK), (part) => part.getBoundingClientRect())),
    measure() {
      if (!matches.has(drawing)) matches.set(drawing, match(math, drawing));
      const glyphs = matches.get(drawing);
      return glyphs ? (leaf) => (glyphs[leaf] ?? []).map((glyph) => glyph.getBoundingClientRect()) : null;
    },
  };
}

/**
 * @param {Element} math
 * @param {Element} drawing
 */
function match(math, drawing) {
  if (drawing.matches(".katex")) return matchGlyphs(asDrawn(math), katexGlyphs(drawing), { tables: "columns" });
  return drawing.matches("mjx-container")
    ? matchGlyphs(asDrawn(math), mathJaxGlyphs(drawing), { tables: "rows" })
    : null;
}

/**
 * A copy with the same leaves, in the shape that the glyphs are listed in.
 * @param {Element} math
 */
function asDrawn(math) {
  const copy = /** @type {Element} */ (math.cloneNode(true));
  const make = (/** @type {string} */ name) => document.createElementNS(math.namespaceURI, name);
  // MathJax draws an equation's number apart from the equation.
  for (const label of copy.querySelectorAll("mlabeledtr > :first-child")) {
    const undrawn = make("mphantom");
    label.replaceWith(undrawn);
    undrawn.append(label);
  }
  // KaTeX puts a whole expression inside a leaf, to give it the spacing of an operator.
  for (const leaf of [...copy.querySelectorAll("mi, mo")].filter((outer) => outer.firstElementChild)) {
    const row = make("mrow");
    leaf.replaceWith(row);
    row.append(leaf, ...leaf.children);
  }
  return copy;
}
