/** @file The older formula images. The image stays as it is; a hidden copy of its SVG says where its glyphs are. */

/** @import { Box } from "../geometry.js" */
/** @import { ImageLoader } from "./image-loader.js" */
/** @import { Rendering } from "./rendering.js" */
import { copyAllowed, h } from "../../common/dom.js";
import { union } from "../geometry.js";
import { FORMULA_IMAGE } from "../sites/wikipedia.js";
import { matchGlyphs } from "./glyphs.js";
import { isDisplay } from "./mathml.js";

/** @typedef {{width: number, height: number, leaves: Box[][]}} Layout  In the units of the SVG's own view box. */

/** What a tall bar, bracket or root sign is built from. */
const PIECE = /[|∣∥\u239b-\u23b7\ue000\ue001]/;

const SHAPES = {
  namespace: "http://www.w3.org/2000/svg",
  elements: new Set(["svg", "defs", "g", "path", "use", "text"]),
  attributes: new Set([
    "d",
    "font-family",
    "font-size",
    "height",
    "href",
    "id",
    "transform",
    "viewBox",
    "width",
    "x",
    "y",
  ]),
};

/**
 * @param {Element} math  The hidden MathML.
 * @param {Element} wrapper
 * @param {ImageLoader} images
 * @returns {Rendering}
 */
export function imageRendering(math, wrapper, images) {
  // Looked up at each use, as mobile swaps a placeholder for the image.
  const image = () => wrapper.querySelector(FORMULA_IMAGE.image) ?? wrapper;
  const source = images.loadWhenNear(wrapper, image);
  /** @type {Layout | null | undefined} */
  let layout;
  return {
    hosts: [wrapper],
    isDisplay: isDisplay(math),
    element: () => wrapper,
    box: () => union([image().getBoundingClientRect()]),
    measure() {
      if (layout === undefined && source.svg) layout = layOut(math, source.svg);
      if (!layout) return null;
      const { leaves } = layout;
      const onPage = fitInto(image().getBoundingClientRect(), layout);
      return (leaf) => (leaves[leaf] ?? []).map(onPage);
    },
  };
}

/**
 * From a drawing's units to the page. An SVG keeps its proportions and is centred in an image of another shape.
 * @param {Box} frame
 * @param {{width: number, height: number}} drawing
 * @returns {(box: Box) => Box}
 */
export function fitInto(frame, { width, height }) {
  const scale = Math.min((frame.right - frame.left) / width, (frame.bottom - frame.top) / height);
  const x = (frame.left + frame.right - width * scale) / 2;
  const y = (frame.top + frame.bottom - height * scale) / 2;
  return ({ left, top, right, bottom }) => ({
    left: x + left * scale,
    top: y + top * scale,
    right: x + right * scale,
    bottom: y + bottom * scale,
  });
}

/**
 * @param {Element} math
 * @param {string} source
 * @returns {Layout | null}
 */
function layOut(math, source) {
  const svg = copyAllowed(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, SHAPES);
  if (!(svg instanceof SVGSVGElement) || !svg.viewBox.baseVal?.width) return null;
  const glyphs = matchGlyphs(math, glyphsIn(svg), { tables: "columns" });
  if (!glyphs) return null;

  const { width, height } = svg.viewBox.baseVal;
  Object.assign(svg.style, { display: "block", width: `${width}px`, height: `${height}px` });
  const bench = h("div");
  bench.style.cssText = "all: initial; position: fixed; top: 0; left: 0; contain: strict; visibility: hidden";
  // Every image gives its glyphs the same ids, which a shadow root keeps apart from the page's.
  bench.attachShadow({ mode: "closed" }).append(svg);
  document.documentElement.append(bench);
  const leaves = glyphs.map((ofLeaf) => ofLeaf.map((glyph) => glyph.getBoundingClientRect()));
  bench.remove();
  return { width, height, leaves };
}

/** @param {Element} svg */
function glyphsIn(svg) {
  const stretched = [...svg.querySelectorAll("g")].filter(isStretchedSign);
  return Array.from(svg.querySelectorAll("use, text"), (glyph) => ({
    glyph,
    text: textOf(glyph),
    stretch: stretched.findLast((sign) => sign.contains(glyph)),
  }));
}

/**
 * A glyph refers to its shape as `#E1-MJMATHI-3C3`: a prefix, the font and the code point.
 * @param {Element} glyph
 */
function textOf(glyph) {
  const code = glyph.getAttribute("href")?.match(/-([0-9A-F]{1,5})$/)?.[1];
  return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (glyph.textContent ?? "");
}

/**
 * It has a piece that is scaled one way only or, if it is short, just two ends one above the other.
 * @param {Element} group
 */
function isStretchedSign({ children }) {
  const pieces = [...children];
  if (pieces.some((piece) => /scale\([\d.]+,/.test(piece.getAttribute("transform") ?? ""))) return true;
  const isEnd = (/** @type {Element} */ piece) => piece.localName === "use" && PIECE.test(textOf(piece));
  return (
    pieces.length > 1 &&
    pieces.every((piece) => isEnd(piece) && piece.getAttribute("x") === pieces[0].getAttribute("x"))
  );
}
