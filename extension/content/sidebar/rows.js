/** @file A symbol and its meaning, as a row of a list and as a row of the formula sheet. */

/** @import { Article } from "../page/article.js" */
/** @import { Entry } from "./glossary.js" */
import { h } from "../../common/dom.js";
import { symbol } from "../ui/math.js";
import { meaning, provenance, quantity } from "../ui/meaning.js";

/**
 * A list says only what kind of source a meaning has. The tooltip names the related articles.
 * @param {Article} article
 * @param {Entry} entry
 * @param {Element} [button]
 */
export function listRow(article, { symbol: text, definition, correction }, button) {
  const notes = definition ? [provenance(article, { ...definition, articles: [] }), quantity(definition)] : [];
  const words = h("div", {}, meaning(article, definition, correction), ...notes);
  return h("li", { "data-symbol": text }, symbol(article, text), words, button);
}

/**
 * @param {Article} article
 * @param {Entry[]} entries
 */
export function sheetRows(article, entries) {
  return entries.flatMap((entry) => {
    if (!entry.definition) return [];
    const { text, source, score, borrowed, topic, unit, value } = entry.definition;
    return { symbol: sheetSymbol(article, entry), meaning: { text, source, score, borrowed, topic, unit, value } };
  });
}

/**
 * @param {Article} article
 * @param {Entry} entry
 */
export function sheetSymbol(article, { symbol: text }) {
  return { text, mathml: article.reply.symbols[text]?.mathml };
}
