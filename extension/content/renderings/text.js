/** @file Formulas written as text: `texhtml` spans, and lone italic or bold letters. A leaf is one character. */

/** @import { FormulaReply } from "../../common/replies.js" */
/** @import { Character } from "../page/characters.js" */
/** @import { Rendering } from "./rendering.js" */
import { union } from "../geometry.js";
import { charactersFrom, rangeOver } from "../page/characters.js";
import { plain } from "./glyphs.js";

/**
 * Null if the page no longer has the formula's letters there, as after a translation.
 * @param {Element} root
 * @param {Element} element  The formula's first; it may start before this and reach past it.
 * @param {FormulaReply} formula
 * @returns {Rendering | null}
 */
export function textRendering(root, element, { identifiers, notation = [], expressions = [] }) {
  const leaves = [...identifiers, ...notation, ...expressions].flatMap(({ occurrences }) => occurrences.flat());
  const before = [...charactersFrom(root, element, { backwards: true }).take(Math.max(0, -Math.min(...leaves)))];
  const after = [...charactersFrom(root, element).take(Math.max(0, Math.max(...leaves) + 1))];
  /** @type {(leaf: number) => Character} */
  const characterAt = (leaf) => (leaf < 0 ? before[-leaf - 1] : after[leaf]);

  const isIntact = () =>
    (identifiers.length > 0 ? identifiers : notation).every(({ symbol, occurrences }) =>
      occurrences.every((occurrence) => occurrence.some((leaf) => isPartOf(symbol, characterAt(leaf)))),
    );
  if (!leaves.every(characterAt) || !isIntact()) return null;

  /** @param {number} leaf */
  const boxOf = (leaf) => rangeOver(characterAt(leaf)).getBoundingClientRect();
  return {
    hosts: [...new Set(leaves.flatMap((leaf) => characterAt(leaf).node.parentElement ?? []))],
    isDisplay: false,
    element: () => element,
    box: () => union([element.getBoundingClientRect(), ...leaves.map(boxOf)]),
    measure: () => (isIntact() ? (leaf) => [boxOf(leaf)] : null),
  };
}

/**
 * @param {string} symbol
 * @param {Character} character
 */
function isPartOf(symbol, { node, offset, text }) {
  return node.data.startsWith(text, offset) && plain(symbol).includes(plain(text)[0]);
}
