/** @file Hovering as a pure state machine. It knows nothing of the page: a target is whatever it is given. */

/**
 * - dwelling: the target is highlighted, and its card is yet to open.
 * - leaving: the pointer has gone, and the card waits in case it is on its way there.
 * - dismissed: the reader closed the card, which stays shut while the pointer stays on its symbol.
 * @template Target
 * @typedef {{phase: "idle", target: null}
 *   | {phase: "dwelling" | "open" | "leaving" | "pinned" | "dismissed", target: Target}} HoverState
 */

/**
 * - arrive: the pointer has come to a target from elsewhere. Its further moves there are `point`.
 * - toggle: pins the card, or closes it if it is pinned already.
 * @template Target
 * @typedef {{type: "arrive" | "point" | "pin" | "toggle", target: Target}
 *   | {type: "away" | "enterCard" | "timeout" | "dismiss"}} HoverEvent
 */

/** @type {{phase: "idle", target: null}} */
export const IDLE = { phase: "idle", target: null };

/**
 * The milliseconds after which a phase gets its timeout. The dwell only tells a stop from a pointer passing by, as
 * the answer is already here; the wait on leaving is that of Wikipedia's own previews.
 * @type {Partial<Record<HoverState<unknown>["phase"], number>>}
 */
export const TIMEOUTS = { dwelling: 150, leaving: 300 };

/**
 * The next state: the same object if the event changes nothing.
 * @template Target
 * @param {HoverState<Target>} state
 * @param {HoverEvent<Target>} event
 * @returns {HoverState<Target>}
 */
export function advance(state, event) {
  const { phase, target } = state;
  switch (event.type) {
    case "arrive":
      return advance(phase === "dismissed" ? IDLE : state, { type: "point", target: event.target });
    case "point":
      if (phase === "pinned" || (event.target === target && phase !== "leaving")) return state;
      return { phase: showsCard(state) ? "open" : "dwelling", target: event.target };
    case "pin":
      return { phase: "pinned", target: event.target };
    case "toggle":
      return { phase: phase === "pinned" && event.target === target ? "dismissed" : "pinned", target: event.target };
    case "away":
      if (phase === "open") return { phase: "leaving", target };
      return phase === "dwelling" || phase === "dismissed" ? IDLE : state;
    case "enterCard":
      return phase === "leaving" ? { phase: "open", target } : state;
    case "timeout":
      if (phase === "dwelling") return { phase: "open", target };
      return phase === "leaving" ? IDLE : state;
    case "dismiss":
      return phase === "idle" || phase === "dismissed" ? state : { phase: "dismissed", target };
  }
}

/** @param {HoverState<unknown>} state */
export function showsCard({ phase }) {
  return phase === "open" || phase === "leaving" || phase === "pinned";
}
