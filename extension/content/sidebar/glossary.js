/** @file The article's symbols as one list, with a row for each symbol and meaning. It touches no page. */

/** @import { Definition, Identifier, Wordings } from "../../common/replies.js" */

/**
 * A symbol in one of its meanings. A letter that the article reuses has an entry for each.
 * @template [Formula=unknown]
 * @typedef {object} Entry
 * @property {string} symbol
 * @property {Definition | undefined} definition
 * @property {Identifier["correction"]} correction
 * @property {Set<string>} wordings  Every way in which the article puts this meaning.
 * @property {Set<number>} sections
 * @property {Formula} first
 */

/**
 * In order of first use. A symbol is listed without a meaning only if it has none anywhere, or the reader hid one.
 * @template {{section: number, identifiers: Identifier[]}} Formula
 * @param {Formula[]} formulas
 * @param {Wordings} [listedAs]  The server's word on which meanings are the same.
 * @returns {Entry<Formula>[]}
 */
export function glossary(formulas, listedAs = {}) {
  /** @type {Map<string, Entry<Formula>>} */
  const entries = new Map();
  const explained = new Set();
  for (const formula of formulas) {
    for (const { symbol, definitions, correction } of formula.identifiers) {
      const [definition] = definitions;
      const text = definition?.text ?? "";
      const listed = correction ? text : (own(own(listedAs, symbol), text) ?? text);
      const key = JSON.stringify([symbol, listed, Boolean(correction)]);
      const fresh = { symbol, definition, correction, wordings: new Set(), sections: new Set(), first: formula };
      const entry = entries.get(key) ?? fresh;
      if (text === listed && entry.definition?.text !== listed) entry.definition = definition;
      entry.wordings.add(text);
      entry.sections.add(formula.section);
      entries.set(key, entry);
      if (definition || correction) explained.add(symbol);
    }
  }
  return [...entries.values()].filter((entry) => entry.definition || entry.correction || !explained.has(entry.symbol));
}

/**
 * A meaning may be "constructor", which every object has.
 * @template Value
 * @param {Record<string, Value> | undefined} table
 * @param {string} key
 */
function own(table, key) {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
