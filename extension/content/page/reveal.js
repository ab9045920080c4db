/** @file Brings a place into view, and keeps it there while the article changes its height. */

import { articleBody, site } from "../sites/index.js";

/**
 * Scroll a place to where it belongs, and again whenever MathJax or a late image moves it, until the reader acts.
 * The scroll is instant, as MathJax changes the height of whatever a smooth one passes.
 * @param {Element} root
 * @param {() => number} displacement  How far the place is below where it belongs.
 * @param {AbortController} hold  Ends this, and is aborted when the reader takes over.
 */
export function holdInView(root, displacement, hold) {
  const { signal } = hold;
  let held = { height: 0, displacement: 0 };
  function correct() {
    scrollBy({ top: displacement(), behavior: "instant" });
    // Something remains at either end of the page.
    held = { height: root.scrollHeight, displacement: displacement() };
  }
  function yieldToScrollBar() {
    if (root.scrollHeight === held.height && Math.abs(displacement() - held.displacement) > innerHeight / 10)
      hold.abort();
  }
  correct();
  onReflow(root, correct, signal);
  addEventListener("scroll", yieldToScrollBar, { signal });
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => hold.abort(), { signal, capture: true, passive: true });
  }
}

/**
 * @param {Element} root
 * @param {() => void} listener  Called when formulas are drawn, a box unfolds or the column changes its width.
 * @param {AbortSignal} signal
 */
export function onReflow(root, listener, signal) {
  const [size, content] = [new ResizeObserver(listener), new MutationObserver(listener)];
  size.observe(root);
  content.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    size.disconnect();
    content.disconnect();
  });
}

/**
 * Make a change that reflows the article, and keep what the reader was looking at where it was.
 * @param {() => void} change
 */
export function keepingPlace(change) {
  const first = scrollY > 0 ? firstParagraphInView() : undefined;
  const before = first?.getBoundingClientRect().top ?? 0;
  change();
  if (first) scrollBy({ top: first.getBoundingClientRect().top - before, behavior: "instant" });
}

export function firstParagraphInView() {
  return [...(articleBody()?.querySelectorAll("p") ?? [])].find(
    (paragraph) => paragraph.getBoundingClientRect().top > 0,
  );
}

/**
 * Open what hides an element.
 * @param {Element} element
 */
export function unfold(element) {
  for (let /** @type {Element | null} */ box = element; box && !element.checkVisibility(); box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (box.getAttribute("hidden") === "until-found") {
      box.dispatchEvent(new Event("beforematch", { bubbles: true }));
      box.removeAttribute("hidden");
    }
    site().unfold?.(box);
  }
}
