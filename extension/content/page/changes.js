/** @file Notices when the page is no longer the one that was read. */

/** @import { Snapshot } from "./snapshot.js" */
import { site } from "../sites/index.js";
import { FORMULA, UNSENT } from "./markup.js";

/** A library draws a page's formulas in several bursts, and one reading after the last is enough. */
const QUIET_MS = 300;
/** A page with a clock on it is never quiet. */
const LONGEST_WAIT_MS = 2000;

/**
 * Call back with the elements that were added to the page, once it has settled.
 * @param {(added: Element[]) => void} onSettled
 * @param {AbortSignal} [signal]
 */
export function watchPage(onSettled, signal) {
  /** @type {Element[]} */
  let added = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let deadline = Infinity;

  function settle() {
    const present = added.filter((element) => element.isConnected);
    [added, deadline] = [[], Infinity];
    if (!signal?.aborted) onSettled(present);
  }

  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) {
      for (const node of addedNodes) if (node instanceof Element) added.push(node);
    }
    deadline = Math.min(deadline, performance.now() + LONGEST_WAIT_MS);
    clearTimeout(timer);
    timer = setTimeout(settle, Math.min(QUIET_MS, deadline - performance.now()));
  });
  observer.observe(document.documentElement, { childList: true, subtree: true });
  signal?.addEventListener("abort", () => observer.disconnect());
}

/**
 * Whether a snapshot misses something: the visual editor has saved a new body, or formulas have been drawn from TeX.
 * @param {Snapshot} snapshot
 * @param {Element[]} added
 */
export function isOutdated({ root, places, elements, unreadable }, added) {
  if (!root.isConnected) return true;
  const known = new Set(elements.math);
  const unsent = `${UNSENT}, ${site().furniture}`;
  return added
    .filter((element) => root.contains(element))
    .flatMap((element) => (element.matches(FORMULA) ? [element] : [...element.querySelectorAll(FORMULA)]))
    .filter((formula) => !formula.closest(unsent) && !known.has(formula))
    .some((formula) => {
      const outermost = formula.parentElement?.closest("math") ?? formula;
      const sources = places.sourcesOf(places.shownFor(outermost));
      return sources.length > 0 ? !sources.some((math) => known.has(math)) : unreadable === 0;
    });
}
