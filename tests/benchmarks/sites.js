// The glyphs of a formula on any site, found without the extension's help, and the card that each one brings up.

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const fromHex = (code) => String.fromCodePoint(Number.parseInt(code, 16));
const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

function centreOf(glyph) {
  const { x, y, width, height } = glyph.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function charactersIn(element) {
  const found = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.closest('[style*="transparent"], [class*="tag"]')) continue;
    for (const { 0: text, index } of walker.currentNode.data.matchAll(/\S/gu)) {
      const glyph = new Range();
      glyph.setStart(walker.currentNode, index);
      glyph.setEnd(walker.currentNode, index + text.length);
      found.push({ glyph, text });
    }
  }
  return found;
}

/** Leaves that were numbered in the page's source keep their numbers. Those drawn from TeX have only their letters. */
function glyphsOf(place) {
  if (place.querySelector("[data-leaf]")) {
    return Array.from(place.querySelectorAll("[data-leaf]"), (glyph) => ({ glyph, leaf: glyph.dataset.leaf }));
  }
  if (place.matches(".katex")) return charactersIn(place.querySelector(".katex-html"));
  return Array.from(place.querySelectorAll("use[data-c], g > path[data-c], mjx-c[class*=mjx-c]"), (glyph) => ({
    glyph,
    text: fromHex(glyph.dataset.c ?? glyph.className.match(/mjx-c(\w+)/)[1]),
  }));
}

window.sites = {
  /** Bring a formula into view, and list its glyphs. Null if the page does not show it. */
  async approach(selector, index) {
    const place = () => document.querySelectorAll(selector)[index];
    if (!place()?.checkVisibility()) return null;
    const stubsNear = () =>
      [...document.querySelectorAll("mjx-lazy")].filter(
        (stub) =>
          stub.checkVisibility() && Math.abs(stub.getBoundingClientRect().top - innerHeight / 2) < innerHeight / 2,
      );
    do {
      place().scrollIntoView({ block: "center" });
      await window.MathJax?.startup.document.lazyPromise;
      await frame();
    } while (stubsNear().length > 0);
    this.glyphs = glyphsOf(place());
    return this.glyphs.map(({ leaf, text }) => ({ leaf, text }));
  },

  /** The centre of a glyph, scrolled into view if it has to be. */
  centre(position) {
    const { glyph } = this.glyphs[position];
    const { clientWidth, clientHeight } = document.documentElement;
    if (!holds({ left: 1, top: 60, right: clientWidth - 1, bottom: clientHeight - 1 }, centreOf(glyph))) {
      (glyph.startContainer?.parentElement ?? glyph).scrollIntoView({ block: "center", inline: "center" });
    }
    return centreOf(glyph);
  },

  /** The card that shows once the pointer has rested on a point, and the glyphs inside its highlight. */
  async answer(point) {
    const overlay = document.querySelector("mathtips-overlay").shadowRoot;
    await frame();
    while (overlay.querySelector(".highlight") && !overlay.querySelector(".card")) await frame();
    const boxes = Array.from(overlay.querySelectorAll(".highlight"), (mark) => mark.getBoundingClientRect());
    // A card that is only waiting to close is no answer.
    if (!boxes.some((box) => holds(box, point)) || overlay.querySelector(".unplaced")) return null;
    const lit = this.glyphs.flatMap(({ glyph }, at) => (boxes.some((box) => holds(box, centreOf(glyph))) ? [at] : []));
    return { symbol: overlay.querySelector(".card").dataset.symbol, lit };
  },
};
