/** @file Boxes, in the window's coordinates unless a comment says otherwise. */

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {{x: number, y: number}} Point
 */

/**
 * The smallest box around all that take up room, or null if none does.
 * @param {Box[]} boxes
 * @returns {Box | null}
 */
export function union(boxes) {
  const solid = boxes.filter((box) => area(box) > 0);
  if (solid.length === 0) return null;
  return {
    left: Math.min(...solid.map((box) => box.left)),
    top: Math.min(...solid.map((box) => box.top)),
    right: Math.max(...solid.map((box) => box.right)),
    bottom: Math.max(...solid.map((box) => box.bottom)),
  };
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box | null}
 */
export function intersection(a, b) {
  const box = {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
  return box.left < box.right && box.top < box.bottom ? box : null;
}

/** @param {Box} box */
export function area({ left, top, right, bottom }) {
  return (right - left) * (bottom - top);
}

/**
 * Zero for a point inside the box.
 * @param {Point} point
 * @param {Box} box
 */
export function distance({ x, y }, { left, top, right, bottom }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * Whether a point is in the triangle between a start and the near edge of a box that is above or below it.
 * @param {Point} point
 * @param {Point} start
 * @param {Box} box
 */
export function isBetween(point, start, box) {
  const edge = box.bottom < start.y ? box.bottom : box.top;
  const share = (point.y - start.y) / (edge - start.y);
  /** @param {number} corner */
  const side = (corner) => start.x + (corner - start.x) * share;
  return share > 0 && share <= 1 && side(box.left) <= point.x && point.x <= side(box.right);
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grown({ left, top, right, bottom }, margin) {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}
