// Takes a jump from a card, and looks at where it has landed without the extension's help.

const root = document.querySelector("#mw-content-text > .mw-parser-output, article.ltx_document");
const FORMULAS = root.matches("article") ? "math" : "mjx-container";
const UNQUOTED = "style, math, mjx-container, .reference, .ltx_cite, .ltx_note_mark, .ltx_tag_equation";
const plain = (text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");

/** The letters and digits of the marked text, each with its place. */
function markedLetters() {
  const ranges = [...CSS.highlights.get("mathtips-sentence")];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const letters = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const range = ranges.find((part) => part.intersectsNode(node));
    if (!range || node.parentElement.closest(UNQUOTED)) continue;
    for (let offset = 0; offset < node.length; offset++) {
      if (!range.isPointInRange(node, offset) || !range.isPointInRange(node, offset + 1)) continue;
      for (const letter of plain(node.data[offset])) letters.push({ letter, node, offset });
    }
  }
  return letters;
}

function isSeen({ node, offset }) {
  const range = new Range();
  range.setStart(node, offset);
  range.setEnd(node, offset + 1);
  const { left, top, width, height } = range.getBoundingClientRect();
  return document.elementFromPoint(left + width / 2, top + height / 2)?.contains(node) ?? false;
}

window.jumps = {
  /** Open a formula's card and choose a symbol's jump. Gives the formula's place, or null if it is not shown. */
  async take(formula, symbol) {
    const find = () => oracle.placeOf(formula, FORMULAS);
    if (!find().checkVisibility()) return null;
    dispatchEvent(new WheelEvent("wheel"));
    find().scrollIntoView({ block: "start" });
    scrollBy(0, -100);
    await oracle.settled(3);
    const drawing = find().querySelector("svg") ?? find();
    const [{ left, top, width, height }] = drawing.getClientRects();
    const point = { clientX: left + width / 2, clientY: top + height / 2 };
    const inner = formula.kind === "text" ? (drawing.querySelector("i, b") ?? drawing) : drawing;
    inner.dispatchEvent(new MouseEvent("click", { bubbles: true, ...point }));
    oracle.overlay().querySelector(".all")?.click();
    const name = CSS.escape(symbol);
    const jump = oracle
      .overlay()
      .querySelector(`li[data-symbol="${name}"] .jump, [data-symbol="${name}"] .footer .jump`);
    this.top = () => find().getBoundingClientRect().top;
    const before = this.top();
    if (!jump) return void document.body.click();
    jump.click();
    await oracle.settled(3);
    return { top: before };
  },

  /** Whether the mark holds the phrase's runs of words, whether they can be seen, and how many letters it has. */
  landing(runs) {
    const letters = markedLetters();
    const text = letters.map(({ letter }) => letter).join("");
    const places = runs
      .map(plain)
      .filter(Boolean)
      .map((run) =>
        [...text.matchAll(new RegExp(run, "g"))].map(({ index }) => [letters[index], letters[index + run.length - 1]]),
      );
    return {
      marked: places.every((found) => found.length > 0),
      seen: places.every((found) => found.some((ends) => ends.every(isSeen))),
      text,
    };
  },

  /** Where the formula is after Back. */
  async back() {
    await new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      history.back();
    });
    await oracle.settled(3);
    return this.top();
  },
};
