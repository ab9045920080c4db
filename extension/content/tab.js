/** @file Joins the reading aid to the browser: when it runs in this tab, the stored settings, and the toolbar. */

/** @import { Settings } from "../common/settings.js" */
/** @import { Status } from "../common/status.js" */
/** @import { TabMessage, TabState } from "../common/transport.js" */
/** @import { HeadStart } from "./main.js" */
/** @import { Places } from "./page/places.js" */
import { CorrectionStore } from "../common/corrections.js";
import { ignoreScriptedEvents } from "../common/dom.js";
import { loadSettings, saveSettings } from "../common/settings.js";
import { isServerFault } from "../common/status.js";
import { backgroundTransport, isOrphaned, tellBackground } from "../common/transport.js";
import { isAlwaysOn } from "./consent.js";
import { removeHint, showHint } from "./hint.js";
import { watchPage } from "./page/changes.js";
import { FORMULA, OURS } from "./page/markup.js";
import { isSidebarShortcut, ReadingAid } from "./reading-aid.js";
import { articleBody, site } from "./sites/index.js";
import { FORMULA_IMAGE, isWikipedia, TEXT_FORMULA } from "./sites/wikipedia.js";
import { followTheme } from "./theme.js";

/** What a reader would expect to answer. */
const POINTABLE = `${FORMULA}, ${FORMULA_IMAGE.wrapper}, ${TEXT_FORMULA}`;

export class Tab {
  #places;
  #settings;
  /** @type {ReadingAid | null} */
  #aid = null;
  #running = new AbortController();
  #isAlwaysOn = false;
  #path = location.pathname;
  #hasHinted = false;

  /**
   * @param {Places} places
   * @param {Settings} settings  As they were before the head start, which a change of port since then has to replace.
   * @param {HeadStart} [headStart]
   */
  static async open(places, settings, headStart) {
    const tab = new Tab(places, settings);
    if (!site().isHome) watchPage(() => tab.#followPage());
    await tab.#startUnasked(headStart);
    await tab.#refreshSettings();
    return tab;
  }

  /**
   * @param {Places} places
   * @param {Settings} settings
   */
  constructor(places, settings) {
    this.#places = places;
    this.#settings = settings;
    // An extension that was switched off and on leaves its parts behind in an open tab.
    for (const part of document.querySelectorAll(OURS)) part.remove();
    if (!isWikipedia(location.hostname)) ignoreScriptedEvents();

    chrome.storage.onChanged.addListener(() => this.#refreshSettings());
    // A page that comes back from the history cache has lost its badge and missed any change of settings.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted || isOrphaned()) return;
      this.#showOnToolbar();
      this.#refreshSettings();
    });
  }

  /**
   * Start if the site is always on, and this page of it is an article.
   * @param {HeadStart} [headStart]
   */
  async #startUnasked(headStart) {
    if (site().isArticle() && (await this.#checkSite())) this.#start(headStart);
    else if (!this.#aid) document.documentElement.removeAttribute("data-mathtips-sidebar");
  }

  /**
   * @param {TabMessage} message
   * @returns {Promise<TabState | null>}
   */
  async answer(message) {
    if (message === "run") {
      await this.#checkSite();
      this.#start();
      this.#showOnToolbar();
    }
    if (message === "toggle-sidebar") this.#aid?.toggleSidebar();
    if (message === "retry") this.#aid?.retry();
    return this.#aid && { status: this.#aid.status, isSidebarOpen: this.#aid.isSidebarOpen };
  }

  /** Asked each time, as the reader can take a site back while its tab is open. */
  async #checkSite() {
    this.#isAlwaysOn = await isAlwaysOn();
    return this.#isAlwaysOn;
  }

  /** Some sites draw their formulas late, or go from page to page without loading one. */
  #followPage() {
    if (location.pathname !== this.#path) this.#stop();
    this.#path = location.pathname;
    if (!this.#aid) this.#startUnasked();
  }

  /** @param {HeadStart} [headStart] */
  #start(headStart) {
    if (this.#aid) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#path = location.pathname;
    if (!site().isHome) followTheme(articleBody, signal);
    // Ahead of the aid's own listeners, which an orphan must not reach.
    for (const type of ["pointerover", "pointerdown", "keydown"]) {
      addEventListener(type, (event) => this.#hintIfNeeded(event), { signal, capture: true });
    }
    const path = this.#path;
    this.#aid = new ReadingAid({
      places: this.#places,
      headStart,
      settings: this.#settings,
      transport: backgroundTransport,
      corrections: new CorrectionStore(chrome.storage.local),
      wiki: isWikipedia(location.hostname) ? location.origin : "https://en.wikipedia.org",
      isSamePage: () => site().isHome === true || location.pathname === path,
      save: (changes) => {
        if (!isOrphaned()) saveSettings(changes);
        this.#showOnToolbar();
      },
      report: (status) => {
        if (!isServerFault(status) && status.state !== "analysing") removeHint();
        this.#showOnToolbar(status);
      },
      openOptions: () => tellBackground({ type: "options" }),
    });
  }

  #stop() {
    if (!this.#aid) return;
    this.#aid.stop();
    this.#aid = null;
    this.#running.abort();
    tellBackground({ type: "status", status: null, opensPanel: true });
  }

  async #refreshSettings() {
    this.#settings = await loadSettings();
    this.#aid?.configure(this.#settings);
  }

  /**
   * A click closes an open sidebar. Otherwise it opens the panel if that has something to offer: help with the server,
   * or "Always on this site". Only the panel can ask for a permission.
   * @param {Status} [status]
   */
  #showOnToolbar(status = this.#aid?.status) {
    if (!status) return;
    const hasOffer = isServerFault(status) || !this.#isAlwaysOn;
    const opensPanel = status.state === "permission" || (hasOffer && !this.#aid?.isSidebarOpen);
    tellBackground({ type: "status", status, opensPanel });
  }

  /** @param {Event} event */
  #hintIfNeeded(event) {
    const aid = this.#aid;
    if (!aid || !event.isTrusted || !(event.target instanceof Element)) return;
    const wantsHint = !this.#hasHinted && isServerFault(aid.status) && aid.status.state !== "starting";
    if (!wantsHint && !isOrphaned()) return;
    const formula = event.target.closest(POINTABLE);
    const { clientX: x = innerWidth, clientY: y = 0 } = /** @type {PointerEvent} */ (event);
    const { top = y, bottom = y } = formula?.getBoundingClientRect() ?? {};
    const beside = { left: x - 20, right: x, top, bottom };

    if (isOrphaned()) {
      if (!formula && !event.target.closest(OURS) && !isSidebarShortcut(event)) return;
      this.#stop();
      showHint({ state: "orphaned" }, beside, { Reload: () => location.reload() });
    } else if (formula && this.#settings.hints && this.#settings.tooltips && !aid.isSidebarOpen) {
      if (aid.hasAnswerFor(event.target)) return;
      this.#hasHinted = true;
      showHint(aid.status, beside, { "Don't show this again": () => saveSettings({ hints: false }) });
    }
  }
}
