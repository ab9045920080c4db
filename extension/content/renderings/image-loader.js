/** @file Reads formula images as they come near the window, so that a hover never waits for a request. */

import { imageAddress } from "../sites/wikipedia.js";

const NEAR = "300px";

export class ImageLoader {
  /** @type {Map<Element, () => void>} */
  #waiting = new Map();
  /** @type {Map<string, Promise<string | null>>} */
  #requests = new Map();
  #observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        this.#observer.unobserve(target);
        this.#waiting.get(target)?.();
      }
    },
    { rootMargin: NEAR },
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /**
   * An object whose `svg` is filled in once the image has been read.
   * @param {Element} wrapper
   * @param {() => Element} image
   */
  loadWhenNear(wrapper, image) {
    /** @type {{svg: string | null}} */
    const source = { svg: null };
    this.#waiting.set(wrapper, async () => {
      const address = imageAddress(image());
      if (address) source.svg = await this.#read(new URL(address, location.href).href);
    });
    this.#observer.observe(wrapper);
    return source;
  }

  /** @param {string} address */
  #read(address) {
    const request =
      this.#requests.get(address) ??
      fetch(address, { cache: "force-cache" })
        .then((response) => (response.ok ? response.text() : null))
        .catch(() => null);
    this.#requests.set(address, request);
    return request;
  }
}
