/** @file Finds symbols however the reader types them: ε₀ as "ε0", "epsilon_0" or "\varepsilon_0", or by its meaning. */

/** @import { Spellings } from "../../common/replies.js" */
/** @import { Entry } from "./glossary.js" */

const LATEX_STYLES = /\\(math[a-z]+|boldsymbol|text|operatorname)\b/g;

/**
 * The entries that match, the closest first.
 * @template {Entry} Found
 * @param {Found[]} entries
 * @param {string} query
 * @param {Spellings} spellings
 */
export function search(entries, query, spellings) {
  return entries
    .map((entry) => ({ entry, rank: matches(entry, query, spellings[entry.symbol]?.latex ?? "").indexOf(true) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map(({ entry }) => entry);
}

/**
 * Each way in which the entry could match, from the closest to the loosest.
 * @param {Entry} entry
 * @param {string} query
 * @param {string} latex
 */
function matches({ symbol, wordings }, query, latex) {
  const typed = bare(query);
  const small = typed.toLowerCase();
  const names = [bare(symbol), bare(latex)];
  const smallNames = names.map((name) => name.toLowerCase());
  // A single letter looks among the symbols alone, as nearly every meaning has an e.
  const isWord = [...typed].length > 1;
  const asked = isWord ? wordsOf(query) : [];
  const meanings = asked.length > 0 ? [...wordings].map(wordsOf) : [];
  /** @param {(word: string, wanted: string) => boolean} fits */
  const meaningsWith = (fits) =>
    meanings.filter((words) => asked.every((one) => words.some((word) => fits(word, one))));
  const wordForWord = meaningsWith((word, wanted) => word === wanted);
  const parts = latex.replace(LATEX_STYLES, "").split(/[^A-Za-z]+/);
  return [
    symbol === query.trim(),
    typed !== "" && names.includes(typed),
    typed !== "" && smallNames.includes(small),
    wordForWord.some((words) => words.length === asked.length),
    typed !== "" && smallNames.slice(0, isWord ? 2 : 1).some((name) => name.startsWith(small)),
    wordForWord.length > 0,
    typed !== "" && smallNames[0].includes(small),
    isWord && parts.some((part) => bare(part).toLowerCase().startsWith(small)),
    meaningsWith((word, wanted) => word.includes(wanted)).length > 0,
  ];
}

/**
 * A symbol without its style, accents, script marks and LaTeX's punctuation. The two shapes of ε are one.
 * @param {string} text
 */
function bare(text) {
  return unaccented(text.replace(LATEX_STYLES, "").replaceAll("\\prime", "'"))
    .replace(/var(?=epsilon|phi|theta|rho|sigma|pi|kappa)|[\s\\_^{}$]/g, "")
    .replaceAll("′", "'");
}

/**
 * In any order, so that "light speed" is "speed of light", and with a plural as its singular.
 * @param {string} text
 */
function wordsOf(text) {
  const words = unaccented(text.toLowerCase()).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !["of", "the"].includes(word)).map((word) => word.replace(/(?<=...)s$/, ""));
}

/** @param {string} text */
function unaccented(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "");
}
