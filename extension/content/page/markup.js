/** @file Markup that means the same on every site. */

/** What MathJax, KaTeX and MathJax 2 put on the page for a formula, and the pictures that older sites use. */
export const DRAWING = `mjx-container, .katex, [id^="MathJax-Element-"][id$="-Frame"],
  img:is(.math, .latex, .ltx_Math), .math > img, div.math > p > img`;
export const FORMULA = `math, ${DRAWING}`;
export const LEGEND_BUTTON = ".mathtips-legend-button";
/** The elements that we add to a page. */
export const OURS = `mathtips-overlay, mathtips-sidebar, mathtips-jumps, mathtips-hint, ${LEGEND_BUTTON}`;
/** Whatever the reader may have typed or chosen. */
export const PRIVATE = `form, input, textarea, select, output, [role="textbox"],
  [contenteditable]:not([contenteditable="false"])`;
/** No text of the article. `noscript` holds a second copy of each lazy image. */
export const UNSENT = `script, style, link, noscript, template, iframe, ${PRIVATE}, ${OURS}`;

/**
 * Whether a key is meant for one of the page's own fields or for an editor.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
}
