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
  if (drawing.matches(".katex")) return matchGlyphs(math, katexGlyphs(drawing), { tables: "columns" });
  return drawing.matches("mjx-container") ? matchGlyphs(math, mathJaxGlyphs(drawing), { tables: "rows" }) : null;
}
