/** @file Runs the hover machine: feeds it the reader's moves and keys, keeps its timer, and has each state drawn. */

/** @import { Corrections } from "../corrections.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Target } from "../page/formula.js" */
/** @import { HoverEvent, HoverState } from "./machine.js" */
import { Overlay } from "../tooltip/overlay.js";
import { addLegendButtons } from "./keyboard.js";
import { advance, IDLE, showsCard, TIMEOUTS } from "./machine.js";
import { watchPointer } from "./pointer.js";

/**
 * @param {Article} article
 * @param {Corrections} corrections
 * @param {AbortSignal} signal  Takes away all that this adds to the page.
 */
export function startHover(article, corrections, signal) {
  if (article.isComplete && article.formulas.length === 0) return;
  /** @type {HoverState<Target>} */
  let state = IDLE;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const overlay = new Overlay(article, corrections, send);

  /** @param {HoverEvent<Target>} event */
  function send(event) {
    // A pinned card that has scrolled away waits for the reader to come back, but not at the cost of another.
    const givesWay =
      state.phase === "pinned" && (event.type === "arrive" || event.type === "point") && !overlay.cardBox();
    const next = advance(givesWay ? IDLE : state, event);
    if (next === state || signal.aborted) return;
    state = next;
    clearTimeout(timer);
    const timeout = TIMEOUTS[state.phase];
    if (timeout) timer = setTimeout(() => send({ type: "timeout" }), timeout);
    overlay.show(state);
  }

  /** @param {KeyboardEvent} event */
  function closeOnEscape(event) {
    if (event.key !== "Escape") return;
    if (showsCard(state)) event.stopPropagation();
    overlay.close();
  }

  watchPointer(article, overlay, send, signal);
  const addButtons = () => signal.aborted || addLegendButtons(article, send, () => overlay.takeFocus(), signal);
  addButtons();
  article.onChanged(addButtons);
  addEventListener("keydown", closeOnEscape, { signal, capture: true });
  addEventListener("pagehide", () => send({ type: "dismiss" }), { signal });
  signal.addEventListener("abort", () => overlay.remove());
}
