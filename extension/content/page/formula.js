/** @file A formula on the page, and the parts of it that a card can be about. */

/** @import { FormulaReply, Identifier } from "../../common/replies.js" */
/** @import { Rendering } from "../renderings/rendering.js" */

/**
 * @typedef {object} Target  What a card is about: one occurrence of an entry or, with none, a whole formula.
 * @property {Formula} formula
 * @property {Identifier | null} identifier
 * @property {number[]} leaves
 * @property {number[]} own  The leaves that answer the pointer: one half of a bracket, or f′ without its prime.
 * @property {Identifier[]} indices  The symbols and signs inside this one, such as the i of xᵢ.
 * @property {Occurrence} [expression]  The smallest named one that holds it.
 *
 * @typedef {{identifier: Identifier, leaves: number[]}} Occurrence
 */

export class Formula {
  /** @type {Target} */
  legend = { formula: this, identifier: null, leaves: [], own: [], indices: [] };
  /** @type {HTMLElement | undefined} Its stop for the keyboard, if it has one. */
  button;
  /** @type {Identifier[]} Those that answer: none, if the reader has switched them off. */
  signs;
  #notation;
  /** @type {Target[] | undefined} */
  #targets;

  /**
   * @param {FormulaReply} reply
   * @param {Rendering} rendering
   */
  constructor({ kind, text, section, identifiers, notation = [], expressions = [] }, rendering) {
    this.kind = kind;
    this.text = text;
    this.section = section;
    this.identifiers = identifiers;
    this.expressions = expressions;
    this.signs = this.#notation = notation;
    this.rendering = rendering;
  }

  get entries() {
    return [...this.identifiers, ...this.expressions, ...this.#notation];
  }

  /** How many rows its legend has. */
  get size() {
    return this.identifiers.length + this.expressions.length + this.signs.length;
  }

  /** @param {FormulaReply} reply */
  hasEntriesOf({ identifiers, expressions = [], notation = [] }) {
    /** @param {Identifier[]} entries */
    const places = (entries) => JSON.stringify(entries.map(({ symbol, occurrences }) => [symbol, occurrences]));
    return places([...identifiers, ...expressions, ...notation]) === places(this.entries);
  }

  /**
   * A fuller reply has the same entries, which gain their units and point into its own list of sentences. It is given
   * ours in their place, as cards hold on to those, and the sidebar must see the corrections that are made to them.
   * @param {FormulaReply} reply
   */
  takeOver(reply) {
    const own = { identifiers: this.identifiers, expressions: this.expressions, notation: this.#notation };
    for (const kind of /** @type {const} */ (["identifiers", "expressions", "notation"])) {
      reply[kind] = own[kind].map((entry, at) => Object.assign(entry, reply[kind]?.[at]));
    }
  }

  /** @param {boolean} explains */
  explainSigns(explains) {
    this.signs = explains ? this.#notation : [];
    this.#targets = undefined;
  }

  /** A symbol with its accent and subscript is one target, so an index is never a target of its own. */
  get targets() {
    this.#targets ??= this.#findTargets();
    return this.#targets;
  }

  /**
   * An entry's first occurrence, even if the pointer cannot choose it.
   * @param {Identifier | undefined} identifier
   * @returns {Target}
   */
  targetOf(identifier) {
    if (!identifier) return this.legend;
    const [leaves] = identifier.occurrences;
    const pointable = this.targets.find((target) => target.identifier === identifier);
    return pointable ?? { formula: this, identifier, leaves, own: leaves, indices: [] };
  }

  /**
   * The groups of leaves that light up. A sign may be in parts, as a pair of brackets is.
   * @param {Occurrence} occurrence
   */
  partsOf({ identifier, leaves }) {
    return this.#notation.includes(identifier) ? runsOf(leaves) : [leaves];
  }

  /** @returns {Target[]} */
  #findTargets() {
    const [letters, signs, expressions] = [this.identifiers, this.signs, this.expressions].map(occurrencesOf);
    const symbols = letters.filter((letter) => !letters.some((other) => isInside(letter, other)));
    /** @type {Map<number, Occurrence>} */
    const owners = new Map();
    for (const occurrence of [...symbols, ...signs]) {
      for (const leaf of occurrence.leaves) {
        // Of two that share a leaf, the one with fewer has it. In a tie the letter does.
        const rival = owners.get(leaf);
        if (!rival || occurrence.leaves.length < rival.leaves.length) owners.set(leaf, occurrence);
      }
    }
    return [...symbols, ...signs].flatMap((occurrence) => {
      const { identifier, leaves } = occurrence;
      const inside = [...letters, ...signs].filter(
        (other) => other.identifier !== identifier && holds(occurrence, other),
      );
      const indices = [...new Set(inside.map((other) => other.identifier))];
      const [expression] = expressions
        .filter((candidate) => holds(candidate, occurrence))
        .sort((a, b) => a.leaves.length - b.leaves.length);
      return this.partsOf(occurrence)
        .map((part) => part.filter((leaf) => owners.get(leaf) === occurrence))
        .filter((own) => own.length > 0)
        .map((own) => ({ formula: this, identifier, leaves, own, indices, expression }));
    });
  }
}

/**
 * @param {Identifier[]} entries
 * @returns {Occurrence[]}
 */
export function occurrencesOf(entries) {
  return entries.flatMap((identifier) => identifier.occurrences.map((leaves) => ({ identifier, leaves })));
}

/** @type {(outer: Occurrence, inner: Occurrence) => boolean} */
const holds = (outer, inner) => inner.leaves.every((leaf) => outer.leaves.includes(leaf));

/** @type {(inner: Occurrence, outer: Occurrence) => boolean} */
const isInside = (inner, outer) => inner.leaves.length < outer.leaves.length && holds(outer, inner);

/** @param {number[]} leaves */
function runsOf(leaves) {
  /** @type {number[][]} */
  const runs = [];
  for (const leaf of leaves.toSorted((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === leaf - 1) runs.at(-1)?.push(leaf);
    else runs.push([leaf]);
  }
  return runs;
}
