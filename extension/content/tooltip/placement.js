/** @file Where the card goes: wholly above or below the formula, inside the window, and clear of other popups. */

/** @import { Box } from "../geometry.js" */
import { intersection } from "../geometry.js";

/** Small enough for the pointer to cross without meeting another line's formula. */
const GAP = 8;
const WINDOW_MARGIN = 8;
/** Below the first height a card that scrolls is a poor one. The second still shows its heading. */
const HEIGHT = { useful: 72, smallest: 36 };

/**
 * Above comes first, as that covers text already read and leaves the "where" clause in view. A card that fits on
 * neither side is cut to the roomier one. In a window as low as a strong zoom makes it, the card goes by the symbol
 * or, at worst, over it. Null if other popups leave it no place.
 * @param {object} scene
 * @param {{width: number, height: number}} scene.card
 * @param {Box} scene.symbol
 * @param {Box} scene.formula
 * @param {Box} scene.window
 * @param {Box[]} scene.obstacles
 * @returns {Box | null}
 */
export function placeCard({ card, symbol, formula, window, obstacles }) {
  const centred = (symbol.left + symbol.right - card.width) / 2;
  const beside = obstacles.flatMap((obstacle) => [obstacle.left - GAP - card.width, obstacle.right + GAP]);
  const lefts = [centred, ...beside].map((left) =>
    Math.max(window.left + WINDOW_MARGIN, Math.min(left, window.right - WINDOW_MARGIN - card.width)),
  );

  /**
   * @param {{top: number, bottom: number}} anchor
   * @param {number} height  The least that will do.
   */
  function around(anchor, height) {
    const [above, below] = [anchor.top - GAP, anchor.bottom + GAP];
    const sides = [
      { top: Math.max(above - card.height, window.top + WINDOW_MARGIN), bottom: above },
      { top: below, bottom: Math.min(below + card.height, window.bottom - WINDOW_MARGIN) },
    ];
    return lefts
      .flatMap((left) => sides.map((side) => ({ ...side, left, right: left + card.width })))
      .filter((box) => heightOf(box) >= Math.min(Math.round(card.height), height))
      .filter((box) => !obstacles.some((obstacle) => intersection(box, obstacle)))
      .sort((a, b) => heightOf(b) - heightOf(a))[0];
  }
  return (
    around(formula, HEIGHT.useful) ??
    around(symbol, HEIGHT.useful) ??
    around(symbol, HEIGHT.smallest) ??
    around({ top: window.top, bottom: window.top }, HEIGHT.smallest) ??
    null
  );
}

/** @param {Box} box */
function heightOf({ top, bottom }) {
  return Math.round(bottom - top);
}
