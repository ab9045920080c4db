/** @file The reader's settings. Each is stored under a key of its own, so that two tabs never undo each other. */

/**
 * @typedef {object} Settings
 * @property {number} port
 * @property {boolean} tooltips
 * @property {boolean} signs
 * @property {boolean} hints
 * @property {number} summaryWords
 * @property {boolean} sidebarOpen
 * @property {boolean} welcomed
 */

const SETTINGS_VERSION = 1;
export const SUMMARY_WORDS = { min: 50, max: 500, step: 50 };

/** @type {Readonly<Settings>} */
export const DEFAULTS = {
  port: 8731,
  tooltips: true,
  signs: true,
  hints: true,
  summaryWords: 150,
  sidebarOpen: false,
  welcomed: false,
};

/**
 * Settings from whatever was stored: a value that this version cannot use gives way to its default.
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export function readSettings(stored) {
  /** @param {"tooltips" | "signs" | "hints" | "sidebarOpen" | "welcomed"} name */
  const flag = (name) => (typeof stored[name] === "boolean" ? stored[name] : DEFAULTS[name]);
  return {
    port: wholeNumber(stored.port, { min: 1, max: 65535 }) ?? DEFAULTS.port,
    tooltips: flag("tooltips"),
    signs: flag("signs"),
    hints: flag("hints"),
    summaryWords: wholeNumber(stored.summaryWords, SUMMARY_WORDS) ?? DEFAULTS.summaryWords,
    sidebarOpen: flag("sidebarOpen"),
    welcomed: flag("welcomed"),
  };
}

export async function loadSettings() {
  return readSettings(await chrome.storage.local.get(Object.keys(DEFAULTS)));
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  return chrome.storage.local.set({ ...changes, version: SETTINGS_VERSION });
}

/**
 * @param {unknown} value
 * @param {{min: number, max: number}} range
 */
function wholeNumber(value, { min, max }) {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max ? value : null;
}
