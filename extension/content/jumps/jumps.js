/** @file Takes the reader to a sentence or a formula, marks it, and offers the way back. */

/** @import { Quote } from "../../common/replies.js" */
/** @import { Box } from "../geometry.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Target } from "../page/formula.js" */
import { fill, h } from "../../common/dom.js";
import { boxOf } from "../hover/hit-test.js";
import { firstParagraphInView, holdInView, onReflow, unfold } from "../page/reveal.js";
import { visiblePart } from "../tooltip/marks.js";
import { focused, focusFormula, focusOn } from "../ui/focus.js";
import { icon } from "../ui/icons.js";
import { patch } from "../ui/patch.js";
import { readingArea } from "../ui/reading-area.js";
import { shadowHost } from "../ui/shadow.js";
import { elementOf, findPassage, rangeAround, rangeOf, upTo, withoutFigures } from "./passage.js";
import { Trail } from "./trail.js";

/**
 * @typedef {object} Place  Asked afresh at each use, as MathJax replaces and resizes formulas.
 * @property {() => Range} range  What to mark.
 * @property {() => Box | null} [crux]  The phrase or symbol, which has to be in view even if the rest is not.
 * @property {() => Box | null} [ring]  A symbol to single out.
 */

const HIGHLIGHT = "mathtips-sentence";
/** How long the mark stays once the reader has moved on. */
const MARK_MS = 4000;
/** Shares of the reading area's height: where a place starts, and the lowest that its crux may end. */
const LANDING = { top: 0.25, bottom: 0.85 };
/** @type {ScrollIntoViewOptions} For a place in a box that scrolls. The window's own scroll is set afterwards. */
const INTO_SCROLLERS = { block: "nearest", inline: "nearest", behavior: "instant" };
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

export class Jumps {
  #article;
  #trail;
  /** @type {ShadowRoot | undefined} Made at the first jump. */
  #root;
  #patches = h("div", { "aria-hidden": "true" });
  #offer = h("nav", { class: "way-back", "aria-label": "mathtips", hidden: "" });
  #hold = new AbortController();
  #mark = new AbortController();
  #redraw = () => {};

  /**
   * @param {Article} article
   * @param {AbortSignal} signal
   */
  constructor(article, signal) {
    this.#article = article;
    this.#trail = new Trail((label) => this.#offerWayBack(label), signal);
    signal.addEventListener("abort", () => {
      this.#letGo();
      this.#root?.host.remove();
    });
  }

  /**
   * @param {Quote} quote
   * @param {{end: number} | null} [phrase]
   * @param {Target} [from]
   */
  toSentence(quote, phrase, from) {
    const passage = findPassage(this.#article, quote);
    if (!passage) {
      const block = quote.block === null ? undefined : this.#article.snapshot.elements.block[quote.block];
      const element = block ?? this.#headingOf(quote.section);
      return this.#jump({ range: () => rangeAround(element) }, [element], quote.section, from);
    }
    const { last } = (phrase && findPassage(this.#article, upTo(quote, phrase.end))) ?? { last: passage.first };
    const place = { range: () => rangeOf(passage), crux: () => rangeOf({ first: last, last }).getBoundingClientRect() };
    this.#jump(
      place,
      [passage.first, last].flatMap((bound) => elementOf(bound) ?? []),
      quote.section,
      from,
    );
  }

  /** @param {Target} target */
  toFormula(target) {
    const { rendering, section } = target.formula;
    this.#jump(placeOf(target), [rendering.element()], section);
  }

  /**
   * @param {Place} place
   * @param {Element[]} elements  The first takes the focus, and the last holds the crux.
   * @param {number} section  Its heading is shown if the place cannot be.
   * @param {Target} [from]
   */
  #jump(place, elements, section, from) {
    this.#letGo();
    this.#noteWayBack(from);
    elements.forEach(unfold);
    if (!elements.every((element) => element.checkVisibility())) {
      elements = [this.#headingOf(section)];
      place = { range: () => rangeAround(elements[0]) };
    }
    elements.at(-1)?.scrollIntoView(INTO_SCROLLERS);
    this.#show(place, () => {
      const { top, bottom } = readingArea();
      const start = place.range().getBoundingClientRect().top - (top + (bottom - top) * LANDING.top);
      return Math.max(start, (place.crux?.()?.bottom ?? -Infinity) - (top + (bottom - top) * LANDING.bottom));
    });
    focusOn(elements[0].closest("p, li, dd, dt, td, th, figcaption, div") ?? elements[0]);
  }

  /** @param {Target} [from] */
  #noteWayBack(from) {
    const area = readingArea();
    const formula = from?.formula ?? this.#article.formulas.find((candidate) => visiblePart(candidate, area));
    const paragraph = firstParagraphInView() ?? this.#article.snapshot.root;
    const landmark = () => formula?.rendering.element() ?? paragraph;
    const [top, focus] = [landmark().getBoundingClientRect().top, focused()];
    this.#trail.leave(formula ? "Back to the formula" : "Back to where you were", () => {
      this.#letGo();
      landmark().scrollIntoView(INTO_SCROLLERS);
      this.#show(from && placeOf(from), () => landmark().getBoundingClientRect().top - top);
      if (!from && focus !== document.body && focus?.checkVisibility()) focusOn(focus);
      else if (formula) focusFormula(formula);
      else focusOn(paragraph);
    });
  }

  /**
   * @param {Place | undefined} place
   * @param {() => number} displacement
   */
  #show(place, displacement) {
    const { root } = this.#article.snapshot;
    const [hold, mark] = [new AbortController(), new AbortController()];
    [this.#hold, this.#mark] = [hold, mark];
    holdInView(root, displacement, hold);
    if (!place) return;
    this.#redraw = () => mark.signal.aborted || this.#draw(place);
    this.#redraw();
    onReflow(root, this.#redraw, mark.signal);
    hold.signal.addEventListener("abort", () => setTimeout(() => mark.abort(), MARK_MS));
    mark.signal.addEventListener("abort", () => {
      CSS.highlights.delete(HIGHLIGHT);
      fill(this.#patches);
    });
  }

  /**
   * The browser's highlight colours only text, so formulas get patches.
   * @param {Place} place
   */
  #draw(place) {
    const ranges = withoutFigures(place.range());
    CSS.highlights.set(HIGHLIGHT, new Highlight(...ranges));
    const origin = this.#layer().host.getBoundingClientRect();
    const boxes = this.#article.formulas
      .filter(
        ({ kind, rendering }) => kind === "math" && ranges.some((range) => range.intersectsNode(rendering.element())),
      )
      .flatMap((formula) => visiblePart(formula, EVERYWHERE) ?? []);
    const ring = place.ring?.();
    fill(this.#patches, ...boxes.map((box) => patch("marked", box, origin)), ring && patch("ring", ring, origin));
  }

  #letGo() {
    this.#hold.abort();
    this.#mark.abort();
  }

  /** @param {string | undefined} label */
  #offerWayBack(label) {
    this.#letGo();
    this.#offer.hidden = !label;
    if (!label) return;
    this.#layer();
    const dismiss = () => this.#offerWayBack(undefined);
    fill(
      this.#offer,
      h(
        "button",
        { class: "back", title: "The browser's Back does the same", click: () => history.back() },
        icon("back"),
        label,
      ),
      h("button", { class: "icon", "aria-label": "Stay here", title: "Stay here", click: dismiss }, icon("close")),
    );
  }

  #layer() {
    if (!this.#root) {
      this.#root = shadowHost("mathtips-jumps", [new URL("jumps.css", import.meta.url)], () => this.#redraw());
      this.#root.append(this.#patches, this.#offer);
    }
    return this.#root;
  }

  /** @param {number} section */
  #headingOf(section) {
    return this.#article.headingOf(section) ?? this.#article.snapshot.root;
  }
}

/**
 * @param {Target} target
 * @returns {Place}
 */
function placeOf(target) {
  const ring = () => (target.identifier ? boxOf(target) : null);
  return { range: () => rangeAround(target.formula.rendering.element()), crux: ring, ring };
}
