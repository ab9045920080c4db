/** @file The article's symbols with their meanings, those of the section in view first. */

/** @import { Article } from "../page/article.js" */
/** @import { Formula } from "../page/formula.js" */
/** @import { Entry } from "./glossary.js" */
import { fill, h } from "../../common/dom.js";
import { icon } from "../ui/icons.js";
import { symbol } from "../ui/math.js";
import { meaning, provenance } from "../ui/meaning.js";
import { asLatex, asMarkdown, glossary, matches } from "./glossary.js";

/** The section in view is the one at this height of the window. */
const READING_LINE = 0.3;
const CONFIRMATION_MS = 2500;

export class SymbolsPanel {
  #article;
  /** @type {Entry<Formula>[] | undefined} */
  #entries;
  /** @type {Map<Entry<Formula>, HTMLElement>} Kept, so that a change of section only moves them. */
  #rows = new Map();
  #section = 0;
  #following = new AbortController();
  #search = h("input", {
    type: "search",
    placeholder: "Search symbols and meanings",
    "aria-label": "Search symbols and meanings",
    input: () => this.#draw(),
  });
  #list = h("div", { class: "scroller" });
  #confirmation = h("span", { class: "count", role: "status" });

  /** @param {Article} article */
  constructor(article) {
    this.#article = article;
    this.element = h(
      "div",
      {},
      h("div", { class: "controls" }, this.#search),
      this.#list,
      h(
        "footer",
        {},
        "Copy as",
        h("button", { class: "link markdown", click: () => this.#copy(asMarkdown) }, "Markdown"),
        h("button", { class: "link latex", click: () => this.#copy(asLatex) }, "LaTeX"),
        this.#confirmation,
      ),
    );
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#following.abort();
    if (!isVisible) return;
    this.#following = new AbortController();
    addEventListener("scroll", () => this.#follow(), { signal: this.#following.signal, passive: true });
    this.#section = this.#sectionInView();
    this.#draw();
  }

  #found() {
    this.#entries ??= glossary(this.#article.formulas, this.#article.reply.symbols);
    return this.#entries.filter((entry) => matches(entry, this.#search.value));
  }

  #follow() {
    const section = this.#sectionInView();
    // A jump from the list must not pull the list from under the pointer.
    if (section === this.#section || this.#list.matches(":hover, :has(:focus-visible)")) return;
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
    const found = this.#found();
    const { here, elsewhere, unexplained } = Object.groupBy(found, ({ definition, sections }) => {
      if (!definition) return "unexplained";
      return sections.has(this.#section) ? "here" : "elsewhere";
    });
    const title = h("bdi", { lang: this.#article.reply.lang }, this.#article.sectionTitle(this.#section));
    const nothing = this.#search.value ? "No symbol matches." : "This article has no symbols.";
    fill(
      this.#list,
      ...this.#group("here", ["In view: ", title], here),
      ...this.#group("elsewhere", [here ? "Elsewhere in the article" : "In other sections"], elsewhere),
      ...this.#group("unexplained", ["No meaning found"], unexplained),
      found.length === 0 && h("p", { class: "empty" }, nothing),
    );
    this.#list.scrollTop = 0;
  }

  /**
   * @param {string} name
   * @param {(Node | string)[]} heading
   * @param {Entry<Formula>[] | undefined} entries
   */
  #group(name, heading, entries) {
    if (!entries) return [];
    const rows = entries.map((entry) => {
      if (!this.#rows.has(entry)) this.#rows.set(entry, this.#row(entry));
      return this.#rows.get(entry);
    });
    return [h("h3", {}, ...heading), h("ul", { class: `symbols ${name}` }, ...rows)];
  }

  /** @param {Entry<Formula>} entry */
  #row({ symbol: text, definition, first }) {
    const article = this.#article;
    const quote = definition?.evidence && article.reply.sentences[definition.evidence.sentence];
    const label = quote ? `Show the sentence that defines ${text}` : `Show where ${text} is first used`;
    const jump = {
      title: quote ? quote.text : "Show its first use",
      click: () => (quote ? article.showSentence(quote, definition.evidence) : article.showFormula(first, text)),
    };
    if (!definition) return h("li", { "data-symbol": text }, h("button", jump, symbol(article, text)));
    // The list says only what kind of source a meaning has. The tooltip names the related articles.
    return h(
      "li",
      { "data-symbol": text },
      symbol(article, text),
      h("div", {}, meaning(article, definition), provenance(article, { ...definition, articles: [] })),
      h("button", { class: "icon jump", "aria-label": label, ...jump }, icon("jump")),
    );
  }

  /** @param {(entries: Entry[]) => string} write */
  async #copy(write) {
    this.#confirmation.textContent = await navigator.clipboard.writeText(write(this.#found())).then(
      () => "Copied",
      () => "The browser refused",
    );
    setTimeout(() => fill(this.#confirmation), CONFIRMATION_MS);
  }
}
