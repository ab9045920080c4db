// Where the letters of a formula are, found without the extension's help.

const root = document.querySelector("#mw-content-text > .mw-parser-output");
const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const base = (text) => [...text.normalize("NFKD")][0];

/** MathJax copies to its drawing the `data-leaf` that the benchmark gave each leaf. */
async function mathJaxSpots({ index, occurrences }) {
  return occurrences.map(({ leaves }) => [root.querySelector(`svg [data-leaf="${index}.${leaves[0]}"]`)]);
}

/** An image has no structure, so each glyph that could be the one is tried, in a copy laid over the image. */
async function imageSpots({ index, occurrences }) {
  const image = root.querySelector(`[data-formula="${index}"] img`);
  const copy = document.createElement("div");
  copy.attachShadow({ mode: "open" }).innerHTML = await (await fetch(image.src)).text();
  const svg = copy.shadowRoot.querySelector("svg");
  const { left, top, width, height } = image.getBoundingClientRect();
  svg.style.cssText = `position: absolute; left: ${left + scrollX}px; top: ${top + scrollY}px;
    width: ${width}px; height: ${height}px; visibility: hidden`;
  document.documentElement.append(copy);
  window.overlaid = copy;
  const glyphs = [...svg.querySelectorAll("use")].map((use) => {
    const [, font, code] = use.href.baseVal.split("-");
    return Object.assign(use, { letter: base(String.fromCodePoint(Number.parseInt(code, 16))), font });
  });
  window.glyphs = glyphs;
  const signs = glyphs.filter(({ letter }) => !/[\p{Lu}\p{Ll}\p{N}+=]/u.test(letter));
  return occurrences.map(({ symbol, is_sign }) => [
    ...glyphs.filter(({ letter }) => letter === base(symbol)),
    ...(is_sign ? signs : []),
  ]);
}

/** The replies' rule for text, applied to the whole article at once. */
let characters;
async function textSpots({ index, occurrences }) {
  if (!characters) {
    characters = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest("style, script, math, mjx-container")) continue;
      for (const match of node.data.matchAll(/\S/gu)) characters.push([node, match.index, match[0].length]);
    }
  }
  const element = root.querySelector(`[data-text="${index}"]`);
  const first = characters.findIndex(([node]) => element.contains(node));
  return occurrences.map(({ leaves }) => {
    const [node, offset, length] = characters[first + leaves[0]];
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, offset + length);
    return [range];
  });
}

function standIn({ kind, index }, rendering) {
  if (kind === "text") return root.querySelector(`[data-text="${index}"]`);
  if (rendering === "images") return root.querySelector(`[data-formula="${index}"] img`);
  return root.querySelectorAll("mjx-container")[index];
}

window.benchmark = {
  /** Bring a formula into view. Gives the spots to try for each occurrence, or null if the page does not show it. */
  async approach(formula, rendering) {
    window.overlaid?.remove();
    window.glyphs = null;
    if (!standIn(formula, rendering).checkVisibility()) return null;
    standIn(formula, rendering).scrollIntoView({ block: "center" });
    await frame();
    await frame();
    const find = formula.kind === "text" ? textSpots : { images: imageSpots, MathJax: mathJaxSpots }[rendering];
    const found = await find(formula);
    this.spots = [...new Set(found.flat())];
    return found.map((spots) => spots.map((spot) => this.spots.indexOf(spot)));
  },

  /** The centre of a spot, scrolled into view if it has to be. */
  centre(position) {
    const spot = this.spots[position];
    if (!spot) return null;
    const { left, right, top, bottom } = spot.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    if (left < 0 || right > clientWidth || top < 0 || bottom > clientHeight) {
      scrollBy((left + right - innerWidth) / 2, (top + bottom - innerHeight) / 2);
    }
    const { x, y, width, height } = spot.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  },

  /** The card that shows once the pointer has rested on a point and, in an image, the glyphs inside its highlight. */
  async answer({ x, y }) {
    const overlay = document.querySelector("mathtips-overlay").shadowRoot;
    while (overlay.querySelector(".highlight") && !overlay.querySelector(".card")) await frame();
    const holds = ({ left, right, top, bottom }, px, py) => left <= px && px <= right && top <= py && py <= bottom;
    const boxes = Array.from(overlay.querySelectorAll(".highlight"), (part) => part.getBoundingClientRect());
    const box = boxes.find((part) => holds(part, x, y));
    // A card that is only waiting to close is no answer.
    if (!box || overlay.querySelector(".unplaced")) return null;
    const inside = window.glyphs?.filter((glyph) => {
      const { left, right, top, bottom } = glyph.getBoundingClientRect();
      return holds(box, (left + right) / 2, (top + bottom) / 2);
    });
    const { symbol } = overlay.querySelector(".card").dataset;
    return {
      symbol,
      place: `${Math.round(box.left + scrollX)} ${Math.round(box.top + scrollY)}`,
      letters: inside?.map(({ letter }) => letter).join(""),
      fonts: inside?.filter(({ letter }) => letter === base(symbol)).map(({ font }) => font),
    };
  },
};
