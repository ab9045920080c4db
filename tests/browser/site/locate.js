// Finds a letter on the page by its own means, to check the extension against.
// Gives the centre of the letter's nth occurrence inside an element, or null while it is not drawn.

async function locate(selector, letter, nth) {
  const scope = document.querySelector(selector);
  const isLetter = (text) => text.normalize("NFKD") === letter;
  const fromHex = (code) => String.fromCodePoint(Number.parseInt(code, 16));
  const boxes = (elements) => elements.map((element) => element.getBoundingClientRect());

  async function inImage(image) {
    const copy = document.createElement("div");
    copy.attachShadow({ mode: "open" }).innerHTML = await (await fetch(image.src)).text();
    const { left, top, width, height } = image.getBoundingClientRect();
    const svg = copy.shadowRoot.firstChild;
    svg.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    document.documentElement.append(copy);
    const uses = [...svg.querySelectorAll("use")];
    const found = boxes(uses.filter((use) => isLetter(fromHex(use.href.baseVal.split("-").at(-1)))));
    copy.remove();
    return found;
  }

  function inText(part = scope) {
    const found = [];
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { index } of walker.currentNode.data.matchAll(new RegExp(letter, "g"))) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        found.push(range);
      }
    }
    return boxes(found);
  }

  async function find() {
    if (scope.querySelector(".lazy-image-placeholder, mjx-lazy")) return [];
    if (scope.querySelector("img")) return inImage(scope.querySelector("img"));
    const glyphs = [...scope.querySelectorAll("use, mjx-c[class]")];
    if (glyphs.length > 0) {
      const code = (glyph) => glyph.dataset.c ?? glyph.className.match(/mjx-c(\w+)/)?.[1] ?? "20";
      return boxes(glyphs.filter((glyph) => isLetter(fromHex(code(glyph)))));
    }
    if (scope.querySelector(".katex-html")) return inText(scope.querySelector(".katex-html"));
    if (!scope.querySelector("math")) return inText();
    if (window.RLPAGEMODULES?.length) return [];
    return boxes([...scope.querySelectorAll("mi, mn, mo")].filter((leaf) => isLetter(leaf.textContent)));
  }

  const box = (await find()).sort((a, b) => a.left - b.left)[nth];
  return box ? { x: box.left + box.width / 2, y: box.top + box.height / 2 } : null;
}

window.locate = locate;
