/** @file Chooses among the ways that a formula can be on the page. Each turns the server's leaves into boxes. */

/** @import { FormulaReply } from "../../common/replies.js" */
/** @import { Box } from "../geometry.js" */
/** @import { Snapshot } from "../page/snapshot.js" */
/** @import { ImageLoader } from "./image-loader.js" */
import { FORMULA_IMAGE } from "../sites/wikipedia.js";
import { drawingRendering } from "./drawing.js";
import { imageRendering } from "./image.js";
import { isDisplay, mathMlRendering } from "./mathml.js";
import { textRendering } from "./text.js";

/**
 * @typedef {(leaf: number) => Box[]} LeafBoxes
 *
 * @typedef {object} Rendering
 * @property {Element[]} hosts  The elements that the pointer is over when it is on the formula.
 * @property {boolean} isDisplay
 * @property {() => Element} element  What stands on the page now.
 * @property {() => Box | null} box  Null while it is not shown.
 * @property {() => LeafBoxes | null} measure  Null if the leaves cannot be placed with certainty.
 */

/**
 * @param {FormulaReply} formula
 * @param {Snapshot} snapshot
 * @param {ImageLoader} images
 * @returns {Rendering | null}
 */
export function renderingOf(formula, { root, places, elements }, images) {
  const element = elements[formula.kind]?.[formula.index];
  if (!element) return null;
  if (formula.kind === "text") return textRendering(root, element, formula);

  const wrapper = element.parentElement?.closest(FORMULA_IMAGE.wrapper);
  if (wrapper?.querySelector(FORMULA_IMAGE.image)) return imageRendering(element, wrapper, images);

  // MathJax may take a formula over at any moment, so the choice is made at each use.
  const current = () => {
    const shown = places.shownFor(element);
    const native = shown.closest("math") ?? shown.querySelector(":scope > math");
    return native ? mathMlRendering(native) : drawingRendering(element, shown);
  };
  return {
    hosts: [element],
    isDisplay: isDisplay(element),
    element: () => current().element(),
    box: () => current().box(),
    measure: () => current().measure(),
  };
}
