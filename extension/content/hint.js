/** @file A quiet note by a formula, for a reader who would otherwise wonder why nothing happens. */

/** @import { Box } from "./geometry.js" */
/** @import { Status } from "../common/status.js" */
import { h } from "../common/dom.js";
import { explain } from "../common/status.js";

const WIDTH = 340;
const MARGIN = 8;
// No stylesheet: an extension that has been switched off can no longer load one, and has most need of a hint.
const STYLES = {
  note: `position: absolute; box-sizing: border-box; width: min(${WIDTH}px, 100vw - ${2 * MARGIN}px); margin: 0;
    padding: 10px 12px; border: 1px solid var(--border-color-base, #a2a9b1); border-radius: 6px; direction: ltr;
    background: var(--background-color-base, #fff); color: var(--color-base, #202122); font: 13px / 1.45 sans-serif;
    box-shadow: 0 2px 8px rgb(0 0 0 / 15%); text-align: start; inset: auto`,
  advice: "margin: 2px 0 6px",
  command: "display: block; margin-bottom: 6px; font: 13px monospace; user-select: all",
  button: `margin-right: 16px; padding: 2px 0; border: 0; background: none; color: var(--color-progressive, #36c);
    font: inherit; cursor: pointer`,
};

/**
 * Escape, a click elsewhere and each button close it.
 * @param {Status} status
 * @param {Box} beside
 * @param {Record<string, () => void>} actions  By their buttons' labels.
 */
export function showHint(status, beside, actions) {
  removeHint();
  const { title, advice, command } = explain(status);
  const buttons = Object.entries({ Close() {}, ...actions }).map(([label, act]) => {
    const click = () => {
      removeHint();
      act();
    };
    return styled(h("button", { type: "button", click }, label), STYLES.button);
  });
  const note = h(
    "div",
    { class: "hint", role: "status", popover: "auto", lang: "en" },
    h("strong", {}, `mathtips: ${title}`),
    styled(h("p", {}, advice), STYLES.advice),
    command && styled(h("code", {}, command), STYLES.command),
    ...buttons,
  );
  const host = document.createElement("mathtips-hint");
  host.attachShadow({ mode: "open" }).append(styled(note, STYLES.note));
  document.body.append(host);
  note.showPopover();

  const { clientWidth } = document.documentElement;
  const fitsBelow = beside.bottom + MARGIN + note.offsetHeight <= innerHeight;
  const top = fitsBelow ? beside.bottom + MARGIN : Math.max(0, beside.top - MARGIN - note.offsetHeight);
  const left = Math.max(MARGIN, Math.min(beside.left, clientWidth - note.offsetWidth - MARGIN));
  note.style.translate = `${left - note.getBoundingClientRect().left}px`;
  note.style.top = `${top + scrollY}px`;
}

export function removeHint() {
  document.querySelector("mathtips-hint")?.remove();
}

/**
 * Through the object model, which a page's content security policy allows.
 * @param {HTMLElement} element
 * @param {string} declarations
 */
function styled(element, declarations) {
  element.style.cssText = declarations;
  return element;
}
