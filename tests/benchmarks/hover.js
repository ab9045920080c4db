// The glyphs of a formula, found without the extension's help, and the card that each one brings up.

const fromHex = (code) => String.fromCodePoint(Number.parseInt(code, 16));
const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

function centreOf(glyph) {
  const { x, y, width, height } = glyph.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function charactersIn(element, skipped) {
  const found = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest(skipped)) continue;
    for (const { 0: text, index } of node.data.matchAll(/\S/gu)) found.push({ node, index, text });
  }
  return found;
}

function asGlyph({ node, index, text }) {
  const glyph = new Range();
  glyph.setStart(node, index);
  glyph.setEnd(node, index + text.length);
  return { glyph, text };
}

/** The replies' rule for text, applied to the whole page at once. */
let characters;
function glyphsOfText(element, leaves) {
  characters ??= charactersIn(document.body, "style, script, math, mjx-container");
  const first = characters.findIndex(({ node }) => element.contains(node));
  return leaves.map((leaf) => ({ ...asGlyph(characters[first + leaf]), leaf }));
}

/** An image has no structure, so its glyphs are those of a copy that is laid over it. */
let overlaid;
async function glyphsOfImage(image) {
  overlaid = document.createElement("div");
  overlaid.attachShadow({ mode: "open" }).innerHTML = await (await fetch(image.src)).text();
  const svg = overlaid.shadowRoot.querySelector("svg");
  const { left, top, width, height } = image.getBoundingClientRect();
  svg.style.cssText = `position: absolute; left: ${left + scrollX}px; top: ${top + scrollY}px;
    width: ${width}px; height: ${height}px; visibility: hidden`;
  document.documentElement.append(overlaid);
  return Array.from(svg.querySelectorAll("use"), (glyph) => {
    const [, font, code] = glyph.href.baseVal.split("-");
    return { glyph, text: fromHex(code), font };
  });
}

/** Leaves that were numbered in the page's source keep their numbers. Those drawn from TeX have only their letters. */
function glyphsOf(place) {
  const all = (selector, describe) => Array.from(place.querySelectorAll(selector), describe);
  if (place.matches("img")) return glyphsOfImage(place);
  if (place.querySelector("[data-leaf]")) return all("[data-leaf]", (glyph) => ({ glyph, leaf: +glyph.dataset.leaf }));
  if (place.matches(".katex")) {
    const written = charactersIn(place.querySelector(".katex-html"), '[style*="transparent"], [class*="tag"]');
    return [...written.map(asGlyph), ...all(".delimsizing.mult svg", (glyph) => ({ glyph, text: "⎪" }))];
  }
  return all("use[data-c], g > path[data-c], :is(mjx-c, mjx-stretchy-v)[class*=mjx-c]", (glyph) => ({
    glyph,
    text: fromHex(glyph.dataset.c ?? glyph.className.match(/mjx-c(\w+)/)[1]),
  }));
}

/** A mouse reports whole pixels, to whatever the browser's own hit test finds there. */
function moveTo({ x, y }) {
  const [clientX, clientY] = [Math.round(x), Math.round(y)];
  document.documentElement.dispatchEvent(new PointerEvent("pointerleave"));
  const element = document.elementFromPoint(clientX, clientY);
  const start = performance.now();
  element?.dispatchEvent(new PointerEvent("pointerover", { bubbles: true, pointerType: "mouse", clientX, clientY }));
  hover.costs.push(performance.now() - start);
  return element;
}

/** The card that shows once the pointer has rested on a glyph, and the glyphs inside its highlight. */
async function answerTo(glyph, glyphs) {
  const { clientWidth, clientHeight } = document.documentElement;
  const seen = { left: 1, top: 60, right: clientWidth - 1, bottom: clientHeight - 1 };
  if (!holds(seen, centreOf(glyph))) {
    const { x, y } = centreOf(glyph);
    if (overlaid) scrollBy(x - clientWidth / 2, y - clientHeight / 2);
    else (glyph.startContainer?.parentElement ?? glyph).scrollIntoView({ block: "center", inline: "center" });
    await oracle.settled(1);
  }
  const [point, overlay] = [centreOf(glyph), oracle.overlay()];
  if (moveTo(point) === overlay.host) {
    // The last card lies over this glyph, and a reader would close it too.
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    moveTo(point);
  }
  while (overlay.querySelector(".highlight") && !overlay.querySelector(".card")) await oracle.frame();
  const boxes = Array.from(overlay.querySelectorAll(".highlight"), (mark) => mark.getBoundingClientRect());
  // A card that is only waiting to close is no answer.
  if (!boxes.some((box) => holds(box, point)) || overlay.querySelector(".unplaced")) return null;
  const lit = glyphs.flatMap((other, at) => (boxes.some((box) => holds(box, centreOf(other.glyph))) ? [at] : []));
  return { symbol: overlay.querySelector(".card").dataset.symbol, lit };
}

window.hover = {
  /** The milliseconds that the extension took over each move. */
  costs: [],

  /** Bring a formula into view, and list its glyphs. Null if the page does not show it. */
  async approach(formula, drawn, leaves) {
    overlaid = void overlaid?.remove();
    const place = () => oracle.placeOf(formula, drawn);
    if (!place()?.checkVisibility()) return null;
    const { top, bottom } = place().getBoundingClientRect();
    if (top < 100 || bottom > innerHeight - 100 || place().querySelector("mjx-lazy")) await oracle.bringUp(place);
    this.glyphs = formula.kind === "text" ? glyphsOfText(place(), leaves) : await glyphsOf(place());
    return this.glyphs.map(({ glyph, ...description }) => description);
  },

  async answers(positions) {
    const answers = [];
    for (const at of positions) answers.push(await answerTo(this.glyphs[at].glyph, this.glyphs));
    return answers;
  },
};
