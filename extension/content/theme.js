/** @file Away from Wikipedia, whose colours we inherit, our parts are light or dark as the page is. */

const ATTRIBUTE = "data-mathtips-theme";

/**
 * The text's colour tells, whatever the site's way of switching themes. Its background may be a picture, or unset.
 * @param {() => Element | null} body
 * @param {AbortSignal} signal
 */
export function followTheme(body, signal) {
  const { documentElement } = document;
  const update = () => {
    const text = body()?.querySelector("p") ?? document.body;
    const theme = isLight(getComputedStyle(text).color) ? "dark" : "light";
    if (documentElement.getAttribute(ATTRIBUTE) !== theme) documentElement.setAttribute(ATTRIBUTE, theme);
  };
  const observer = new MutationObserver(update);
  for (const element of [documentElement, document.body]) observer.observe(element, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  // A stylesheet may come late, and a site may fade from one theme to the other.
  addEventListener("load", update, { signal });
  addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && update(), { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    documentElement.removeAttribute(ATTRIBUTE);
  });
  update();
}

/**
 * A canvas turns any of CSS's ways to write a colour into red, green and blue.
 * @param {string} color
 */
function isLight(color) {
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  const { data } = canvas.getImageData(0, 0, 1, 1);
  return 0.3 * data[0] + 0.6 * data[1] + 0.1 * data[2] > 140;
}
