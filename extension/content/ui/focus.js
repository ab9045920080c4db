/** @file Moves the keyboard's focus to parts of the article, so that Tab and a screen reader go on from there. */

/** @import { Formula } from "../page/formula.js" */

/** @param {Element | null} element */
export function focusOn(element) {
  if (!(element instanceof HTMLElement || element instanceof MathMLElement)) return;
  if (!element.matches("[tabindex], a[href], button, input, select, summary")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
}

/** @param {Formula} formula */
export function focusFormula({ button, rendering }) {
  focusOn(button?.isConnected ? button : rendering.element());
}

/** What has the focus, in the page or in one of our parts. */
export function focused() {
  return document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
}
