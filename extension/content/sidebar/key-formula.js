/** @file One of the formulas that the article is about: its name, its drawing and its legend, live to the pointer. */

/** @import { FormulaReply, Identifier, KeyFormulaReply } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
import { fill, h } from "../../common/dom.js";
import { leavesOf } from "../renderings/mathml.js";
import { icon } from "../ui/icons.js";
import { mathml, symbol } from "../ui/math.js";
import { meaning } from "../ui/meaning.js";
import { glossary } from "./glossary.js";
import { listRow, sheetRows } from "./rows.js";

/** A wide formula shrinks to this share of its size, and scrolls if that is not enough. */
const SMALLEST = 0.68;

export class KeyFormula {
  #article;
  #key;
  /** The entries of the tooltips reply. An equation that is cut into cells has several. */
  #parts;
  /** @type {Map<Element, Identifier>} What each letter and sign of the drawing belongs to. */
  #owners = new Map();
  #legend = h("ul", { class: "where" });
  #hint = h("div", { class: "hint", "aria-hidden": "true" });

  /**
   * @param {Article} article
   * @param {KeyFormulaReply} key
   */
  constructor(article, key) {
    this.#article = article;
    this.#key = key;
    const indices = new Set(key.places.map((place) => place?.[0]));
    this.#parts = article.reply.formulas.filter(({ kind, index }) => kind === key.kind && indices.has(index));

    const name = key.name || article.sectionTitle(key.section);
    const jump = { title: "Show it in the article", click: () => this.#show() };
    const drawing = h("div", { class: "drawing", click: jump.click }, this.#draw());
    new ResizeObserver(() => requestAnimationFrame(() => shrinkToFit(drawing))).observe(this.#legend);
    this.element = h(
      "li",
      { pointerover: (event) => this.#point(event.target), pointerleave: () => this.#point(null) },
      h("button", { class: "name", ...jump }, h("span", article.language, name), icon("jump")),
      this.#hint,
      drawing,
      this.#legend,
    );
    this.drawLegend();
  }

  drawLegend() {
    const entries = glossary(this.#parts).filter(({ definition }) => definition);
    fill(this.#legend, ...entries.map((entry) => listRow(this.#article, entry)));
  }

  forSheet() {
    const { name, text, mathml } = this.#key;
    return { name, formula: { text, mathml }, legend: sheetRows(this.#article, glossary(this.#parts)) };
  }

  #draw() {
    const math = mathml(this.#key);
    if (typeof math === "string") return math;
    math.setAttribute("displaystyle", "true");
    for (const [position, leaf] of leavesOf(math).entries()) {
      const place = this.#key.places[position];
      const part = this.#parts.find(({ index }) => index === place?.[0]);
      const owner = place && part && ownerOf(place[1], part);
      if (owner) this.#owners.set(leaf, owner);
    }
    return math;
  }

  /**
   * Light a symbol in both the drawing and the legend. The legend may be out of view, so the drawing has a hint too.
   * @param {Element | null} target
   */
  #point(target) {
    const owner = target ? this.#owners.get(target) : undefined;
    const text = owner?.symbol ?? target?.closest("[data-symbol]")?.getAttribute("data-symbol");
    for (const [leaf, { symbol }] of this.#owners) leaf.classList.toggle("pointed", symbol === text);
    for (const row of this.#legend.children) row.classList.toggle("pointed", row.getAttribute("data-symbol") === text);
    const article = this.#article;
    const hint = owner ? [symbol(article, owner.symbol), meaning(article, owner.definitions[0], owner.correction)] : [];
    fill(this.#hint, ...hint);
  }

  #show() {
    const formula = this.#parts.map((part) => this.#article.formulaOf(part)).find(Boolean);
    if (formula) this.#article.showFormula(formula);
    else this.#article.headingOf(this.#key.section)?.scrollIntoView();
  }
}

/**
 * The whole symbol that holds a leaf, so that xᵢ is one thing; or else the sign.
 * @param {number} leaf
 * @param {FormulaReply} formula
 */
function ownerOf(leaf, { identifiers, notation = [] }) {
  /** @param {Identifier} entry */
  const size = (entry) => entry.occurrences.find((leaves) => leaves.includes(leaf))?.length ?? 0;
  const holders = identifiers.filter(size).sort((one, other) => size(other) - size(one));
  return holders[0] ?? notation.find(size);
}

/** @param {HTMLElement} drawing */
function shrinkToFit(drawing) {
  drawing.style.fontSize = "";
  const share = drawing.clientWidth / (drawing.firstElementChild?.getBoundingClientRect().width || 1);
  if (share < 1) drawing.style.fontSize = `${Math.max(SMALLEST, 0.97 * share)}em`;
}
