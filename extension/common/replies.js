/** @file The parts of the server's replies that the extension reads. `mathtips/replies/shapes.py` is the contract. */

/**
 * @typedef {{title: string, anchor: string | null, level: number}} Section
 * @typedef {{text: string, mathml?: string, kind?: "math" | "text", index?: number}} Segment
 * @typedef {{text: string, segments: Segment[], section: number, block: number | null}} Quote
 * @typedef {{sentence: number, start: number, end: number}} Evidence
 * @typedef {{text: string, source: "article" | "codata" | "si"}} Measure
 *
 * @typedef {object} Definition
 * @property {string} text
 * @property {number} score
 * @property {"article" | "convention" | "namespace" | "reader"} source  The last is set here, by a correction.
 * @property {string | null} link
 * @property {Evidence | null} evidence
 * @property {string[]} articles
 * @property {boolean} [borrowed]
 * @property {string | null} [topic]
 * @property {Measure} [unit]
 * @property {Measure} [value]
 *
 * @typedef {object} Identifier  A symbol of a formula. Its signs and named expressions have the same shape.
 * @property {string} symbol
 * @property {number[][]} occurrences
 * @property {Definition[]} definitions
 * @property {string[]} [alternatives]
 * @property {string} [sense]
 * @property {string} [operands]
 * @property {{text: string | null, was?: string}} [correction]  Set here, where the reader has changed the meaning or hidden it.
 *
 * @typedef {object} FormulaReply
 * @property {"math" | "text"} kind
 * @property {number} index
 * @property {string} text
 * @property {number} section
 * @property {Identifier[]} identifiers
 * @property {Identifier[]} [notation]
 * @property {Identifier[]} [expressions]
 *
 * @typedef {Record<string, {explanation: string, reading: string}>} Senses
 * @typedef {{title: string, lang: string, support: "full" | "partial" | "none", unread_formulas?: number, sections: Section[]}} ArticleReply
 * @typedef {{math: number[], text: number[]}} Selection
 * @typedef {Record<string, {mathml: string, latex: string}>} Spellings
 * @typedef {Record<string, Record<string, string>>} Wordings
 * @typedef {ArticleReply & {abridged?: boolean, formulas: FormulaReply[], symbols: Spellings, wordings?: Wordings, senses?: Senses, sentences: Quote[]}} TooltipsReply
 *
 * @typedef {object} KeyFormulaReply
 * @property {"math" | "text"} kind
 * @property {string} name
 * @property {string} text
 * @property {string} mathml
 * @property {(number[] | null)[]} places
 * @property {number} section
 *
 * @typedef {{text: string, link: string | null}} Keyphrase
 * @typedef {ArticleReply & {summary: Quote[], formulas?: KeyFormulaReply[], keyphrases: Keyphrase[], scopes?: number[]}} SummaryReply
 */

export {};
