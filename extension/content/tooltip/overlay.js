/** @file The layer over the page that draws a hover state: highlight, tints and card. It moves nothing beneath it. */

/** @import { Identifier } from "../../common/replies.js" */
/** @import { Corrections } from "../corrections.js" */
/** @import { Box } from "../geometry.js" */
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
import { cardContent, cardFrame } from "./card.js";
import { editor } from "./editor.js";
import { boxesInView, equationOf, occurrencesInView, visiblePart } from "./marks.js";
import { placeCard } from "./placement.js";

export class Overlay {
  #article;
  #corrections;
  #send;
  #root;
  #marks = h("div", { "aria-hidden": "true" });
  /** @type {HoverState<Target>} */
  #state = IDLE;
  /** @type {{element: HTMLElement, content: HTMLElement, target: Target, watching: AbortController} | null} */
  #card = null;
  /** @type {Identifier | null} The row of a legend that the reader is on. */
  #singledOut = null;

  /**
   * @param {Article} article
   * @param {Corrections} corrections
   * @param {(event: HoverEvent<Target>) => void} send
   */
  constructor(article, corrections, send) {
    this.#article = article;
    this.#corrections = corrections;
    this.#send = send;
    // A pointer that was already waiting can open a card before it has its size.
    this.#root = shadowHost("mathtips-overlay", [new URL("card.css", import.meta.url)], () => this.#draw());
    this.#root.append(this.#marks);
    this.host = this.#root.host;
    this.host.toggleAttribute("data-abridged", !article.isComplete);
    article.onChanged(() => {
      this.host.toggleAttribute("data-abridged", !article.isComplete);
      // A form must not be taken from under the reader's fingers.
      if (!this.#root.querySelector(".editor")) this.#updateAnswer();
    });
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
    if (this.#card?.content.childElementCount === 0) this.#showAnswer();
    else this.#draw();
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
    const content = h("div");
    const element = cardFrame(target, content, () => this.close());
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
    this.#card = { element, content, target, watching };
  }

  #showAnswer() {
    if (this.#card) this.#fill(this.#answer(this.#card.target));
  }

  /** The reader did not ask for this, so the control that they are on, or are pressing, stays theirs. */
  #updateAnswer() {
    if (!this.#card) return;
    const [parts, shown] = [this.#answer(this.#card.target), this.#card.content.children];
    if (parts.length === shown.length && parts.every((part, at) => part.isEqualNode(shown[at]))) return this.#draw();
    const focused = this.#stops().indexOf(/** @type {HTMLElement} */ (this.#root.activeElement));
    this.#fill(parts);
    this.#stops()[focused]?.focus({ preventScroll: true });
  }

  /** @param {Target} target */
  #answer(target) {
    const { identifier } = target;
    return cardContent(this.#article, target, {
      close: () => this.close(),
      open: (other) => {
        this.#send({ type: "pin", target: other });
        this.takeFocus();
      },
      singleOut: (entry) => {
        this.#singledOut = entry;
        this.#drawMarks();
      },
      edit: () => identifier && this.#showEditor(target, identifier),
      undo: () => identifier && this.#store(this.#corrections.undo(identifier)),
    });
  }

  /**
   * @param {Target} target
   * @param {Identifier} entry
   */
  #showEditor({ formula }, entry) {
    const form = editor(this.#article, formula, entry, {
      candidates: this.#corrections.candidates(entry),
      save: (text) => this.#store(this.#corrections.correct(formula, entry, text)),
      cancel: () => this.#showAnswer(),
    });
    this.#fill(form);
    form[0].querySelector("input")?.focus({ preventScroll: true });
  }

  /** @param {Promise<void>} change */
  async #store(change) {
    const card = this.#card;
    try {
      await change;
      if (card === this.#card) this.#showAnswer();
    } catch (error) {
      card?.content.querySelector(".failure")?.remove();
      card?.content.append(
        h("p", { class: "failure", role: "alert" }, `Not saved: ${/** @type {Error} */ (error).message}`),
      );
      this.#draw();
    }
  }

  /** @param {HTMLElement[]} parts */
  #fill(parts) {
    if (!this.#card) return;
    if (this.#root.activeElement) this.takeFocus();
    fill(this.#card.content, ...parts);
    this.#draw();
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
    if (this.#root.activeElement === this.#stops().at(event.shiftKey ? 0 : -1)) this.close();
  }

  /** Those of the Tab key, in the card. */
  #stops() {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(".card, .card :is(a, button, input)")]);
  }

  /** Gives where the target is, if it is in view. */
  #drawMarks() {
    const { phase, target } = this.#state;
    const window = readingArea();
    const formula = target && phase !== "dismissed" ? visiblePart(target.formula, window) : null;
    const whole = target && formula && (boxOf(target) ?? formula);
    if (!target || !formula || !whole || !intersection(whole, formula)) return void fill(this.#marks);

    const { identifier, leaves, expression } = target;
    const origin = this.host.getBoundingClientRect();
    /** @type {(kind: string, boxes: Box[], padding?: number) => HTMLElement[]} */
    const patches = (kind, boxes, padding) => boxes.map((box) => patch(kind, box, origin, padding));
    /** @type {(entry: Identifier | null | undefined) => Box[]} */
    const alike = (entry) =>
      this.#card && entry ? occurrencesInView(this.#article, target.formula, entry, window) : [];
    const own = identifier ? boxesInView(target.formula, [{ identifier, leaves }], formula) : [];
    const marks = [
      ...patches("tint", alike(this.#singledOut ?? identifier)),
      ...patches("named", alike(expression?.identifier.definitions.length ? expression.identifier : null), 4),
      ...(own.length > 0 ? patches("highlight", own) : patches("outline", [formula])),
    ];
    fill(this.#marks, ...marks);
    return { symbol: identifier ? whole : formula, formula: equationOf(target.formula) ?? formula, window };
  }

  #draw() {
    const scene = this.#drawMarks();
    if (!this.#card) return;
    const card = this.#card.element;
    // Lifting the limit on its height, to measure it, would scroll it back to its top.
    const { width, height } = card.getBoundingClientRect();
    const size = { width, height: height + card.scrollHeight - card.clientHeight };
    const obstacles = floating(site().popup).map((popup) => popup.getBoundingClientRect());
    const place = scene && placeCard({ ...scene, card: size, obstacles });
    card.classList.toggle("unplaced", !place);
    if (!place) return;
    const origin = this.host.getBoundingClientRect();
    card.style.left = `${Math.round(place.left - origin.left)}px`;
    card.style.top = `${Math.round(place.top - origin.top)}px`;
    card.style.maxHeight = place.bottom - place.top < size.height - 1 ? `${place.bottom - place.top}px` : "";
  }
}
