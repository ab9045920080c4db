/** @file The layer over the page that draws a hover state: highlight, tints and card. It moves nothing beneath it. */

/** @import { Identifier } from "../../common/replies.js" */
/** @import { HoverEvent, HoverState } from "../hover/machine.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Target } from "../page/formula.js" */
import { fill, h } from "../../common/dom.js";
import { intersection } from "../geometry.js";
import { boxOf } from "../hover/hit-test.js";
import { IDLE, showsCard } from "../hover/machine.js";
import { onReflow } from "../page/reveal.js";
import { site } from "../sites/index.js";
import { focusFormula } from "../ui/focus.js";
import { patch } from "../ui/patch.js";
import { floating, readingArea } from "../ui/reading-area.js";
import { shadowHost } from "../ui/shadow.js";
import { cardFor } from "./card.js";
import { occurrencesInView, visiblePart } from "./marks.js";
import { placeCard } from "./placement.js";

export class Overlay {
  #article;
  #send;
  #root;
  #marks = h("div", { "aria-hidden": "true" });
  /** @type {HoverState<Target>} */
  #state = IDLE;
  /** @type {{element: HTMLElement, target: Target, watching: AbortController} | null} */
  #card = null;
  /** @type {Identifier | null} The row of a legend that the reader is on. */
  #singledOut = null;

  /**
   * @param {Article} article
   * @param {(event: HoverEvent<Target>) => void} send
   */
  constructor(article, send) {
    this.#article = article;
    this.#send = send;
    // A pointer that was already waiting can open a card before it has its size.
    this.#root = shadowHost("mathtips-overlay", [new URL("card.css", import.meta.url)], () => this.#draw());
    this.#root.append(this.#marks);
    this.host = this.#root.host;
  }

  /** @param {HoverState<Target>} state */
  show(state) {
    this.#state = state;
    const target = showsCard(state) ? state.target : null;
    if (this.#card?.target !== target) {
      this.#closeCard();
      if (target) this.#openCard(target);
    }
    this.#card?.element.classList.toggle("pinned", state.phase === "pinned");
    this.#draw();
  }

  /** Null unless a card can be seen. */
  cardBox() {
    return this.#card?.element.matches(".unplaced") === false ? this.#card.element.getBoundingClientRect() : null;
  }

  takeFocus() {
    this.#card?.element.focus({ preventScroll: true });
  }

  /** At the reader's wish. A focus that was in the card goes back to the formula. */
  close() {
    if (this.#card && this.#root.activeElement) focusFormula(this.#card.target.formula);
    this.#send({ type: "dismiss" });
  }

  remove() {
    this.#closeCard();
    this.host.remove();
  }

  /** @param {Target} target */
  #openCard(target) {
    const element = cardFor(this.#article, target, {
      close: () => this.close(),
      open: (other) => {
        this.#send({ type: "pin", target: other });
        this.takeFocus();
      },
      singleOut: (identifier) => {
        this.#singledOut = identifier;
        this.#draw();
      },
    });
    element.addEventListener("keydown", (event) => this.#tabOut(event));
    element.addEventListener("pointerdown", () => this.#send({ type: "pin", target }));
    this.#root.append(element);

    const watching = new AbortController();
    const redraw = () => this.#draw();
    addEventListener("scroll", redraw, { signal: watching.signal, capture: true, passive: true });
    addEventListener("resize", redraw, { signal: watching.signal });
    // Wikipedia's popup opens later than ours, and slides into place.
    const page = new MutationObserver(redraw);
    page.observe(document.body, { childList: true });
    page.observe(document.documentElement, { subtree: true, attributeFilter: ["data-mathtips-sidebar", "aria-busy"] });
    addEventListener("animationend", redraw, { signal: watching.signal });
    watching.signal.addEventListener("abort", () => page.disconnect());
    onReflow(this.#article.snapshot.root, redraw, watching.signal);
    this.#card = { element, target, watching };
  }

  #closeCard() {
    this.#card?.watching.abort();
    this.#card?.element.remove();
    this.#card = null;
    this.#singledOut = null;
  }

  /**
   * The card is at the end of the document, so tabbing past either end of it has to go on from the formula.
   * @param {KeyboardEvent} event
   */
  #tabOut(event) {
    if (event.key !== "Tab" || !this.#card) return;
    const stops = [this.#card.element, ...this.#card.element.querySelectorAll("a, button, input")];
    if (this.#root.activeElement === stops.at(event.shiftKey ? 0 : -1)) this.close();
  }

  #draw() {
    const { phase, target } = this.#state;
    if (!target || phase === "dismissed") return fill(this.#marks);
    const window = readingArea();
    const formula = visiblePart(target.formula, window);
    const whole = formula && (boxOf(target) ?? formula);
    const symbol = whole && intersection(whole, formula) && (target.identifier ? whole : formula);
    const identifier = this.#card && (this.#singledOut ?? target.identifier);
    const tints = identifier ? occurrencesInView(this.#article, target.formula, identifier, window) : [];
    const origin = this.host.getBoundingClientRect();
    const own = symbol && patch(target.identifier ? "highlight" : "outline", symbol, origin);
    fill(this.#marks, ...tints.map((box) => patch("tint", box, origin)), own);
    if (!this.#card) return;

    const card = this.#card.element;
    // Lifting the limit on its height, to measure it, would scroll it back to its top.
    const { width, height } = card.getBoundingClientRect();
    const size = { width, height: height + card.scrollHeight - card.clientHeight };
    const obstacles = floating(site().popup).map((popup) => popup.getBoundingClientRect());
    const place = symbol && placeCard({ card: size, symbol, formula, window, obstacles });
    card.classList.toggle("unplaced", !place);
    if (!place) return;
    card.style.left = `${Math.round(place.left - origin.left)}px`;
    card.style.top = `${Math.round(place.top - origin.top)}px`;
    card.style.maxHeight = place.bottom - place.top < size.height - 1 ? `${place.bottom - place.top}px` : "";
  }
}
