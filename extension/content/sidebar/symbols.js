/** @file The article's symbols with their meanings, those of the section in view first. */

/** @import { Article } from "../page/article.js" */
/** @import { Formula } from "../page/formula.js" */
/** @import { Entry } from "./glossary.js" */
import { fill, h } from "../../common/dom.js";
import { icon } from "../ui/icons.js";
import { symbol } from "../ui/math.js";
import { glossary } from "./glossary.js";
import { listRow, sheetRows, sheetSymbol } from "./rows.js";
import { search } from "./search.js";

/** The section in view is the one at this height of the window. */
const READING_LINE = 0.3;

export class SymbolsPanel {
  #article;
  /** @type {Entry<Formula>[] | undefined} */
  #entries;
  /** @type {Map<Entry<Formula>, HTMLElement>} Kept, so that a change of section or search only moves them. */
  #rows = new Map();
  #section = 0;
  #isVisible = false;
  #following = new AbortController();
  #search = h("input", {
    type: "search",
    placeholder: "Search symbols and meanings",
    "aria-label": "Search symbols and meanings",
    input: () => {
      this.#draw();
      this.#list.scrollTop = 0;
    },
  });
  #list = h("div", { class: "scroller" });

  /** @param {Article} article */
  constructor(article) {
    this.#article = article;
    this.element = h("div", {}, h("div", { class: "controls" }, this.#search), this.#list);
    article.onChanged(() => {
      this.#entries = undefined;
      this.#rows.clear();
      if (this.#isVisible) this.#draw();
    });
  }

  /** Whether the reader is looking at the results of a search. */
  get isSearching() {
    return this.#isVisible && this.#search.value.trim() !== "";
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#isVisible = isVisible;
    this.#following.abort();
    if (!isVisible) return;
    this.#following = new AbortController();
    addEventListener("scroll", () => this.#follow(), { signal: this.#following.signal, passive: true });
    this.#section = this.#sectionInView();
    this.#draw();
  }

  /** In the list's own order, without what the reader has hidden. */
  forSheet() {
    const listed = this.#isVisible ? Object.values(this.#groups()).flat() : this.#all();
    const unexplained = listed.filter(({ definition, correction }) => !definition && !correction);
    return {
      symbols: sheetRows(this.#article, listed),
      unexplained: unexplained.map((entry) => sheetSymbol(this.#article, entry)),
    };
  }

  #all() {
    this.#entries ??= glossary(this.#article.formulas, this.#article.reply.wordings);
    return this.#entries;
  }

  /** @returns {Record<string, Entry<Formula>[]>} */
  #groups() {
    if (this.isSearching) return { found: search(this.#all(), this.#search.value, this.#article.reply.symbols) };
    const groups = Object.groupBy(this.#all(), ({ definition, correction, sections }) => {
      if (!definition && !correction) return "unexplained";
      return sections.has(this.#section) ? "here" : "elsewhere";
    });
    return { here: [], elsewhere: [], unexplained: [], ...groups };
  }

  /** The list follows the article only from its top, and never from under the reader's pointer, focus or search. */
  #follow() {
    if (this.#list.scrollTop > 0 || this.isSearching || this.#list.matches(":hover, :has(:focus-visible)")) return;
    const section = this.#sectionInView();
    if (section === this.#section) return;
    this.#section = section;
    this.#draw();
  }

  #sectionInView() {
    const isReached = (/** @type {number} */ section) => {
      const heading = this.#article.headingOf(section);
      return heading?.checkVisibility() && heading.getBoundingClientRect().top < innerHeight * READING_LINE;
    };
    return [...this.#article.reply.sections.keys()].findLast(isReached) ?? 0;
  }

  #draw() {
    const groups = Object.entries(this.#groups()).filter(([, entries]) => entries.length > 0);
    const title = h("bdi", { lang: this.#article.reply.lang }, this.#article.sectionTitle(this.#section));
    /** @type {Record<string, (Node | string)[]>} */
    const headings = {
      here: ["In view: ", title],
      elsewhere: [groups[0]?.[0] === "here" ? "Elsewhere in the article" : "In other sections"],
      unexplained: ["No meaning found"],
    };
    const nothing = this.isSearching ? "No symbol matches." : "This article has no symbols.";
    fill(
      this.#list,
      ...groups.flatMap(([name, entries]) => [
        name in headings && h("h3", {}, ...headings[name]),
        h(
          "ul",
          { class: `symbols ${name}` },
          ...entries.map((entry) => (name === "unexplained" ? this.#chip(entry) : this.#row(entry))),
        ),
      ]),
      groups.length === 0 && h("p", { class: "empty" }, nothing),
    );
  }

  /** @param {Entry<Formula>} entry */
  #row(entry) {
    if (!this.#rows.has(entry)) {
      const button = h("button", { class: "icon jump", ...this.#jump(entry) }, icon("jump"));
      this.#rows.set(entry, listRow(this.#article, entry, button));
    }
    return this.#rows.get(entry);
  }

  /** @param {Entry<Formula>} entry */
  #chip(entry) {
    return h(
      "li",
      { "data-symbol": entry.symbol },
      h("button", this.#jump(entry), symbol(this.#article, entry.symbol)),
    );
  }

  /** @param {Entry<Formula>} entry */
  #jump({ symbol: text, definition, first }) {
    const article = this.#article;
    const quote = definition?.evidence && article.reply.sentences[definition.evidence.sentence];
    return {
      "aria-label": quote ? `Show the sentence that defines ${text}` : `Show where ${text} is first used`,
      title: quote ? quote.text : "Show its first use",
      click: () => (quote ? article.showSentence(quote, definition.evidence) : article.showFormula(first, text)),
    };
  }
}
