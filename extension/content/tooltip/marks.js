/** @file Which boxes to colour: the target, and the other places where its symbol means the same. */

/** @import { Identifier } from "../../common/replies.js" */
/** @import { Box } from "../geometry.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Formula, Occurrence } from "../page/formula.js" */
import { intersection, union } from "../geometry.js";
import { occurrencesOf } from "../page/formula.js";
import { site } from "../sites/index.js";

/**
 * The occurrences in the window. With no meaning to compare, only those in the same formula are known to be alike.
 * @param {Article} article
 * @param {Formula} origin
 * @param {Identifier} identifier
 * @param {Box} window
 * @returns {Box[]}
 */
export function occurrencesInView(article, origin, { symbol, definitions: [meaning] }, window) {
  /** @param {Identifier} other */
  const isAlike = (other) =>
    other.symbol === symbol && other.definitions[0]?.text.toLowerCase() === meaning?.text.toLowerCase();
  return (meaning ? article.formulas : [origin]).flatMap((formula) => {
    const alike = occurrencesOf(formula.entries.filter(isAlike));
    const visible = alike.length > 0 && visiblePart(formula, window);
    return visible ? boxesInView(formula, alike, visible) : [];
  });
}

/**
 * A box for each part of each occurrence.
 * @param {Formula} formula
 * @param {Occurrence[]} occurrences
 * @param {Box} visible
 */
export function boxesInView(formula, occurrences, visible) {
  const boxesOf = formula.rendering.measure();
  if (!boxesOf) return [];
  return occurrences
    .flatMap((occurrence) => formula.partsOf(occurrence))
    .flatMap((leaves) => union(leaves.flatMap(boxesOf)) ?? [])
    .filter((box) => intersection(box, visible));
}

/**
 * What can be seen of a formula, which may be scrolled sideways in a box of its own or folded away.
 * @param {Formula} formula
 * @param {Box} window
 */
export function visiblePart({ rendering }, window) {
  const element = rendering.element();
  const whole = element.checkVisibility() ? rendering.box() : null;
  let box = whole && intersection(whole, window);
  /** @type {Element | null} */
  let frame = element;
  for (; box && frame && frame !== document.body; frame = frame.parentElement) {
    const { overflowX, display } = getComputedStyle(frame);
    if (overflowX !== "visible" && display !== "inline") box = intersection(box, frame.getBoundingClientRect());
  }
  return box;
}

/**
 * The box of the equation that a formula is a cell of, if it is.
 * @param {Formula} formula
 */
export function equationOf({ rendering }) {
  const { equation } = site();
  return equation ? rendering.element().closest(equation)?.getBoundingClientRect() : undefined;
}
