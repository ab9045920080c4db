/**
 * @file Finds a quoted sentence on the page. Its formulas say where it stands, and its words how far it reaches on
 * either side of them. A sentence may run through several paragraphs, and a quote may be one line of a long list.
 */

/** @import { Quote, Segment } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Character } from "../page/characters.js" */
/** @import { Formula } from "../page/formula.js" */
import { charactersFrom, rangeOver } from "../page/characters.js";
import { site } from "../sites/index.js";

/**
 * @typedef {Character | Formula} Bound  A formula is kept as such, as MathJax replaces its element.
 * @typedef {{first: Bound, last: Bound}} Passage
 */

/** The characters that are searched beyond a quote's own length. A quote may be a late line of its sentence. */
const SEARCHED = 3000;
/** How many characters of the page may be skipped for each one of a match: "is" could be anywhere, a clause not. */
const SKIP = 20;

/**
 * @param {Article} article
 * @param {Quote} quote
 * @returns {Passage | null}
 */
export function findPassage(article, { segments, block, text }) {
  const { root, elements } = article.snapshot;
  /** @type {(start: Element, backwards?: boolean) => Character[]} One entry for each code unit of the plain spelling. */
  const read = (start, backwards) => {
    const { footnoteMark, figure } = site();
    const skip = start.closest(figure) ? footnoteMark : `${footnoteMark}, ${figure}`;
    const length = text.length + SEARCHED + (start.textContent?.length ?? 0);
    const characters = [...charactersFrom(root, start, { backwards, skip }).take(length)];
    return characters.flatMap((character) => Array(plainly(character.text).length).fill(character));
  };
  const runs = segments.map(({ text, kind }) => (kind === "math" ? "" : text));

  const formulas = segments.map((segment) => article.formulaOf(segment));
  const [from, to] = [formulas.findIndex(Boolean), formulas.findLastIndex(Boolean)];
  const [first, last] = [formulas[from], formulas[to]];
  if (first && last) {
    const before = read(first.rendering.element(), true).reverse();
    const after = read(last.rendering.element());
    return {
      first: before[reachBack(spell(before), runs.slice(0, from))] ?? first,
      last: after[reach(spell(after), runs.slice(to)) - 1] ?? last,
    };
  }
  const start = block === null ? undefined : elements.block[block];
  const characters = start ? read(start) : [];
  const span = findRuns(spell(characters), runs);
  return span && { first: characters[span.start], last: characters[span.end - 1] };
}

/**
 * A quote as far as a code point.
 * @param {Quote} quote
 * @param {number} end
 * @returns {Quote}
 */
export function upTo(quote, end) {
  /** @type {Segment[]} */
  const segments = [];
  for (const segment of quote.segments) {
    const characters = [...segment.text];
    if (end > 0) segments.push({ ...segment, text: characters.slice(0, end).join("") });
    end -= characters.length;
  }
  return { ...quote, segments };
}

/** @param {Passage} passage */
export function rangeOf({ first, last }) {
  const [range, end] = [first, last].map((bound) =>
    "node" in bound ? rangeOver(bound) : rangeAround(bound.rendering.element()),
  );
  range.setEnd(end.endContainer, end.endOffset);
  return range;
}

/**
 * A range without the pictures and tables that the page has put in the middle of its sentence.
 * @param {Range} range
 */
export function withoutFigures(range) {
  const { commonAncestorContainer: around, startContainer, endContainer } = range;
  const parts = [range.cloneRange()];
  for (const figure of around instanceof Element ? around.querySelectorAll(site().figure) : []) {
    const rest = parts[parts.length - 1];
    if (!rest.intersectsNode(figure) || figure.contains(startContainer) || figure.contains(endContainer)) continue;
    const after = rest.cloneRange();
    rest.setEndBefore(figure);
    after.setStartAfter(figure);
    parts.push(after);
  }
  return parts;
}

/** @param {Bound} bound */
export function elementOf(bound) {
  return "node" in bound ? bound.node.parentElement : bound.rendering.element();
}

/** @param {Element} element */
export function rangeAround(element) {
  const range = document.createRange();
  if (element.parentNode) range.selectNode(element);
  return range;
}

/**
 * The stretch of a text without spaces that holds these runs of words. The longest is found first.
 * @param {string} text
 * @param {string[]} runs
 */
export function findRuns(text, runs) {
  const longest = runs.reduce((best, run, position) => (run.length > runs[best].length ? position : best), 0);
  const words = wordsOf(runs[longest] ?? "");
  // The page may have something in the middle of the run that the quote leaves out.
  const start = words
    .map((_, left) => text.indexOf(words.slice(0, words.length - left).join("")))
    .find((at) => at >= 0);
  if (start === undefined) return null;
  return {
    start: reachBack(text.slice(0, start), runs.slice(0, longest)),
    end: start + Math.max(1, reach(text.slice(start), runs.slice(longest))),
  };
}

/**
 * Where runs of words end, if a text starts with them.
 * @param {string} text
 * @param {string[]} runs
 */
function reach(text, runs) {
  return follow(text, runs.map(wordsOf));
}

/**
 * Where runs of words start, if a text ends with them.
 * @param {string} text
 * @param {string[]} runs
 */
function reachBack(text, runs) {
  /** @param {string} forwards */
  const mirror = (forwards) => forwards.split("").reverse().join("");
  return text.length - follow(mirror(text), runs.map((run) => wordsOf(run).map(mirror).reverse()).reverse());
}

/**
 * Passes over what only the page has, and over what only the quote has, such as a comma from inside a formula.
 * @param {string} text
 * @param {string[][]} runs
 */
function follow(text, runs) {
  let position = 0;
  /** @param {string} wanted */
  function passes(wanted) {
    const skipped = text.indexOf(wanted, position) - position;
    const isNear = skipped >= 0 && skipped <= (/^[\p{L}\p{N}]/u.test(wanted) ? SKIP * wanted.length : 0);
    if (isNear) position += skipped + wanted.length;
    return isNear;
  }
  for (const words of runs) {
    for (const [done, word] of words.entries()) {
      if (passes(words.slice(done).join(""))) break;
      passes(word);
    }
  }
  return position;
}

/** @param {string} run */
function wordsOf(run) {
  return [...(plainly(run).match(/[\p{L}\p{N}]+|\S/gu) ?? [])];
}

/** @param {Character[]} characters */
function spell(characters) {
  return characters.map((character, at) => (character === characters[at - 1] ? "" : plainly(character.text))).join("");
}

/**
 * A quote has 10³ where the page has a 3 in `<sup>`, and has no soft hyphens.
 * @param {string} text
 */
function plainly(text) {
  return text.normalize("NFKD").replace(/[\p{Cf}\p{M}]/gu, "");
}
