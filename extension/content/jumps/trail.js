/** @file Gives each jump an entry in the browser's history, so that Back undoes it. */

/** Names the entries of this visit apart from those that an earlier one left. */
const newId = () => `${performance.timeOrigin} ${performance.now()} ${Math.random()}`;

export class Trail {
  /** @type {Map<string, () => void>} For an entry that a jump left from, the way back to its place. */
  #returns = new Map();
  /** @type {Map<string, string>} For an entry that a jump made, what to call the way back. */
  #labels = new Map();
  #offer;

  /**
   * @param {(label: string | undefined) => void} offer  Told on each move whether Back would undo a jump.
   * @param {AbortSignal} signal
   */
  constructor(offer, signal) {
    this.#offer = offer;
    addEventListener("popstate", () => this.#arrive(), { signal });
  }

  /**
   * @param {string} label
   * @param {() => void} comeBack
   */
  leave(label, comeBack) {
    const [here, there] = [history.state?.mathtips ?? newId(), newId()];
    // A site's own router has to find its state in both entries.
    history.replaceState({ ...history.state, mathtips: here }, "");
    history.pushState({ ...history.state, mathtips: there }, "");
    this.#returns.set(here, comeBack);
    this.#labels.set(there, label);
    this.#offer(label);
  }

  #arrive() {
    const here = history.state?.mathtips;
    const comeBack = this.#returns.get(here);
    this.#returns.delete(here);
    this.#offer(this.#labels.get(here));
    // The browser first restores its own count of pixels, which is wrong once formulas above have been drawn.
    if (comeBack) requestAnimationFrame(comeBack);
  }
}
