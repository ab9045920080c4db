/** @file Builds elements. Nothing in the extension turns a string into live markup. */

/** @typedef {Node | string | null | undefined | false} Child */

let heedsScripts = true;

/** From now on only the reader works our controls: a page's own scripts cannot click or type for them. */
export function ignoreScriptedEvents() {
  heedsScripts = false;
}

/**
 * An HTML element. A function among the attributes listens for the event of that name; strings become text nodes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | ((event: any) => void)>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== "function") element.setAttribute(name, String(value));
    else element.addEventListener(name, (event) => (event.isTrusted || heedsScripts) && value(event));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, leaving out the absent ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child instanceof Node || typeof child === "string"));
}

/**
 * A copy of foreign markup that holds only the listed elements and attributes, and text.
 * @param {Element} source
 * @param {{namespace: string, elements: Set<string>, attributes: Set<string>}} allowed
 * @returns {Element | null}
 */
export function copyAllowed(source, allowed) {
  if (!allowed.elements.has(source.localName)) return null;
  const copy = document.createElementNS(allowed.namespace, source.localName);
  for (const { localName, value } of source.attributes) {
    const leavesTheCopy = localName === "href" && !value.startsWith("#");
    if (allowed.attributes.has(localName) && !leavesTheCopy) copy.setAttribute(localName, value);
  }
  for (const child of source.childNodes) {
    if (child instanceof Text) copy.append(child.data);
    else if (child instanceof Element) copy.append(copyAllowed(child, allowed) ?? "");
  }
  return copy;
}
