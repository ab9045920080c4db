/** @file Line icons on a grid of 16. */

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  close: "M3.5 3.5l9 9m0-9l-9 9",
  options: "M2 4.5h7m3 0h2M2 11.5h2m3 0h7M10.5 2.5v4M5.5 9.5v4",
  back: "M13 8H3m4-4L3 8l4 4",
  jump: "M3 3v3.5a3 3 0 0 0 3 3h7M10 6.5l3 3l-3 3",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
