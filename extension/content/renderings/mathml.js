/** @file MathML that the browser draws itself: every leaf is an element with a box. */

/** @import { Rendering } from "./rendering.js" */
import { union } from "../geometry.js";

/**
 * A formula's leaves, as the replies number them. Content markup is not sent, and so has none.
 * @param {Element} math
 */
export function leavesOf(math) {
  return [...math.querySelectorAll("mi, mn, mo, mtext")].filter((leaf) => !leaf.closest("annotation-xml"));
}

/**
 * LaTeXML sets the cells of an aligned equation inline.
 * @param {Element} math
 */
export function isDisplay(math) {
  return math.matches('[display="block"], .ltx_eqn_cell > *');
}

/**
 * @param {Element} math
 * @returns {Pick<Rendering, "element" | "box" | "measure">}
 */
export function mathMlRendering(math) {
  return {
    element: () => math,
    box() {
      // A display formula's own box is as wide as the column. In Chromium no row is wider, though its leaves may be.
      const parts = [...math.children, ...(math.scrollWidth > math.clientWidth ? leavesOf(math) : [])];
      return union(parts.map((part) => part.getBoundingClientRect()));
    },
    measure() {
      const leaves = leavesOf(math);
      return (leaf) => (leaves[leaf]?.closest("mphantom") === null ? [leaves[leaf].getBoundingClientRect()] : []);
    },
  };
}
