/** @file The server's analysis, tied to the live page. */

/** @import { Quote, Segment, TooltipsReply } from "../../common/replies.js" */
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
  #correctionListeners = [];
  #jumps;
  #wiki;

  /** @param {{reply: TooltipsReply, snapshot: Snapshot, wiki: string, signal: AbortSignal}} parts */
  constructor({ reply, snapshot, wiki, signal }) {
    this.reply = reply;
    this.snapshot = snapshot;
    this.#wiki = wiki;
    this.#jumps = new Jumps(this, signal);
    const images = new ImageLoader(signal);
    for (const entry of reply.formulas) {
      const rendering =
        entry.identifiers.length + (entry.notation?.length ?? 0) > 0 && renderingOf(entry, snapshot, images);
      if (!rendering) continue;
      const formula = new Formula(entry, rendering);
      this.formulas.push(formula);
      this.#formulaNamed.set(`${entry.kind} ${entry.index}`, formula);
      for (const host of rendering.hosts) this.#formulasIn.set(host, [...(this.#formulasIn.get(host) ?? []), formula]);
    }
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

  /** @param {() => void} listener  Called when the reader's corrections have changed the formulas' entries. */
  onCorrected(listener) {
    this.#correctionListeners.push(listener);
  }

  announceCorrections() {
    for (const listener of this.#correctionListeners) listener();
  }
}
