/** @file The article's symbols as one list: gathering, searching and writing it out. It touches no page. */

/** @import { Definition, Identifier, Spellings } from "../../common/replies.js" */

/**
 * A symbol in one of its meanings. A letter that the article reuses has an entry for each.
 * @template [Formula=unknown]
 * @typedef {{symbol: string, latex: string, definition: Definition | undefined, sections: Set<number>, first: Formula}} Entry
 */

/**
 * In order of first use. A symbol is listed without a meaning only if it has none anywhere.
 * @template {{section: number, identifiers: Identifier[]}} Formula
 * @param {Formula[]} formulas
 * @param {Spellings} spellings
 * @returns {Entry<Formula>[]}
 */
export function glossary(formulas, spellings) {
  /** @type {Map<string, Entry<Formula>>} */
  const entries = new Map();
  const explained = new Set();
  for (const formula of formulas) {
    for (const { symbol, definitions } of formula.identifiers) {
      const [definition] = definitions;
      const key = `${symbol} ${definition?.text.toLowerCase() ?? ""}`;
      const latex = spellings[symbol]?.latex ?? symbol;
      const entry = entries.get(key) ?? { symbol, latex, definition, sections: new Set(), first: formula };
      entry.sections.add(formula.section);
      entries.set(key, entry);
      if (definition) explained.add(symbol);
    }
  }
  return [...entries.values()].filter(({ symbol, definition }) => definition || !explained.has(symbol));
}

/**
 * A single letter looks among the symbols alone, as nearly every meaning has an e. "omega" finds ω by its LaTeX.
 * @param {Entry} entry
 * @param {string} query
 */
export function matches({ symbol, latex, definition }, query) {
  const wanted = folded(query.trim());
  const names = latex.replace(/\\(math\w+|boldsymbol|text|operatorname)/g, "");
  const places = [...wanted].length > 1 ? [symbol, names, definition?.text ?? ""] : [symbol];
  return places.some((place) => folded(place).includes(wanted));
}

/** @param {Entry[]} entries */
export function asMarkdown(entries) {
  const rows = rowsOf(entries).map(
    ([latex, text]) => `| $${latex.replaceAll("|", "\\vert ")}$ | ${text.replace(/[\\`*_[\]<>|$&~]/g, "\\$&")} |`,
  );
  return ["| Symbol | Meaning |", "| --- | --- |", ...rows, ""].join("\n");
}

/** @type {Record<string, string>} */
const LATEX_NAMES = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
};

/** @param {Entry[]} entries */
export function asLatex(entries) {
  const rows = rowsOf(entries).map(
    ([latex, text]) =>
      `  $${latex}$ & ${text.replace(/[\\^~<>|#$%&_{}]/g, (sign) => LATEX_NAMES[sign] ?? `\\${sign}`)} \\\\`,
  );
  return ["\\begin{tabular}{ll}", "  Symbol & Meaning \\\\", "  \\hline", ...rows, "\\end{tabular}", ""].join("\n");
}

const SOURCE_NOTES = {
  article: "",
  convention: " (by convention)",
  namespace: " (from related articles)",
  reader: " (my correction)",
};

/** @param {Entry[]} entries */
function rowsOf(entries) {
  return entries.flatMap(({ latex, definition }) =>
    definition ? [[latex, definition.text + SOURCE_NOTES[definition.source]]] : [],
  );
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
