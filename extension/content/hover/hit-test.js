/** @file The one hit test, for every rendering. It goes by boxes, as most of a letter is not ink. */

/** @import { Box, Point } from "../geometry.js" */
/** @import { Formula, Target } from "../page/formula.js" */
import { area, distance, union } from "../geometry.js";

/** Pixels by which the pointer may miss: an italic i is only five wide. */
const SLACK = 3;

/**
 * The symbol at a point; or the legend, if the point is on a formula whose glyphs are in doubt.
 * @param {Formula[]} formulas
 * @param {Point} point
 * @returns {Target | null}
 */
export function targetAt(formulas, point) {
  const candidates = [];
  for (const formula of formulas) {
    const boxesOf = formula.rendering.measure();
    if (boxesOf) candidates.push(...formula.targets.map((target) => ({ target, boxes: target.own.flatMap(boxesOf) })));
    else if (formula.size > 0 && isOn(formula, point)) return formula.legend;
  }
  return nearest(candidates, point);
}

/**
 * @param {Formula} formula
 * @param {Point} point
 */
export function isOn(formula, point) {
  const box = formula.rendering.box();
  return box !== null && distance(point, box) <= SLACK;
}

/**
 * Where boxes overlap, as those of xᵢ and its exponent do, the nearest glyph decides, and then the nearest centre.
 * @template T
 * @param {{target: T, boxes: Box[]}[]} candidates
 * @param {Point} point
 * @returns {T | null}
 */
export function nearest(candidates, point) {
  const glyphs = candidates.flatMap(({ target, boxes }) => {
    const whole = union(boxes);
    if (!whole || distance(point, whole) > SLACK) return [];
    return boxes
      .filter((box) => area(box) > 0)
      .map((box) => ({
        target,
        gap: distance(point, box),
        offCentre: Math.hypot(point.x - (box.left + box.right) / 2, point.y - (box.top + box.bottom) / 2),
      }));
  });
  return glyphs.sort((a, b) => a.gap - b.gap || a.offCentre - b.offCentre)[0]?.target ?? null;
}

/**
 * Of a pair of brackets, the half that was pointed at.
 * @param {Target} target
 * @returns {Box | null}
 */
export function boxOf({ formula, identifier, leaves, own }) {
  if (!identifier) return formula.rendering.box();
  const boxesOf = formula.rendering.measure();
  return boxesOf && union((formula.signs.includes(identifier) ? own : leaves).flatMap(boxesOf));
}
