/** @file Asks the server until it answers, and says how that is going. */

/** @import { Outcome, Route, Transport } from "../common/transport.js" */
/** @import { Status } from "../common/status.js" */
import { isRefusal } from "../common/status.js";

/** @typedef {(transport: Transport) => Promise<Outcome>} Send */

/** Soon at first, as the reader may be starting the server just now; then rarely, as it may stay off all day. */
const RETRY_MS = { first: 500, longest: 4000 };

export class Connection {
  #transport;
  #report;
  /** @type {PromiseWithResolvers<void>} */
  #retried = Promise.withResolvers();

  /**
   * @param {Transport} transport
   * @param {(status: Status) => void} report
   */
  constructor(transport, report) {
    this.#transport = transport;
    this.#report = report;
  }

  /** Send again at once whatever is unanswered, be it stalled, refused or waiting for the server. */
  retry() {
    this.#retried.resolve();
    this.#retried = Promise.withResolvers();
  }

  /**
   * Resolves to the reply, or to null once the signal has aborted. A refused request waits for `retry`.
   * @param {Route} route
   * @param {Send} send  Makes one try.
   * @param {AbortSignal} signal
   * @param {Promise<Outcome>} [sent]  The first try, if it has been made already.
   * @returns {Promise<unknown>}
   */
  async ask(route, send, signal, sent) {
    while (!signal.aborted) {
      const round = new AbortController();
      const asking = this.#askPatiently(route, send, AbortSignal.any([signal, round.signal]), sent);
      const reply = await Promise.race([asking, this.#retried.promise]);
      round.abort();
      sent = undefined;
      if (reply && !signal.aborted) return reply;
    }
    return null;
  }

  /**
   * @param {Route} route
   * @param {Send} send
   * @param {AbortSignal} signal
   * @param {Promise<Outcome>} [sent]
   */
  async #askPatiently(route, send, signal, sent) {
    for (let wait = RETRY_MS.first; !signal.aborted; wait = Math.min(wait * 2, RETRY_MS.longest)) {
      await inView();
      // The first try goes straight out, ahead of MathJax's long start-up. Later ones look before they send an article.
      /** @type {Outcome} */
      let outcome = { status: wait === RETRY_MS.first ? { state: "working" } : await this.#transport.check() };
      if (outcome.status.state === "working" && !signal.aborted) {
        this.#report({ state: "analysing" });
        outcome = await (sent ?? send(this.#transport));
        sent = undefined;
      }
      if (outcome.reply || signal.aborted) return outcome.reply;
      const { status } = outcome;
      this.#report(isRefusal(status) && route === "summary" ? { ...status, state: "unsummarised" } : status);
      await new Promise((resolve) => {
        if (isRefusal(status)) signal.addEventListener("abort", () => resolve(null));
        else setTimeout(resolve, wait);
      });
    }
  }
}

/** A tab asks for nothing until it is looked at, so twenty restored tabs never queue ahead of the one in view. */
async function inView() {
  if (!document.hidden) return;
  await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}
