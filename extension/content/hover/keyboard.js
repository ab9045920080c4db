/** @file An unseen button before each formula, by which the keyboard and screen readers reach its legend. */

/** @import { Article } from "../page/article.js" */
/** @import { Target } from "../page/formula.js" */
/** @import { HoverEvent } from "./machine.js" */
import { h } from "../../common/dom.js";

/**
 * The button is a sibling because MathJax replaces a formula's own element, and the focus would go with it.
 * A lone symbol in prose gets none: there would be a stop every few words, and the sidebar lists those symbols.
 * @param {Article} article
 * @param {(event: HoverEvent<Target>) => void} send
 * @param {() => void} enterCard
 * @param {AbortSignal} signal
 */
export function addLegendButtons(article, send, enterCard, signal) {
  for (const formula of article.formulas) {
    const { text, size, rendering, legend } = formula;
    if (formula.button?.isConnected || size < (rendering.isDisplay ? 1 : 2)) continue;
    const button = h("button", {
      type: "button",
      class: "mathtips-legend-button",
      lang: "en",
      "aria-label": `Symbols of ${text}`,
      "aria-haspopup": "dialog",
      focus() {
        // After a click the focus comes here too, only so that Tab goes on from the formula.
        if (!button.matches(":focus-visible")) return;
        rendering.element().scrollIntoView({ block: "nearest" });
        send({ type: "point", target: legend });
      },
      blur: () => send({ type: "away" }),
      click() {
        send({ type: "pin", target: legend });
        enterCard();
      },
    });
    const element = rendering.element();
    (element.closest("a") ?? element).before(button);
    formula.button = button;
    signal.addEventListener("abort", () => button.remove());
  }
}
