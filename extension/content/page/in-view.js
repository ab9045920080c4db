/** @file Which formulas the reader is looking at, so that these can be answered before the rest. */

/** @import { Selection } from "../../common/replies.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { FORMULA_IMAGE, TEXT_FORMULA } from "../sites/wikipedia.js";

/** A window with fewer than these is taken to reach as far as the nearest. */
const FEWEST = 12;
/** On a page with no more than these, asking in parts would cost more time than it saves. */
const MANY = 40;

/**
 * It reads no layout.
 * @param {Snapshot} snapshot
 */
export function hasManyFormulas({ elements }) {
  return elements.math.length + elements.text.filter(isFormula).length > MANY;
}

/**
 * @param {Snapshot} snapshot
 * @returns {Selection}
 */
export function formulasInView({ elements, places }) {
  // A page that was opened at a heading may be yet to scroll there.
  const top = (scrollY === 0 && document.querySelector(":target")?.getBoundingClientRect().top) || 0;
  const rooms = elements.math.map((each) => places.roomFor(each));
  const math = rooms.map((each) => distance(each.closest(FORMULA_IMAGE.wrapper) ?? each, top));
  const text = elements.text.map((each) => distance(each, top));
  const formulas = [...math, ...text.filter((_, index) => isFormula(elements.text[index]))];
  const unfolded = formulas.filter(Number.isFinite).sort((a, b) => a - b);
  const reach = Math.max(0, ...unfolded.slice(0, FEWEST));

  /** @param {number[]} distances */
  const withinReach = (distances) => [...distances.keys()].filter((index) => distances[index] <= reach);
  return { math: withinReach(math), text: withinReach(text) };
}

/**
 * Bold and italic text may be a formula too, but only the server can tell.
 * @param {Element} element
 */
function isFormula(element) {
  return element.matches(TEXT_FORMULA);
}

/**
 * In pixels, from a window whose upper edge is at `top`. What is folded away is out of reach.
 * @param {Element} element
 * @param {number} top
 */
function distance(element, top) {
  const box = element.getBoundingClientRect();
  const isHidden = element.getClientRects().length === 0;
  return isHidden ? Infinity : Math.max(0, top - box.bottom, box.top - top - innerHeight);
}
