// What the hover and jump benchmarks share: a formula's place on the page, found without the extension's help.

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

window.oracle = {
  frame,
  overlay: () => document.querySelector("mathtips-overlay").shadowRoot,

  /** `drawn` selects the page's formulas. Those written as text are counted as the replies count them. */
  placeOf({ kind, index }, drawn) {
    const place = document.querySelectorAll(kind === "text" ? ".texhtml, i, b, var" : drawn)[index];
    return (kind === "math" && place?.parentElement.closest(".mwe-math-element")?.querySelector("img")) || place;
  },

  /** What is drawn above a formula may push it out of the window before its own turn. */
  async bringUp(place) {
    for (let tries = 0; tries === 0 || (tries < 5 && place().querySelector("mjx-lazy")); tries++) {
      place().scrollIntoView({ block: "center" });
      await this.settled(2);
    }
  },

  /** Until MathJax has drawn what is near the window, and nothing has moved for some frames. */
  async settled(frames) {
    const isNear = (stub) => stub.checkVisibility() && Math.abs(stub.getBoundingClientRect().top - 300) < 700;
    const deadline = performance.now() + 20000;
    for (let still = 0, before; still < frames && performance.now() < deadline; await frame()) {
      // MathJax overlooks what comes into view while it is busy.
      const page = window.MathJax?.startup.document;
      if (page?.lazySet?.size > 0 && !page.lazyIdle) page.lazyHandleSet();
      const now = `${scrollY} ${document.body.scrollHeight}`;
      still = now === before && ![...document.querySelectorAll("mjx-lazy")].some(isNear) ? still + 1 : 0;
      before = now;
    }
  },
};
