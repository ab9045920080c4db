/** @file Tooltips and sidebar for the article on this page. The extension and the server's front page both start it. */

/** @import { Settings } from "../common/settings.js" */
/** @import { Status } from "../common/status.js" */
/** @import { Outcome, Transport } from "../common/transport.js" */
/** @import { SummaryReply, TooltipsReply } from "../common/replies.js" */
/** @import { Send } from "./connection.js" */
/** @import { HeadStart } from "./main.js" */
import { CorrectionStore } from "../common/corrections.js";
import { Connection } from "./connection.js";
import { Corrections } from "./corrections.js";
import { askInViewFirst } from "./first-request.js";
import { startHover } from "./hover/controller.js";
import { Article } from "./page/article.js";
import { isOutdated, watchPage } from "./page/changes.js";
import { isTyping, OURS } from "./page/markup.js";
import { Places } from "./page/places.js";
import { takeSnapshot } from "./page/snapshot.js";
import { Sidebar } from "./sidebar/sidebar.js";
import { articleAddress, articleBody, site } from "./sites/index.js";

/**
 * @typedef {object} Surroundings
 * @property {Transport} transport
 * @property {Settings} settings
 * @property {string} wiki  The origin that links lead to.
 * @property {Places} [places]  Needed only where MathJax may run.
 * @property {HeadStart} [headStart]
 * @property {() => boolean} [isSamePage]  False once the site has put another page in this one's place.
 * @property {CorrectionStore} [corrections]
 * @property {(changes: Partial<Settings>) => void} [save]
 * @property {(status: Status) => void} [report]
 * @property {() => void} [openOptions]
 */

export class ReadingAid {
  /** @type {Status} */
  status = { state: "analysing" };
  #surroundings;
  #settings;
  #connection;
  #sidebar;
  /** @type {Article | null} */
  #article = null;
  #store;
  /** @type {Corrections | null} */
  #corrections = null;
  #running = new AbortController();
  #analysis = new AbortController();
  #hover = new AbortController();

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#surroundings = surroundings;
    this.#settings = surroundings.settings;
    this.#store = surroundings.corrections ?? new CorrectionStore();
    this.#connection = new Connection(surroundings.transport, (status) => this.#report(status));
    this.#sidebar = new Sidebar({
      words: this.#settings.summaryWords,
      summarise: (options, signal) => this.#summarise(options, signal),
      writeSheet: (request) => surroundings.transport.post("sheet", request),
      save: (changes) => surroundings.save?.(changes),
      openOptions: surroundings.openOptions,
    });
    if (this.#settings.sidebarOpen) this.#sidebar.open();

    /** @param {KeyboardEvent} event */
    const toggleOnShortcut = (event) => {
      if (!isSidebarShortcut(event)) return;
      event.preventDefault();
      this.toggleSidebar();
    };
    addEventListener("keydown", toggleOnShortcut, { signal: this.#running.signal });
    this.#analyse(surroundings.headStart);
  }

  get isSidebarOpen() {
    return this.#sidebar.isOpen;
  }

  /**
   * Whether the server has had its say on this part of the page.
   * @param {Element} element
   */
  hasAnswerFor(element) {
    return this.#article !== null && (this.#article.isComplete || this.#article.formulasAt(element).length > 0);
  }

  toggleSidebar() {
    this.#sidebar.toggle();
    if (this.isSidebarOpen && this.status.state === "unsummarised") this.retry();
  }

  retry() {
    this.#connection.retry();
  }

  /**
   * Take up changed settings. Whether the sidebar is open stays each tab's own affair.
   * @param {Settings} settings
   */
  configure(settings) {
    const before = this.#settings;
    this.#settings = settings;
    if (settings.port !== before.port) this.retry();
    if (settings.summaryWords !== before.summaryWords) this.#sidebar.setLength(settings.summaryWords);
    if (settings.tooltips !== before.tooltips || settings.signs !== before.signs) {
      this.#restartHover();
      if (["working", "paused", "unreadable", "empty"].includes(this.status.state)) this.#reportDone();
    }
  }

  /** Leave the page as it was. */
  stop() {
    for (const part of [this.#running, this.#analysis, this.#hover]) part.abort();
    for (const element of document.querySelectorAll(OURS)) element.remove();
    document.documentElement.removeAttribute("data-mathtips-sidebar");
  }

  /** @param {HeadStart} [headStart] */
  async #analyse(headStart) {
    this.#analysis.abort();
    this.#analysis = new AbortController();
    const { signal } = this.#analysis;
    const root = articleBody();
    const { places = new Places(), isSamePage = () => true, wiki } = this.#surroundings;
    if (!root || !isSamePage()) return;

    const snapshot = headStart?.snapshot ?? takeSnapshot(root, places);
    watchPage((added) => isOutdated(snapshot, added) && this.#analyse(), signal);
    /** @type {Send} */
    const askWhole = (server) => server.post("tooltips", { html: snapshot.html });
    /** @type {Send} The answers that a page has already serve until the new ones are all in. */
    const askFirst = this.#article ? askWhole : (server) => askInViewFirst(server, snapshot);
    const reply = await this.#askForTooltips(askFirst, signal, headStart?.outcome);
    if (!reply) return;
    const rest = reply.abridged ? this.#askForTooltips(askWhole, signal) : null;
    const article = new Article({ reply, snapshot, wiki, signal });
    const corrections = new Corrections(article, this.#store, articleAddress(reply.title));
    await corrections.follow(signal);
    if (signal.aborted) return;
    [this.#article, this.#corrections] = [article, corrections];
    this.#restartHover();

    const whole = await rest;
    if (signal.aborted) return;
    if (whole && !article.agreesWith(whole)) return void this.#analyse();
    if (whole) corrections.reapply(() => article.complete(whole));
    this.#reportDone();
    this.#sidebar.showArticle(article);
  }

  /**
   * @param {Send} send
   * @param {AbortSignal} signal
   * @param {Promise<Outcome>} [sent]
   */
  #askForTooltips(send, signal, sent) {
    return /** @type {Promise<TooltipsReply | null>} */ (this.#connection.ask("tooltips", send, signal, sent));
  }

  /**
   * @param {{words: number, section?: number}} options
   * @param {AbortSignal} signal
   */
  async #summarise(options, signal) {
    const body = { html: this.#article?.snapshot.html, ...options };
    const wanted = AbortSignal.any([signal, this.#analysis.signal]);
    const asking = this.#connection.ask("summary", (server) => server.post("summary", body), wanted);
    const reply = /** @type {SummaryReply | null} */ (await asking);
    if (reply) this.#reportDone();
    return reply;
  }

  #reportDone() {
    if (this.#article?.isComplete) this.#report(statusOf(this.#article, this.#settings));
  }

  /** @param {Status} status */
  #report(status) {
    this.status = status;
    this.#sidebar.showStatus(status, () => this.retry());
    this.#surroundings.report?.(status);
  }

  #restartHover() {
    this.#hover.abort();
    this.#hover = new AbortController();
    if (!this.#article || !this.#corrections || !this.#settings.tooltips) return;
    this.#article.explainSigns(this.#settings.signs);
    startHover(this.#article, this.#corrections, this.#hover.signal);
  }
}

/** @param {Event} event */
export function isSidebarShortcut(event) {
  if (!(event instanceof KeyboardEvent) || !event.isTrusted || isTyping(event)) return false;
  return event.code === "KeyS" && event.altKey && event.shiftKey && !event.ctrlKey && !event.metaKey;
}

/**
 * @param {Article} article
 * @param {Settings} settings
 * @returns {Status}
 */
function statusOf({ reply, snapshot }, { tooltips }) {
  // The server also counts TeX that was never drawn.
  const unread = Math.max(snapshot.unreadable, reply.unread_formulas ?? 0);
  if (reply.support === "none") return { state: "unsupported" };
  if (!tooltips) return { state: "paused" };
  if (unread > 0) return { state: "unreadable", detail: unread === 1 ? "One formula" : `${unread} formulas` };
  return { state: reply.formulas.length === 0 && !site().isHome ? "empty" : "working" };
}
