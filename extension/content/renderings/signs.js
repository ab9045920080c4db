/**
 * @file Finds a formula's signs among the glyphs of its drawing, once its letters have been found.
 *
 * Signs cannot be checked as a whole: a tall bracket is several glyphs, a root sign has no leaf, and a font may draw
 * a sign with another code point. So each is matched where it agrees, and left without a glyph where it does not.
 */

/**
 * @typedef {{character: string, leaf: Element, gap: number}} ExpectedSign  `gap` counts the letters before it.
 */

/**
 * @template Glyph
 * @typedef {{character: string, glyph: Glyph, stretch?: object, gap: number}} DrawnPiece
 */

/**
 * @template Glyph
 * @typedef {{character: string, glyphs: Glyph[], isStretched: boolean, gap: number}} DrawnSign
 */

/** Each of these is drawn for any other of its line. */
const ALIKE = [
  "|∣⏐",
  "‖∥",
  "-−",
  "*∗",
  "⋅·",
  "⟨\u2329\u3008",
  "⟩\u232a\u3009",
  "\\∖⧵",
  "~∼",
  "'′",
  ":∶",
  "⊥⟂",
  "∙•",
  "∘◦",
  "⩽≤",
  "⩾≥",
  "⋄◊",
  "□◻",
];
const STRETCHY = /[\p{Ps}\p{Pe}|‖∣∥/\\←-⇿⟵-⟿]/u;
const ACCENT = /[\p{M}\p{Sk}\p{Lm}‾―−_~∼←→↔⋅.∘⏞⏟]/u;
const ROOT = /[√⎷]/;
/** The stroke of ≠ and ∉ lies over the sign, whether or not it is a glyph of its own. */
const STROKE = /^[\u0338\ue020]/;

/**
 * @template Glyph
 * @param {ExpectedSign[]} signs
 * @param {DrawnPiece<Glyph>[]} pieces
 * @returns {Map<ExpectedSign, DrawnSign<Glyph>>}
 */
export function matchSigns(signs, pieces) {
  const expected = signs.filter(({ character }) => !STROKE.test(character));
  const drawn = assemble(pieces);
  /** @type {Map<ExpectedSign, DrawnSign<Glyph>>} */
  const found = new Map();

  // Between two letters: from the first onwards, and then from the second backwards.
  const drawnIn = Map.groupBy(drawn, ({ gap }) => gap);
  for (const [gap, ours] of Map.groupBy(expected, ({ gap }) => gap)) {
    const theirs = drawnIn.get(gap) ?? [];
    for (const end of [0, -1]) {
      while (ours.length > 0 && theirs.length > 0) {
        const [[sign], [drawing]] = [ours.slice(end), theirs.slice(end)];
        if (!agree(sign, drawing)) break;
        found.set(sign, drawing);
        for (const rest of [ours, theirs]) rest.splice(end, 1);
      }
    }
  }

  // Limits that have moved to the side have changed their order. Their signs are sure if both sides have as many.
  const taken = new Set(found.values());
  const spare = Map.groupBy(
    drawn.filter((sign) => !taken.has(sign) && !sign.isStretched),
    familyOf,
  );
  for (const [family, ours] of Map.groupBy(
    expected.filter((sign) => !found.has(sign)),
    familyOf,
  )) {
    const theirs = spare.get(family);
    if (theirs?.length === ours.length)
      for (const [position, sign] of ours.entries()) found.set(sign, theirs[position]);
  }
  return found;
}

/**
 * @template Glyph
 * @param {DrawnPiece<Glyph>[]} pieces
 * @returns {DrawnSign<Glyph>[]}
 */
function assemble(pieces) {
  return [...Map.groupBy(pieces, (piece) => piece.stretch ?? piece).values()]
    .map((parts) => ({
      character: parts.map(({ character }) => character).join(""),
      glyphs: parts.map(({ glyph }) => glyph),
      isStretched: Boolean(parts[0].stretch),
      gap: parts[0].gap,
    }))
    .filter(({ character }) => !ROOT.test(character) && !STROKE.test(character));
}

/**
 * @param {ExpectedSign} expected
 * @param {DrawnSign<unknown>} drawn
 */
function agree(expected, drawn) {
  const isAccent = expected.leaf.matches(":is(mover, munder) > mo:not(:first-child)");
  if (drawn.isStretched) return isAccent || STRETCHY.test(expected.character);
  return familyOf(expected) === familyOf(drawn) || (isAccent && ACCENT.test(drawn.character));
}

/** @param {{character: string}} sign */
function familyOf({ character }) {
  return ALIKE.find((family) => family.includes(character)) ?? character;
}
