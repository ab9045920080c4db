/** @file The summary of the article or of one section, with its key formulas and keyphrases. */

/** @import { Quote, SummaryReply } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
/** @import { SidebarOptions } from "./sidebar.js" */
import { fill, h } from "../../common/dom.js";
import { SUMMARY_WORDS } from "../../common/settings.js";
import { sentence } from "../ui/math.js";
import { KeyFormula } from "./key-formula.js";

/** @typedef {(options: {words: number, section?: number}, signal: AbortSignal) => Promise<SummaryReply | null>} Summarise */

export class SummaryPanel {
  #article;
  #summarise;
  #isVisible = false;
  /** What was last asked for, so that showing the panel again asks nothing. */
  #asked = "";
  #request = new AbortController();
  /** @type {{section?: number, sentences: Quote[], formulas: KeyFormula[]}} */
  #listed = { sentences: [], formulas: [] };
  #scope = h("select", { change: () => this.#refresh() }, h("option", { value: "" }, "Whole article"));
  #length;
  #lengthLabel = h("span", { class: "count", "aria-hidden": "true" });
  #result = h("div", { class: "scroller" });

  /**
   * @param {Article} article
   * @param {SidebarOptions} options
   */
  constructor(article, { words, summarise, save }) {
    this.#article = article;
    this.#summarise = summarise;
    article.onChanged(() => {
      for (const formula of this.#listed.formulas) formula.drawLegend();
    });
    this.#length = h("input", {
      type: "range",
      ...SUMMARY_WORDS,
      input: () => this.#labelLength(),
      change: () => {
        save({ summaryWords: this.#length.valueAsNumber });
        this.#refresh();
      },
    });
    this.element = h(
      "div",
      {},
      h(
        "div",
        { class: "controls" },
        h("label", {}, h("span", {}, "Scope"), this.#scope),
        h("label", {}, h("span", {}, "Length"), this.#length, this.#lengthLabel),
      ),
      this.#result,
    );
    this.setLength(words);
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#isVisible = isVisible;
    this.#refresh();
  }

  /** @param {number} words */
  setLength(words) {
    this.#length.valueAsNumber = words;
    this.#labelLength();
    this.#refresh();
  }

  forSheet() {
    const { section, sentences, formulas } = this.#listed;
    const { title, sections } = this.#article.reply;
    return {
      title: [title, section && sections[section].title].filter(Boolean).join(": "),
      summary: sentences.map(({ segments }) => segments.map(({ text, mathml }) => ({ text, mathml }))),
      formulas: formulas.map((formula) => formula.forSheet()),
    };
  }

  #labelLength() {
    this.#lengthLabel.textContent = this.#length.ariaValueText = `${this.#length.value} words`;
  }

  async #refresh() {
    const section = this.#scope.value === "" ? undefined : Number(this.#scope.value);
    const options = { words: this.#length.valueAsNumber, section };
    if (!this.#isVisible || JSON.stringify(options) === this.#asked) return;
    this.#asked = JSON.stringify(options);
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;

    this.#result.ariaBusy = "true";
    const reply = await this.#summarise(options, signal);
    if (signal.aborted) return;
    this.#result.ariaBusy = "false";
    const formulas = reply?.formulas?.map((key) => new KeyFormula(this.#article, key)) ?? [];
    this.#listed = { section, sentences: reply?.summary ?? [], formulas };
    if (reply && this.#scope.length === 1) this.#offerScopes(reply);
    fill(this.#result, ...(reply ? [...this.#sentencesAndFormulas(), ...this.#keyphrases(reply)] : []));
    this.#result.scrollTop = 0;
  }

  /** @param {SummaryReply} reply  For the whole article. */
  #offerScopes({ sections, scopes = [...sections.keys()] }) {
    for (const section of scopes) {
      const indent = "\u2003".repeat(Math.max(0, sections[section].level - 2));
      this.#scope.append(h("option", { value: section }, indent + this.#article.sectionTitle(section)));
    }
  }

  /** The key formulas come straight after the opening sentence. */
  #sentencesAndFormulas() {
    const { sentences, formulas } = this.#listed;
    if (formulas.length > 0) {
      return [
        ...this.#sentences(sentences.slice(0, 1)),
        h("h3", {}, formulas.length === 1 ? "Key formula" : "Key formulas"),
        h("ol", { class: "formulas" }, ...formulas.map(({ element }) => element)),
        ...this.#sentences(sentences.slice(1)),
      ];
    }
    if (sentences.length > 0) return this.#sentences(sentences);
    return [h("p", { class: "empty" }, "There are no sentences to summarise here.")];
  }

  /** @param {Quote[]} summary */
  #sentences(summary) {
    const { language } = this.#article;
    return [...Map.groupBy(summary, ({ section }) => section)].flatMap(([section, quotes]) => [
      h("h3", language, this.#article.sectionTitle(section)),
      h("ol", { class: "sentences", ...language }, ...quotes.map((quote) => h("li", {}, this.#link(quote)))),
    ]);
  }

  /** @param {Quote} quote */
  #link(quote) {
    /** @param {MouseEvent} event */
    const click = (event) => {
      event.preventDefault();
      this.#article.showSentence(quote);
    };
    // In full, as a page's <base> would lead a bare fragment elsewhere.
    const { href } = new URL(`#${this.#article.reply.sections[quote.section]?.anchor ?? ""}`, location.href);
    return h("a", { href, click }, ...sentence(quote));
  }

  /** @param {SummaryReply} reply */
  #keyphrases({ keyphrases }) {
    if (keyphrases.length === 0) return [];
    const items = keyphrases.map(({ text, link }) =>
      h("li", {}, link ? h("a", { href: this.#article.urlOf(link), title: link }, text) : h("span", {}, text)),
    );
    return [h("h3", {}, "Keyphrases"), h("ul", { class: "keyphrases", ...this.#article.language }, ...items)];
  }
}
