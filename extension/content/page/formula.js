/** @file A formula on the page, and the parts of it that a card can be about. */

/** @import { FormulaReply, Identifier } from "../../common/replies.js" */
/** @import { Rendering } from "../renderings/rendering.js" */

/**
 * @typedef {object} Target  What a card is about: one occurrence of a symbol or, with no identifier, a whole formula.
 * @property {Formula} formula
 * @property {Identifier | null} identifier
 * @property {number[]} leaves
 * @property {Identifier[]} indices  The symbols inside this one, such as the i of xᵢ.
 */

export class Formula {
  /** @type {Target} */
  legend = { formula: this, identifier: null, leaves: [], indices: [] };
  /** @type {HTMLElement | undefined} Its stop for the keyboard, if it has one. */
  button;
  /** @type {Target[] | undefined} */
  #targets;

  /**
   * @param {FormulaReply} reply
   * @param {Rendering} rendering
   */
  constructor({ kind, text, section, identifiers }, rendering) {
    this.kind = kind;
    this.text = text;
    this.section = section;
    this.identifiers = identifiers;
    this.rendering = rendering;
  }

  /** A symbol with its accent and subscript is one target, so an index is never a target of its own. */
  get targets() {
    this.#targets ??= this.#findTargets();
    return this.#targets;
  }

  /**
   * An entry's first occurrence, even if it is only an index.
   * @param {Identifier | undefined} identifier
   * @returns {Target}
   */
  targetOf(identifier) {
    if (!identifier) return this.legend;
    const own = this.targets.find((target) => target.identifier === identifier);
    return own ?? { formula: this, identifier, leaves: identifier.occurrences[0], indices: [] };
  }

  /** @returns {Target[]} */
  #findTargets() {
    const all = this.identifiers.flatMap((identifier) =>
      identifier.occurrences.map((leaves) => ({ identifier, leaves })),
    );
    /** @type {(inner: number[], outer: number[]) => boolean} */
    const isInside = (inner, outer) => inner.length < outer.length && inner.every((leaf) => outer.includes(leaf));
    return all
      .filter(({ leaves }) => !all.some((other) => isInside(leaves, other.leaves)))
      .map(({ identifier, leaves }) => {
        const inside = all.filter((other) => isInside(other.leaves, leaves));
        return { formula: this, identifier, leaves, indices: [...new Set(inside.map((other) => other.identifier))] };
      });
  }
}
