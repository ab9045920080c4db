/** @file Turns mouse, pen and touch into hover events. Moves are listened to only while over a formula's element. */

/** @import { Box, Point } from "../geometry.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Formula, Target } from "../page/formula.js" */
/** @import { HoverEvent } from "./machine.js" */
import { distance, isBetween } from "../geometry.js";
import { LEGEND_BUTTON } from "../page/markup.js";
import { isOn, targetAt } from "./hit-test.js";
import { TIMEOUTS } from "./machine.js";

/** Pixels between a symbol and its card from which there may be other lines of the formula to cross. */
const LONG_WAY = 32;
/** Pixels that the pointer may slip in a click. Beyond them it is selecting text. */
const SLIP = 4;

/**
 * @param {Article} article
 * @param {{host: Element, cardBox(): Box | null}} layer  Holds the card.
 * @param {(event: HoverEvent<Target>) => void} send
 * @param {AbortSignal} signal
 */
export function watchPointer(article, layer, send, signal) {
  /** @type {Formula[]} */
  let near = [];
  /** @type {{point: Point, isTouch: boolean} | undefined} */
  let pressed;
  /** @type {{target: Target, point: Point} | null} Where the pointer last was on a symbol, until it gives that up. */
  let last = null;
  /** Whether the pointer is on a symbol or the card. If not, it has no say over a card that the keyboard opened. */
  let isEngaged = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;

  /** @param {"away" | "enterCard"} type */
  function leave(type) {
    clearTimeout(resting);
    last = null;
    if (isEngaged || type === "enterCard") send({ type });
    isEngaged = type === "enterCard";
  }

  /**
   * @param {Target} target
   * @param {Point} point
   */
  function pointAt(target, point) {
    send({ type: target === last?.target ? "point" : "arrive", target });
    last = { target, point };
    isEngaged = true;
  }

  /** @param {Point} point */
  function isBoundForCard(point) {
    const card = last && layer.cardBox();
    return last && card && distance(last.point, card) > LONG_WAY && isBetween(point, last.point, card);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    clearTimeout(resting);
    const point = pointOf(event);
    // With a button down, the reader is selecting text or dragging a scroll bar.
    const target = event.buttons === 0 ? targetAt(near, point) : null;
    if (target !== last?.target && isBoundForCard(point)) {
      // The card stays, unless the pointer comes to rest on another symbol.
      if (target) resting = setTimeout(() => pointAt(target, point), TIMEOUTS.dwelling);
    } else if (target) {
      pointAt(target, point);
    } else {
      leave("away");
      if (near.length === 0) document.removeEventListener("pointermove", follow);
    }
  }

  /** @param {PointerEvent} event */
  function enter(event) {
    if (event.pointerType === "touch") return;
    near = article.formulasAt(event.target);
    if (event.target === layer.host) {
      document.removeEventListener("pointermove", follow);
      leave("enterCard");
    } else {
      document.addEventListener("pointermove", follow, { signal });
      follow(event);
    }
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const element = /** @type {Element} */ (event.target);
    if (element === layer.host || element.closest(LEGEND_BUTTON)) return;
    const slip = pressed ? Math.hypot(event.clientX - pressed.point.x, event.clientY - pressed.point.y) : 0;
    const isSelecting = (slip > SLIP || event.shiftKey) && getSelection()?.isCollapsed === false;
    const hasOtherPurpose = element.closest("a") || isSelecting;
    const target = hasOtherPurpose ? null : clicked(article.formulasAt(element), event, pressed?.isTouch ?? false);
    // The second half of a double click must not undo the first.
    send(target ? { type: event.detail > 1 ? "pin" : "toggle", target } : { type: "dismiss" });
  }

  /** @param {PointerEvent} event */
  function press(event) {
    pressed = { point: pointOf(event), isTouch: event.pointerType === "touch" };
  }

  document.addEventListener("pointerover", enter, { signal });
  // The pointer may have come to a formula before the answers did.
  const lookAgain = () => document.addEventListener("pointermove", enter, { signal, once: true });
  lookAgain();
  article.onChanged(lookAgain);
  document.documentElement.addEventListener("pointerleave", () => pressed?.isTouch || leave("away"), { signal });
  document.addEventListener("pointerdown", press, { signal });
  document.addEventListener("click", click, { signal });
}

/**
 * A finger is too broad to choose among letters, so a tap asks for the legend. So does a click between symbols.
 * @param {Formula[]} formulas
 * @param {MouseEvent} event
 * @param {boolean} isTouch
 */
function clicked(formulas, event, isTouch) {
  const point = pointOf(event);
  const target = targetAt(formulas, point);
  const formula = target?.formula ?? formulas.find((candidate) => isOn(candidate, point));
  if (!formula?.size) return null;
  return target && (!isTouch || formula.size === 1) ? target : formula.legend;
}

/** @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}
