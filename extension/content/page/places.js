/**
 * @file A formula is one place on the page. Its MathML may be visible there, inside its drawing, hidden beside it, or
 * gone but for the original that start.js caught; and a page moves from one of these to another as its scripts run.
 */

import { DRAWING, FORMULA, LEGEND_BUTTON } from "./markup.js";

/**
 * @typedef {object} Capture  What MathJax has replaced so far.
 * @property {WeakMap<Node, Element>} originalOf
 * @property {WeakMap<Element, Node>} standInFor
 */

/** By its markup, as the page's stylesheets may not have loaded yet. */
const CONCEALED = '[class*="a11y"], [hidden], [style*="display"][style*="none"], [style*="clip"]';

export class Places {
  #capture;

  /** @param {Capture} [capture] */
  constructor(capture = { originalOf: new WeakMap(), standInFor: new WeakMap() }) {
    this.#capture = capture;
  }

  /**
   * Whether a node stands for a formula. Between a stub and its drawing, an empty text does.
   * @param {Node | null} node
   */
  isPlace(node) {
    return node !== null && (node instanceof Element ? node.matches(FORMULA) : this.#capture.originalOf.has(node));
  }

  /**
   * Whether a node is only a second copy of the formula next to it.
   * @param {Node} node
   */
  isSpare(node) {
    return this.#placeBeside(node) !== null;
  }

  /**
   * Every copy of the MathML of the formula at a place, the best first. None if it cannot be had.
   * @param {Node} place
   * @returns {Element[]}
   */
  sourcesOf(place) {
    if (!this.isPlace(place)) return [];
    const own = place instanceof Element && (place.localName === "math" ? place : place.querySelector("math"));
    const spares = this.#neighbours(place).filter((node) => node && this.#placeBeside(node) === place);
    return [this.#capture.originalOf.get(place), own, ...spares.map(soleMath)].filter(
      (math) => math instanceof Element,
    );
  }

  /**
   * What shows a formula now: a drawing, or MathML that the browser draws.
   * @param {Element} math
   * @returns {Element}
   */
  shownFor(math) {
    const place =
      this.#capture.standInFor.get(math) ??
      math.closest(DRAWING) ??
      this.#placeBeside(math) ??
      (math.parentElement && this.#placeBeside(math.parentElement));
    return place instanceof Element ? place : math;
  }

  /**
   * What shows a formula, or else holds its place while MathJax is between its stub and its drawing.
   * @param {Element} math
   */
  roomFor(math) {
    const standIn = this.#capture.standInFor.get(math);
    return (standIn instanceof Text && standIn.parentElement) || this.shownFor(math);
  }

  /**
   * The place that this node holds a spare copy for.
   * @param {Node} node
   */
  #placeBeside(node) {
    const math = soleMath(node);
    if (!math || !(node instanceof Element) || node.matches(DRAWING)) return null;
    const [before, after] = this.#neighbours(node).map((other) => (this.isPlace(other) ? other : null));
    if (node.matches(CONCEALED) || math.matches(CONCEALED)) return after ?? before;
    // MathML may also stay in view until the stub after it has been drawn.
    const original = after && this.#capture.originalOf.get(after);
    const isStub = after instanceof Element && after.firstElementChild?.localName === "mjx-lazy";
    return (original ? original.textContent === math.textContent && (isStub || node !== math) : isStub) ? after : null;
  }

  /**
   * The nodes before and after one, passing over what takes no room.
   * @param {Node} node
   */
  #neighbours(node) {
    return /** @type {const} */ (["previousSibling", "nextSibling"]).map((side) => {
      let other = node[side];
      while (other && isBlank(other) && !this.isPlace(other)) other = other[side];
      return other;
    });
  }
}

/**
 * A `<math>`, or the one that a span holds and nothing else.
 * @param {Node | null} node
 */
function soleMath(node) {
  if (!(node instanceof Element)) return null;
  if (node.localName === "math") return node;
  const child = node.localName === "span" ? node.firstElementChild : null;
  return child?.localName === "math" && [...node.childNodes].every((other) => other === child || isBlank(other))
    ? child
    : null;
}

/** @param {Node} node */
function isBlank(node) {
  return node instanceof Element ? node.matches(LEGEND_BUTTON) : !(node instanceof Text && /\S/.test(node.data));
}
