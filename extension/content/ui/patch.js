/** @file A coloured box laid over a part of the page. */

/** @import { Box } from "../geometry.js" */
import { h } from "../../common/dom.js";
import { grown } from "../geometry.js";

/**
 * @param {string} kind  Its class.
 * @param {Box} box
 * @param {Box} origin  That of the layer which it goes in.
 * @param {number} [padding]
 */
export function patch(kind, box, origin, padding = 1.5) {
  const { left, top, right, bottom } = grown(box, padding);
  const element = h("div", { class: `patch ${kind}` });
  element.style.cssText = `left: ${left - origin.left}px; top: ${top - origin.top}px;
    width: ${right - left}px; height: ${bottom - top}px`;
  return element;
}
