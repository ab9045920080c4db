/** @file The sidebar's frame: opening and closing, the server's state, and a tab each for summary and symbols. */

/** @import { Settings } from "../../common/settings.js" */
/** @import { Status } from "../../common/status.js" */
/** @import { Article } from "../page/article.js" */
/** @import { WriteSheet } from "./sheet.js" */
/** @import { Summarise } from "./summary.js" */
import { fill, h } from "../../common/dom.js";
import { showStatus } from "../../common/notice.js";
import { keepingPlace } from "../page/reveal.js";
import { icon } from "../ui/icons.js";
import { shadowHost } from "../ui/shadow.js";
import { sheetButtons } from "./sheet.js";
import { SummaryPanel } from "./summary.js";
import { SymbolsPanel } from "./symbols.js";
import { tabs } from "./tabs.js";

/**
 * @typedef {object} SidebarOptions
 * @property {number} words
 * @property {Summarise} summarise
 * @property {WriteSheet} writeSheet
 * @property {(changes: Partial<Settings>) => void} save
 * @property {() => void} [openOptions]
 */

const STYLESHEETS = ["../../common/notice.css", "sidebar.css", "formulas.css"].map(
  (path) => new URL(path, import.meta.url),
);
const PARTIAL_SUPPORT =
  "Support for this language is partial: meanings come only from lists and tables of symbols, and from conventions.";

export class Sidebar {
  #options;
  #isOpen = false;
  /** @type {ShadowRoot | null} Made on first opening: until then the page has nothing of the sidebar in it. */
  #root = null;
  /** @type {Article | null} */
  #article = null;
  /** @type {{summary: SummaryPanel, tabs: ReturnType<typeof tabs>} | null} */
  #content = null;
  /** @type {Element | null} */
  #focusBefore = null;
  #notice = h("div", { class: "notice", role: "status" });
  #body = h("div", { class: "body" });
  #frame;

  /** @param {SidebarOptions} options */
  constructor(options) {
    this.#options = options;
    const { openOptions } = options;
    const close = { class: "icon close", "aria-label": "Close the sidebar", title: "Close (Alt+Shift+S)" };
    this.#frame = h(
      "aside",
      { "aria-label": "mathtips", tabindex: -1, keydown: (event) => this.#closeOnEscape(event) },
      h(
        "header",
        {},
        h("img", { src: new URL("../../icons/48.png", import.meta.url).href, alt: "" }),
        h("h2", {}, "mathtips"),
        openOptions && h("button", { class: "icon", "aria-label": "Options", click: openOptions }, icon("options")),
        h("button", { ...close, click: () => this.toggle() }, icon("close")),
      ),
      this.#notice,
      this.#body,
    );
  }

  get isOpen() {
    return this.#isOpen;
  }

  open() {
    if (!this.#root) {
      this.#root = shadowHost("mathtips-sidebar", STYLESHEETS);
      this.#root.append(this.#frame);
      this.#frame.dataset.side = getComputedStyle(document.body).direction === "rtl" ? "left" : "right";
    }
    this.#setOpen(true);
  }

  /** At the reader's own wish, which is remembered and takes the focus along. */
  toggle() {
    if (this.#isOpen) {
      if (this.#root?.activeElement && this.#focusBefore instanceof HTMLElement) {
        this.#focusBefore.focus({ preventScroll: true });
      }
      this.#setOpen(false);
    } else {
      this.#focusBefore = document.activeElement;
      this.open();
      this.#frame.focus();
    }
    this.#options.save({ sidebarOpen: this.#isOpen });
  }

  /**
   * @param {Status} status
   * @param {() => void} retry
   */
  showStatus(status, retry) {
    // Once there is an article, a panel shows for itself that it is waiting.
    const isQuiet = ["working", "paused"].includes(status.state) || (status.state === "analysing" && this.#article);
    if (isQuiet) fill(this.#notice);
    else showStatus(this.#notice, status, retry);
  }

  /** @param {Article} article */
  showArticle(article) {
    this.#content?.tabs.setVisible(false);
    this.#article = article;
    this.#content = null;
    this.#refresh();
  }

  /** @param {number} words */
  setLength(words) {
    this.#options.words = words;
    this.#content?.summary.setLength(words);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#isOpen = isOpen;
    this.#frame.hidden = !isOpen;
    keepingPlace(() => document.documentElement.toggleAttribute("data-mathtips-sidebar", isOpen));
    this.#refresh();
  }

  #refresh() {
    if (this.#isOpen && this.#article && !this.#content) {
      const summary = new SummaryPanel(this.#article, this.#options);
      const symbols = new SymbolsPanel(this.#article);
      this.#content = { summary, tabs: tabs({ Summary: summary, Symbols: symbols }) };
      const [tabList, ...panels] = this.#content.tabs.elements;
      // The results of a search are taken away by themselves.
      const listed = () => ({
        ...summary.forSheet(),
        ...(symbols.isSearching && { summary: [], formulas: [] }),
        ...symbols.forSheet(),
      });
      // The buttons are drawn last, but come before the long lists for the keyboard.
      const buttons = sheetButtons(this.#article, listed, this.#options.writeSheet);
      const partial = this.#article.reply.support === "partial" && h("p", { class: "notice partial" }, PARTIAL_SUPPORT);
      fill(this.#body, partial, tabList, buttons, ...panels);
    }
    this.#content?.tabs.setVisible(this.#isOpen);
  }

  /** @param {KeyboardEvent} event */
  #closeOnEscape({ key, target }) {
    const clearsSearch = target instanceof HTMLInputElement && target.type === "search" && target.value !== "";
    if (key === "Escape" && !clearsSearch) this.toggle();
  }
}
