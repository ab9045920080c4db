/** @file The server's analysis, tied to the live page. */

/** @import { FormulaReply, Quote, Segment, TooltipsReply } from "../../common/replies.js" */
/** @import { Target } from "./formula.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { Jumps } from "../jumps/jumps.js";
import { ImageLoader } from "../renderings/image-loader.js";
import { renderingOf } from "../renderings/rendering.js";
import { site } from "../sites/index.js";
import { articleUrl } from "../sites/wikipedia.js";
import { Formula } from "./formula.js";

export class Article {
  /** @type {Formula[]} */
  formulas = [];
  /** @type {Map<Element, Formula[]>} */
  #formulasIn = new Map();
  /** @type {Map<string, Formula>} */
  #formulaNamed = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #explainsSigns = true;
  #images;
  #jumps;
  #wiki;

  /** @param {{reply: TooltipsReply, snapshot: Snapshot, wiki: string, signal: AbortSignal}} parts */
  constructor({ reply, snapshot, wiki, signal }) {
    this.reply = reply;
    this.snapshot = snapshot;
    this.#wiki = wiki;
    this.#jumps = new Jumps(this, signal);
    this.#images = new ImageLoader(signal);
    this.#takeFormulas();
  }

  get isComplete() {
    return !this.reply.abridged;
  }

  /**
   * False if another version of the server has answered since, and has found other symbols.
   * @param {TooltipsReply} reply
   */
  agreesWith(reply) {
    return reply.formulas.filter((entry) => this.formulaOf(entry)?.hasEntriesOf(entry)).length === this.formulas.length;
  }

  /**
   * Go on from an abridged reply to the whole. The formulas stay the same objects, so an open card stays open.
   * @param {TooltipsReply} reply
   */
  complete(reply) {
    this.reply = reply;
    this.#takeFormulas();
  }

  /** @param {boolean} explains */
  explainSigns(explains) {
    this.#explainsSigns = explains;
    for (const formula of this.formulas) formula.explainSigns(explains);
  }

  #takeFormulas() {
    this.formulas = this.reply.formulas.flatMap((entry) => {
      const known = this.formulaOf(entry);
      known?.takeOver(entry);
      return known ?? this.#newFormula(entry) ?? [];
    });
  }

  /** @param {FormulaReply} entry */
  #newFormula(entry) {
    const isPointable = entry.identifiers.length + (entry.notation?.length ?? 0) > 0;
    const rendering = isPointable && renderingOf(entry, this.snapshot, this.#images);
    if (!rendering) return null;
    const formula = new Formula(entry, rendering);
    formula.explainSigns(this.#explainsSigns);
    this.#formulaNamed.set(`${entry.kind} ${entry.index}`, formula);
    for (const host of rendering.hosts) this.#formulasIn.set(host, [...(this.#formulasIn.get(host) ?? []), formula]);
    return formula;
  }

  /**
   * The formulas that a pointer over this node may be on. It reads no layout.
   * @param {EventTarget | null} node
   */
  formulasAt(node) {
    const found = [];
    for (let element = node instanceof Element ? node : null; element; element = element.parentElement) {
      const hosts = new Set([element, ...this.snapshot.places.sourcesOf(element)]);
      for (const host of hosts) found.push(...(this.#formulasIn.get(host) ?? []));
    }
    return [...new Set(found)];
  }

  /** @param {Segment} segment */
  formulaOf({ kind, index }) {
    return this.#formulaNamed.get(`${kind} ${index}`);
  }

  /** The attributes that mark the article's own words among ours, which are English. */
  get language() {
    return { lang: this.reply.lang, dir: getComputedStyle(this.snapshot.root).direction };
  }

  /** @param {string} title */
  urlOf(title) {
    return articleUrl(this.#wiki, title);
  }

  /** @param {number} section */
  sectionTitle(section) {
    const { sections, lang, title } = this.reply;
    return sections[section]?.title || (lang === "en" ? (site().lead ?? "Introduction") : title);
  }

  /** @param {number} section */
  headingOf(section) {
    const anchor = this.reply.sections[section]?.anchor;
    return anchor ? document.getElementById(anchor) : null;
  }

  /**
   * @param {Quote} quote
   * @param {{end: number} | null} [phrase]  The part that has to be in view.
   * @param {Target} [from]  The card that the reader leaves.
   */
  showSentence(quote, phrase, from) {
    this.#jumps.toSentence(quote, phrase, from);
  }

  /**
   * @param {Formula} formula
   * @param {string} [symbol]  The one to single out.
   */
  showFormula(formula, symbol) {
    this.#jumps.toFormula(formula.targetOf(formula.identifiers.find((entry) => entry.symbol === symbol)));
  }

  /** @param {() => void} listener  Called when the reader's corrections, or the whole reply, have changed the entries. */
  onChanged(listener) {
    this.#listeners.push(listener);
  }

  announceChange() {
    for (const listener of this.#listeners) listener();
  }
}
