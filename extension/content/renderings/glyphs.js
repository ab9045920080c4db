/**
 * @file Finds each leaf of a formula among the glyphs of its drawing.
 *
 * A drawing lists glyphs in the order that its renderer drew them, which follows from the MathML by a few rules. The
 * match holds only if the MathML, read in that order, gives exactly the drawing's letters and digits. The signs between
 * them are left to signs.js.
 */

import { leavesOf } from "./mathml.js";
import { matchSigns } from "./signs.js";

/**
 * @typedef {{character: string, leaf: Element}} Expected
 * @typedef {{tables: "rows" | "columns"}} Habits  How the renderer goes through a table.
 */

/** Unicode counts a hat as a modifier letter, hence no \p{Lm}. */
const LETTER = /[\p{Lu}\p{Ll}\p{Lo}\p{N}]/u;
const INVISIBLE = /[\s\p{Cf}]/gu;
const UNDRAWN = new Set(["mphantom", "annotation", "annotation-xml"]);

/**
 * The glyphs of each leaf, or null where there is any doubt.
 * @template Glyph
 * @param {Element} math
 * @param {{glyph: Glyph, text: string, stretch?: object}[]} glyphs  In the drawing's order. The pieces of a sign that is
 *   stretched share their `stretch`.
 * @param {Habits} habits
 * @returns {Glyph[][] | null}
 */
export function matchGlyphs(math, glyphs, habits) {
  const drawn = glyphs.flatMap((piece) => plain(piece.text).map((character) => ({ ...piece, character })));
  const letters = lettersOf(drawn);
  const expected = inDrawingOrder(math, letters, habits);
  if (!expected || lettersOf(expected).length !== letters.length) return null;

  const found = new Map(leavesOf(math).map((leaf) => [leaf, /** @type {Glyph[]} */ ([])]));
  const [ours, theirs] = [sortOut(expected), sortOut(drawn)];
  for (const [position, { leaf }] of ours.letters.entries()) found.get(leaf)?.push(theirs.letters[position].glyph);
  for (const [{ leaf }, sign] of matchSigns(ours.signs, theirs.signs)) found.get(leaf)?.push(...sign.glyphs);
  return [...found.values()];
}

/**
 * A text's characters without their style, which one side puts in the code point and the other in the font.
 * @param {string} text
 */
export function plain(text) {
  return [...text.replace(INVISIBLE, "")].flatMap((character) =>
    /[\p{L}\p{N}\p{Sm}″‴⁗]/u.test(character) ? [...character.normalize("NFKD")] : [character],
  );
}

/**
 * The characters of an element in the order drawn, or null unless its letters are the next of `letters`.
 * @param {Element} element
 * @param {string[]} letters
 * @param {Habits} habits
 * @returns {Expected[] | null}
 */
function inDrawingOrder(element, letters, habits) {
  if (UNDRAWN.has(element.localName)) return [];
  if (["mi", "mn", "mo", "mtext", "ms"].includes(element.localName)) {
    const expected = plain(element.textContent ?? "").map((character) => ({ character, leaf: element }));
    return lettersOf(expected).every((letter, position) => letter === letters[position]) ? expected : null;
  }
  const readings = possibleOrders(element, habits)
    .map((parts) => oneAfterAnother(parts, letters, habits))
    .filter((reading) => reading !== null);
  const [first = null, second] = readings;
  return first && second && !sameLetters(first, second) ? null : first;
}

/**
 * @param {Element[]} parts
 * @param {string[]} letters
 * @param {Habits} habits
 */
function oneAfterAnother(parts, letters, habits) {
  const expected = [];
  let rest = letters;
  for (const part of parts) {
    const reading = inDrawingOrder(part, rest, habits);
    if (!reading) return null;
    expected.push(...reading);
    rest = rest.slice(lettersOf(reading).length);
  }
  return expected;
}

/**
 * @param {Element} element
 * @param {Habits} habits
 * @returns {Element[][]}
 */
function possibleOrders(element, { tables }) {
  const children = [...element.children];
  const [base, ...scripts] = children;
  if (!base) return [[]];
  switch (element.localName) {
    case "msubsup":
      return [[base, ...scripts.reverse()]];
    case "munderover":
      // Where there is little height, limits move to the side and are drawn as scripts.
      return [children, [base, ...scripts.reverse()]];
    case "mroot":
      return [children.reverse()];
    case "mmultiscripts": {
      const mark = scripts.findIndex((script) => script.localName === "mprescripts");
      const [after, before] = mark < 0 ? [scripts, []] : [scripts.slice(0, mark), scripts.slice(mark + 1)];
      return [[...upperThenLower(before), base, ...upperThenLower(after)]];
    }
    case "mtable":
      return [tables === "rows" ? children : byColumn(children)];
    default:
      return [children];
  }
}

/** @param {Element[]} pairs  Lower and upper scripts by turns. */
function upperThenLower(pairs) {
  return [1, 0].flatMap((parity) => pairs.filter((_, position) => position % 2 === parity));
}

/** @param {Element[]} rows */
function byColumn(rows) {
  const width = Math.max(...rows.map((row) => row.children.length));
  return Array.from({ length: width }, (_, column) => rows.flatMap((row) => row.children[column] ?? [])).flat();
}

/**
 * Whether two readings give each letter to the same leaf.
 * @param {Expected[]} a
 * @param {Expected[]} b
 */
function sameLetters(a, b) {
  const [ours, theirs] = [a, b].map((reading) => reading.filter(({ character }) => LETTER.test(character)));
  return ours.every(({ leaf }, position) => leaf === theirs[position].leaf);
}

/** @param {{character: string}[]} items */
function lettersOf(items) {
  return items.map(({ character }) => character).filter((character) => LETTER.test(character));
}

/**
 * Letters apart from signs, each sign with the number of letters before it.
 * @template {{character: string}} Item
 * @param {Item[]} items
 */
function sortOut(items) {
  /** @type {{letters: Item[], signs: (Item & {gap: number})[]}} */
  const { letters, signs } = { letters: [], signs: [] };
  for (const item of items) {
    if (LETTER.test(item.character)) letters.push(item);
    else signs.push({ ...item, gap: letters.length });
  }
  return { letters, signs };
}
