// Stands in for MediaWiki's scripts: MathJax as Wikipedia sets it up, mobile's late images, and page previews.

function hide(math) {
  const wrapper = Object.assign(document.createElement("span"), { className: "mwe-math-mathml-a11y" });
  wrapper.style.display = "none";
  math.classList.add("mathjax_ignore");
  wrapper.append(math);
  return wrapper;
}

// Wikipedia keeps hidden MathML before each drawing, and we do not know in which of these ways. Each gives MathJax's
// render actions by priority: it finds the formulas at 10, and puts their drawings in at 200.
const HIDDEN_COPIES = {
  none: {},
  "clone hidden": {
    11: (item) => item.start.node.before(hide(item.start.node.cloneNode(true))),
  },
  "original put back": {
    11: (item) => Object.assign(item, { original: item.start.node }),
    202: (item) => item.typesetRoot.before(hide(item.original)),
  },
  "clone drawn": {
    5(math) {
      const clone = math.cloneNode(true);
      math.after(clone);
      clone.before(hide(math));
    },
  },
};

function keepHiddenCopies(page, actions) {
  const { findMath } = page.inputJax[0];
  page.inputJax[0].findMath = function (node) {
    return findMath.call(this, node).filter(({ start }) => !start.node.matches(".mathjax_ignore"));
  };
  for (const [priority, act] of Object.entries(actions)) {
    let isDone = false;
    page.addRenderAction(
      `copy ${priority}`,
      Number(priority),
      () => {
        if (!isDone) for (const item of priority < 10 ? document.querySelectorAll("math") : page.math) act(item);
        isDone = true;
      },
      "",
    );
  }
}

const { hiddenCopy = "clone hidden", first } = window.STAGING ?? {};

window.startMathJax = () => {
  window.MathJax = {
    loader: {
      load: ["input/mml", "ui/lazy", "output/svg"],
      paths: { mathjax: "/npm/mathjax", fonts: "/npm/@mathjax" },
    },
    startup: {
      output: "svg",
      async ready() {
        MathJax.startup.defaultReady();
        keepHiddenCopies(MathJax.startup.document, HIDDEN_COPIES[hiddenCopy]);
        if (first !== "MathJax") return;
        // The page ends with a script that the wiki holds back until now.
        while (!document.querySelector("script[src^='/held']")) await new Promise((done) => setTimeout(done, 20));
        await MathJax.startup.document.renderPromise();
        fetch("/release");
      },
    },
  };
  document.head.append(Object.assign(document.createElement("script"), { src: "/npm/mathjax/startup.js" }));
};
if (window.RLPAGEMODULES?.includes("ext.math.mathjax") && first !== "snapshot") startMathJax();

function loadImagesLate() {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const image = Object.assign(new Image(), { src: target.dataset.mwSrc ?? target.dataset.src });
      image.style.cssText = target.style.cssText;
      image.className = target.dataset.class;
      target.replaceWith(image);
    }
  });
  for (const placeholder of document.querySelectorAll(".lazy-image-placeholder")) observer.observe(placeholder);
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", loadImagesLate);
else loadImagesLate();

document.addEventListener("mouseover", ({ target }) => {
  const formula = target.closest("[data-qid]");
  if (!formula) return;
  setTimeout(() => {
    if (document.querySelector(".mwe-popups")) return;
    const { left, top } = formula.getBoundingClientRect();
    const popup = Object.assign(document.createElement("div"), { className: "mwe-popups", textContent: "Preview" });
    popup.style.cssText = `left: ${left + scrollX}px; top: ${top + scrollY - 130}px`;
    document.body.append(popup);
  }, 500);
});
