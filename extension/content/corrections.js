/** @file Puts the reader's corrections into an article's entries, where card, legend, sidebar and copies all read. */

/** @import { Correction, CorrectionStore } from "../common/corrections.js" */
/** @import { Definition, Identifier } from "../common/replies.js" */
/** @import { Article } from "./page/article.js" */
/** @import { Formula } from "./page/formula.js" */
import { keyOf, LONGEST_MEANING, VERSION } from "../common/corrections.js";

export class Corrections {
  #article;
  #store;
  #page;
  /** @type {Correction[]} */
  #stored = [];
  /** @type {Map<Identifier, {correction: Correction, ours: Definition[]}>} */
  #applied = new Map();

  /**
   * @param {Article} article
   * @param {CorrectionStore} store
   * @param {string} page  The article's address.
   */
  constructor(article, store, page) {
    this.#article = article;
    this.#store = store;
    this.#page = page;
  }

  /**
   * Apply what is stored, now and whenever a tab changes it. A page in the history cache is told nothing.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    const refresh = () => this.refresh().catch(reportError);
    this.#store.watch(refresh, signal);
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), { signal });
    return refresh();
  }

  async refresh() {
    this.#stored = (await this.#store.all()).filter(({ page }) => page === this.#page);
    if (this.#stored.length > 0 || this.#applied.size > 0) this.reapply();
  }

  /**
   * Take the corrections off, put the stored ones on, and tell whatever shows the entries.
   * @param {() => void} [change]  Made to the article's own entries in between.
   */
  reapply(change) {
    for (const [entry, { ours }] of this.#applied) Object.assign(entry, { definitions: ours, correction: undefined });
    this.#applied.clear();
    change?.();
    for (const correction of this.#stored) {
      for (const entry of this.#entriesOf(correction)) {
        const ours = this.#ours(entry);
        this.#applied.set(entry, { correction, ours });
        entry.definitions = correction.text === null ? [] : [definitionOf(correction.text, ours)];
        entry.correction = { text: correction.text, was: ours[0]?.text };
      }
    }
    this.#article.announceChange();
  }

  /**
   * The other wordings that mathtips has weighed, best first.
   * @param {Identifier} entry
   */
  candidates(entry) {
    const wordings = new Set([...this.#ours(entry).map(({ text }) => text), ...(entry.alternatives ?? [])]);
    wordings.delete(entry.definitions[0]?.text);
    return [...wordings].filter((text) => text.length <= LONGEST_MEANING);
  }

  /**
   * @param {Formula} formula
   * @param {Identifier} entry
   * @param {string | null} text  Null hides the meaning.
   */
  async correct(formula, entry, text) {
    const { title, sections } = this.#article.reply;
    const earlier = this.#applied.get(entry)?.correction;
    /** @type {Correction} */
    const correction = {
      version: VERSION,
      page: this.#page,
      title,
      anchor: sections[formula.section].anchor,
      heading: sections[formula.section].title,
      formula: formula.text,
      symbol: entry.symbol,
      sense: senseOf(formula, entry),
      was: this.#ours(entry)[0]?.text ?? null,
      text,
      date: new Date().toISOString(),
    };
    await this.#store.save(correction);
    if (earlier && keyOf(earlier) !== keyOf(correction)) await this.#store.remove(earlier);
    await this.refresh();
  }

  /** @param {Identifier} entry */
  async undo(entry) {
    const applied = this.#applied.get(entry);
    if (applied) await this.#store.remove(applied.correction);
    await this.refresh();
  }

  /** @param {Identifier} entry */
  #ours(entry) {
    return this.#applied.get(entry)?.ours ?? entry.definitions;
  }

  /**
   * A section is known by its heading. Its formula tells it from a namesake, and finds it under a new heading.
   * @param {Correction} correction
   */
  #entriesOf({ anchor, heading, formula: text, symbol, sense }) {
    const { sections } = this.#article.reply;
    const uses = this.#article.formulas.flatMap((formula) =>
      formula.entries
        .filter((entry) => entry.symbol === symbol && senseOf(formula, entry) === sense)
        .map((entry) => ({ entry, section: sections[formula.section], isOrigin: formula.text === text })),
    );
    // Among only some of the formulas, a namesake would pass for the section that the reader meant.
    const witnesses = this.#article.isComplete ? uses.filter(({ isOrigin }) => isOrigin) : [];
    const origins = new Set(witnesses.map(({ section }) => section));
    const namesakes = [...origins].filter(({ title }) => title === heading);
    const section =
      namesakes.find((candidate) => candidate.anchor === anchor) ??
      namesakes[0] ??
      sections.find((candidate) => candidate.anchor === anchor) ??
      (origins.size === 1 ? [...origins][0] : undefined);
    return uses.filter((use) => use.section === section).map(({ entry }) => entry);
  }
}

/**
 * @param {Formula} formula
 * @param {Identifier} entry
 */
function senseOf(formula, entry) {
  return formula.identifiers.includes(entry) ? null : (entry.sense ?? "");
}

/**
 * A meaning that mathtips had found too keeps its sentence and its link.
 * @param {string} text
 * @param {Definition[]} ours
 * @returns {Definition}
 */
function definitionOf(text, ours) {
  const found = ours.find((definition) => definition.text === text);
  return { link: null, evidence: null, ...found, text, score: 1, source: "reader", articles: [] };
}
